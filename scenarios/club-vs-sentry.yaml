title: A club against a sentry
about: The house rule's third worked example, in which the attacker tries to stun.
order: 22
system: dark-eye
attacker: { preset: experienced, weapon: club }
target: sentry
approach: { stealthQl: 4, perceptionQl: 1 }
rules: [stun, official-stun, core]
