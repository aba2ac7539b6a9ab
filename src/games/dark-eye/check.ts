import type { Dice } from "../../dice/dice.js";
import { defineStep, keptStep, type Step } from "../../dice/step.js";
import { sum } from "../../dice/sum.js";
import type { Check } from "./game.js";

export interface CheckResult {
  /** The quality level, from 1 to 6; 0 for a failure. */
  readonly ql: number;
  readonly critical: boolean;
}

type Criticals = "full" | "plain";
type Rolled = Readonly<{ over: number; ones: number; twenties: number }>;
type Faces = Readonly<{ over: number; critical: boolean; botch: boolean }>;

const NOTHING_ROLLED: Rolled = { over: 0, ones: 0, twenties: 0 };

/** Adding one die at a time leaves the solver some 1,000 ways to follow, in place of 8,000. */
const oneDieMore = defineStep((dice, earlier: Step<Rolled> | undefined, attribute: number): Rolled => {
  const { over, ones, twenties } = earlier ? dice.roll(earlier) : NOTHING_ROLLED;
  const face = dice.die(20, `Against ${attribute}`);
  if (face > attribute) dice.tell?.(`That is ${face - attribute} over`);
  return {
    over: over + Math.max(0, face - attribute),
    ones: ones + Number(face === 1),
    twenties: twenties + Number(face === 20),
  };
});

/** The 3d20 of a check. They do not depend on the skill, so one solution serves every skill. */
const threeDice = defineStep((dice, all: Step<Rolled> | undefined): Faces => {
  const { over, ones, twenties } = all ? dice.roll(all) : NOTHING_ROLLED;
  return { over, critical: ones >= 2, botch: twenties >= 2 };
});

/** One Stealth, Perception or Self-Control check. With `full` criticals, one counts twice the skill. */
export function skillCheck(name: string, check: Check, criticals: Criticals): Step<CheckResult> {
  const { attributes, skill, modifier } = check;
  return keptStep(`check ${name} ${attributes} ${skill} ${modifier} ${criticals}`, () => {
    let all: Step<Rolled> | undefined;
    for (const attribute of attributes) all = oneDieMore(all, attribute + modifier);
    return checkWith(name, { attributes, skill, modifier }, threeDice(all), criticals);
  });
}

function failed(dice: Dice, why: string): CheckResult {
  dice.tell?.(why);
  return { ql: 0, critical: false };
}

const checkWith = defineStep(
  (dice, _name: string, check: Check, faces: Step<Faces>, criticals: Criticals): CheckResult => {
    const { attributes, skill, modifier } = check;
    const modified = attributes.map((attribute) => attribute + modifier);
    if (modifier !== 0) {
      const change = modifier < 0 ? `lowered by ${-modifier}` : `raised by ${modifier}`;
      dice.tell?.(`The attributes are ${change}, to ${modified.join("/")}`);
    }
    if (Math.min(...modified) <= 0)
      return failed(dice, "An attribute is 0 or less: the check fails unrolled");

    const { over, critical, botch } = dice.roll(faces);
    if (botch) return failed(dice, "Two 20s are a botch: the check fails");
    if (critical) dice.tell?.("Two 1s are a critical: the check succeeds");
    const doubled = critical && criticals === "full";
    const rating = sum("Skill points", skill);
    const points = dice.show(doubled ? rating.times(2, "critical") : rating.minus(over, "rolled over"));
    if (points < 0 && !critical) return failed(dice, "Fewer than 0 points: the check fails");
    return { ql: dice.show(sum("QL", points).dividedBy(3, "up").atLeast(1).atMost(6)), critical: doubled };
  },
  { label: (name, { attributes, skill }) => `${name} ${skill} (${attributes.join("/")})` },
);
