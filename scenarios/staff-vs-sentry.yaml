title: A mage's staff against a sentry
about: The house rule's second worked example, with a weapon that is ill suited to the job. The example gives no AT, so ours is assumed.
order: 21
system: dark-eye
attacker: { preset: experienced, weapon: mage-staff }
target: sentry
approach: { stealthQl: 2, perceptionQl: 0 }
rules: [backstab, official-assassinate, core]
