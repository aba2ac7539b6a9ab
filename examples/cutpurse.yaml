# sneakbench run cutpurse.yaml --rules cutpurse.ts
title: An urchin with a cosh
system: cutpurse
attacker: urchin
target: watchman
goals:
  - { rule: cosh, rate: takedown, min: 5%, max: 25% }
