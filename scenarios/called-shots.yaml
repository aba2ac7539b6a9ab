title: Called shots with a chainsword
about: The d100 house rule's deep blows to the head, the back, an arm and a leg.
order: 41
system: dark-heresy
attacker: { preset: assassin, weapon: chainsword }
target: bounty-hunter
rules:
  - { rule: backstab, name: head, with: { aimAt: head } }
  - { rule: backstab, name: back, with: { aimAt: back } }
  - { rule: backstab, name: arm, with: { aimAt: arm } }
  - { rule: backstab, name: leg-blade-left-in, with: { aimAt: leg, then: leave-blade } }
