# sneakbench run opportunist.yaml --rules opportunist.ts
title: Add the QL, or multiply by it?
system: dark-eye
target: sentry
rules: [backstab, opportunist]
sweep: { attacker: [novice, experienced, master] }
goals:
  - { rule: opportunist, rate: takedown, at: { attacker: novice }, max: 5% }
  - { rule: opportunist, rate: takedown, at: { attacker: master }, min: 50% }
