/** One attempt, told by the very code that the simulation runs. */

import type { Dice } from "../dice/dice.js";
import { narrate, playFaces, type Story, type StoryLine } from "../dice/narrate/scripted.js";
import { InputError } from "../faults.js";
import { prepare } from "../scenario/prepare.js";
import { otherRulesFor, ruleFor } from "../scenario/subject.js";
import type { Case } from "../scenario/types.js";
import type { Attempt } from "../scene/attempt.js";
import { hasCamp, RAID_MEASURES } from "../scene/camp.js";
import { endsAs, type FightRate, isFightRate } from "../scene/fight-tally.js";
import { countsTowards, type Rate } from "../scene/rates.js";
import type { Measure } from "../scene/rule.js";
import { type Fought, planOnce, type Scene, sceneOnce, type Told } from "../scene/scene.js";
import { checkedAttempt } from "../scene/tally.js";
import { errorFor } from "../simulation/failure.js";
import { findFaces, randomFaces, startingWith, tryForFaces } from "../simulation/search.js";
import { failureOf, type LoadedRules } from "../simulation/task.js";
import { checkRepeats } from "../simulation/user-code/check-steps.js";

/** Which attempt to tell: the one with these faces, else one with this outcome, else the seed's first. */
export interface Wanted {
  readonly faces?: readonly number[];
  readonly outcome?: Rate | FightRate;
  readonly seed: number;
}

export interface Explanation extends Story<Told> {
  /** The game's word for hit points. */
  readonly hitPoints?: string;
  /** Why no fight follows, though the scenario asks for one. */
  readonly noFight?: string;
  readonly case: Case;
  readonly measures: Readonly<Record<string, Measure>>;
}

/** How many lines to show of an attempt that failed. An endless one tells a million dice. */
export const MOST_LINES_OF_A_FAILURE = 200;

/** A search may walk every branch, which takes longer than one attempt. */
const SEARCH_SLACK = 6;

/** `lines` is filled as the attempt goes, so a caller that passes its own can show how far a faulty rule got. */
export function explainCase(
  one: Case,
  wanted: Wanted,
  loaded: LoadedRules,
  lines: StoryLine[] = [],
): Explanation {
  const { subject, scenario } = one;
  const rule = ruleFor(subject, loaded.catalogue);
  const refusal = (cause: string, remedy: string) => new InputError({ source: scenario.file, cause, remedy });
  const notFound = (what: string) => refusal(`No ${what}.`, "Try another --seed.");

  const tell = (scene: Scene): Story<Attempt> => {
    const whole = (dice: Dice) => sceneOnce(dice, scene);
    const { faces, outcome, seed } = wanted;
    if (faces) return playFaces(whole, faces, lines);
    if (!outcome) return narrate(whole, randomFaces(seed), lines);
    if (isFightRate(outcome)) {
      const { withFight, noFight = "Add fight: true." } = scene;
      if (!withFight) throw refusal(`"${outcome}" is how a fight ends, and there is none.`, noFight);
      const found = tryForFaces(whole, ({ fight }) => endsAs(outcome, fight as Fought), seed);
      if (!found) throw notFound(`fight that ends in "${outcome}" was found: it is rare, or impossible`);
      return playFaces(whole, found, lines);
    }

    const found = findFaces(planOnce(scene), ({ ending }) => countsTowards(outcome, ending), seed);
    if (found === "never")
      throw refusal(`No attempt under ${one.rule} ends in "${outcome}" here.`, "Ask for another outcome.");
    if (found === "not found")
      throw notFound(`attempt that ends in "${outcome}" was found, and the case is too large to search`);
    return narrate(whole, startingWith(found, randomFaces(seed)), lines);
  };

  try {
    const scene = prepare(rule, subject, otherRulesFor(subject, loaded.catalogue));
    if ("reason" in scene) throw refusal(`The rule ${one.rule} does not apply here.`, scene.reason);
    const { watch = (job) => job() } = loaded;
    const story = watch(() => tell(scene), wanted.outcome ? SEARCH_SLACK : 1);
    // What a run would refuse to count is refused here too.
    checkedAttempt(story.result);
    watch(() => checkRepeats((dice) => sceneOnce(dice, scene), story));
    return {
      ...story,
      case: one,
      hitPoints: rule.game.hitPoints?.label,
      noFight: scene.noFight,
      measures: hasCamp(subject) ? RAID_MEASURES : rule.measures,
    };
  } catch (thrown) {
    throw thrown instanceof InputError ? thrown : errorFor(failureOf(thrown, rule, loaded), one, []);
  }
}
