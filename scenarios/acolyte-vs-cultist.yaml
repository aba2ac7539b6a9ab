title: An acolyte's sword against a cultist
about: The d100 house rule's throat slit, and its backstab with each thing that the attacker can do next.
order: 40
system: dark-heresy
attacker: acolyte
target: cult-initiate
rules:
  - backstab
  - { rule: backstab, name: leave-blade, with: { then: leave-blade } }
  - { rule: backstab, name: finish, with: { then: finish } }
  - throat-slit
  - core
