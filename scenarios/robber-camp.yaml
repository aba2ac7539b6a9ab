title: The robber camp
about: Three sentries in a row, by dagger or by club. A stunned sentry comes round, so what counts is how long the job takes afterwards.
order: 24
system: dark-eye
attacker: { preset: master, weapon: heavy-dagger }
target: sentry
camp: { sentries: 3, minutesEach: 1 }
rules:
  - { rule: backstab, name: house dagger }
  - { rule: stun, name: house club, set: { attacker.weapon: club } }
  - { rule: official-assassinate, name: official dagger }
  - { rule: official-stun, name: official club, set: { attacker.weapon: club } }
sweep:
  camp.minutesAfter: [1, 10]
