title: A level-4 thief against an ogre
about: The old-school house rule deals "full" weapon damage, which may mean the maximum or the usual roll. Both are played.
order: 30
system: old-school
attacker: { preset: thief, level: 4, weapon: short-sword }
target: ogre
rules:
  - sneak-attack
  - { rule: sneak-attack, name: sneak-attack-rolled, with: { weaponDamage: rolled } }
  - backstab
  - core
