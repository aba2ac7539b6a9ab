/** The house rule's limits on who can be attacked, for rules written as code. */
import { type NotApplicable, notApplicable } from "../../scene/rule.js";
import { choice, decimal, type ValuesOf } from "../../schema/fields.js";
import { type Setup, SIZES } from "./game.js";
import { CLUMSY } from "./techniques.js";

export const limitOptions = {
  largestSize: choice("Largest target", SIZES, { default: "medium" }),
  maxMoved: decimal("Most yards that the target may have moved", { min: 0, max: 1000, default: 4 }),
};
type Limits = ValuesOf<typeof limitOptions>;

export function whyNoSneakAttack(
  { attacker, target }: Setup,
  { largestSize, maxMoved }: Limits,
): NotApplicable | undefined {
  const { technique } = attacker.weapon;
  if (target.inCombat) return notApplicable("A target in combat cannot be surprised.");
  if (CLUMSY.some((one) => one === technique))
    return notApplicable(`The technique ${technique} cannot sneak attack.`);
  if (SIZES.indexOf(target.size) > SIZES.indexOf(largestSize))
    return notApplicable(`The target must be of ${largestSize} size or smaller.`);
  if (target.fatePoints > 0) return notApplicable("A target with fate points cannot be sneak attacked.");
  if (target.moved > maxMoved) return notApplicable(`The target has moved more than ${maxMoved} yards.`);
  return undefined;
}
