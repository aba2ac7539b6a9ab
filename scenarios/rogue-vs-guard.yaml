title: A level-3 rogue against a guard
order: 50
system: dnd5e
attacker: rogue
target: guard
rules: [core, sneak-attack, assassinate]
