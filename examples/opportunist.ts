// A variant of the Dark Eye backstab: each QL that the attacker won by adds flat damage.
import { darkEye, defineRule, missed, spotted, sum, whole } from "sneakbench";

const perQl = whole("Damage for each QL", { min: 0, max: 30, default: 6, common: true });

export const opportunist = defineRule(darkEye.game, {
  name: "opportunist",
  options: { perQl, ...darkEye.coreOptions },
  prepare(setup, options) {
    const approach = darkEye.sneakUp(setup, options);
    const value = darkEye.inPosition(setup.attacker, options);
    const attack = darkEye.surpriseAttack(setup.attacker, value, options);
    const harm = darkEye.harming(setup.target, options);
    return (dice) => {
      const sneak = dice.roll(approach);
      if (!sneak.unnoticed) return spotted;
      const blow = dice.roll(attack);
      if (!blow.hits) return missed;
      const damage = sum("Damage", blow.roll).plus(sneak.margin * options.perQl, "for the QL");
      return harm(dice, damage.times(blow.criticalFactor, "critical hit"));
    };
  },
});
