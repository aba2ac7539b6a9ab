title: A QL3 dagger against a sentry
about: The Dark Eye house rule's first worked example, played under that rule, the official one and the core rules.
order: 20
system: dark-eye
attacker: { preset: experienced, weapon: heavy-dagger }
target: sentry
approach: { stealthQl: 3, perceptionQl: 0 }
rules: [backstab, official-assassinate, core]
