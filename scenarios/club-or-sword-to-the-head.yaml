title: A club or a sword to the head
order: 60
system: runequest
attacker: adventurer
target: sentry
rules:
  - { rule: head-blow, name: club }
  - { rule: head-blow, name: broadsword, set: { attacker.weapon: broadsword } }
