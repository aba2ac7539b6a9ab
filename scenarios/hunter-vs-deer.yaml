title: A hunter's bow against a deer
about: The old-school house rule also covers hunting. Here an animal at 0 hit points bleeds to death.
order: 31
system: old-school
attacker: hunter
target: deer
with: { atZero: bleed }
rules: [sneak-attack, backstab, core]
