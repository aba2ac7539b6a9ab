title: Does D&D 5e support a quiet takedown?
about: The author of the Dark Eye house rule doubts it. The rogue's bonuses are held at those of about level 5, so that only the Sneak Attack dice grow; other attack bonuses are tried for each claim. The assassin has Death Strike from level 17. Nobody spends Stroke of Luck, which a level-20 rogue has once between rests.
order: 8
system: dnd5e
attacker: { preset: rogue, stealthBonus: 10, attackBonus: 7, weapon: { damage: 1d6+4 } }
target: guard
rules: [sneak-attack, assassinate, core]
sweep:
  target: [guard, ogre]
  attacker.level: 1..20
claims:
  - says: "D&D 5e does not support a quiet takedown well: a rogue against a guard."
    rule: sneak-attack
    rate: takedown
    given: unnoticed
    at: { target: guard }
    max: 50%
    whatIf: { attacker.attackBonus: [5, 8, 11] }
  - says: "D&D 5e does not support a quiet takedown well: a rogue against an ogre."
    rule: sneak-attack
    rate: takedown
    given: unnoticed
    at: { target: ogre }
    max: 50%
    whatIf: { attacker.attackBonus: [5, 8, 11] }
  - says: "D&D 5e does not support a quiet takedown well: an assassin against a guard."
    rule: assassinate
    rate: takedown
    given: unnoticed
    at: { target: guard, attacker.level: 3..20 }
    max: 50%
    whatIf: { attacker.attackBonus: [5, 8, 11] }
  - says: "D&D 5e does not support a quiet takedown well: an assassin against an ogre."
    rule: assassinate
    rate: takedown
    given: unnoticed
    at: { target: ogre, attacker.level: 3..20 }
    max: 50%
    whatIf: { attacker.attackBonus: [5, 8, 11] }
