/** Scenarios that the playground's tests share. */

/** Every layer at once: presets, a rule's own values, sweeps, `set`, a goal and a claim, in loose spelling. */
export const LAYERED = `# A note at the top.
Title: "Layers #1"
about: All of them.
system: Dark Eye
attacker: { preset: experienced, Weapon: heavy-dagger }
target:
  preset: sentry
  Life Points: 30 # a veteran
rules:
  - backstab
  # The variant.
  - { rule: backstab, name: capped, with: { maxMultiplier: 3 }, set: { with.criticals: yes } }
  - { rule: stun, set: { attacker.weapon: club } }
with: { criticals: no }
set: { attacker.attack: 15, with.positionBonus: 3 }
sweep:
  attacker.stealth.skill: 4..16:4
  target.protection: [0, 2]
goals:
  - { says: A novice rarely kills., rule: capped, rate: takedown, at: { attacker.stealth.skill: 4 }, max: 10% }
  - { rule: backstab, rate: takedown, at: { attacker.stealth.skill: [12, 16] }, min: 90% }
claims:
  - { says: It is simple., sign: dice }
  - { rule: backstab, rate: killed, across: attacker.stealth.skill, min: 5%, answers: Does Stealth pay }
`;

/** A game of one's own, with no scenario and no presets. A d6 of `needed` or more kills. */
export const OWN_GAME = `
import { choice, defineGame, defineRule, flag, group, killed, missed, whole } from "sneakbench";

const game = defineGame({
  name: "pocket",
  title: "Pocket </script> game",
  fields: {
    attacker: group("Attacker", { bonus: whole("Bonus", { min: 0, max: 3, default: 0, common: true }) }),
    target: group("Target", { life: whole("Life", { min: 1, max: 9, default: 3 }) }),
    approach: choice("Approach", ["unnoticed"], { default: "unnoticed" }),
  },
  hitPoints: { label: "life", of: ({ target }) => target.life },
});

export const stab = defineRule(game, {
  name: "stab",
  options: {
    needed: whole("Needed", { min: 1, max: 6, default: 5, common: true }),
    fuss: flag("Roll twenty idle dice", { common: true }),
    hang: flag("Never return", { common: true }),
  },
  prepare: ({ attacker }, { needed, fuss, hang }) => (dice) => {
    while (hang);
    for (let left = fuss ? 20 : 0; left > 0; left--) dice.die(20, "Idle");
    return dice.die(6, "Stab") + attacker.bonus >= needed ? killed(3) : missed;
  },
});
`;
