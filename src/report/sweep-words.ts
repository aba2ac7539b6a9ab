/** What a sweep shows, in words: where one more point makes the rate jump, and where it buys nothing. */
import { rateIn } from "../analysis/judge.js";
import { pointKey, without } from "../analysis/points.js";
import type { Study } from "../analysis/results.js";
import { type RatedPoint, type TurningPoints, turningPoints } from "../analysis/turning-points.js";
import type { Criterion, Scenario } from "../scenario/types.js";
import { listed } from "../words.js";
import { labelOf, pointWords, signed } from "./describe.js";
import { isSampled, rateSpan, rateText } from "./format.js";
import { rateWords } from "./verdicts.js";

export type Focus = Pick<Criterion, "rate" | "givenUnnoticed">;

/** The rates that a scenario's sweep is shown for: those of its claims and goals, or else the takedown. */
export function focusesOf({ claims, goals }: Scenario): Focus[] {
  const distinct = new Map([...claims, ...goals].map((focus) => [rateWords(focus), focus]));
  return distinct.size > 0 ? [...distinct.values()] : [{ rate: "takedown", givenUnnoticed: false }];
}

export function turningWords({ scenario, results }: Study, focus: Focus): string[] {
  const numeric = scenario.sweeps.filter(
    ({ changes }) => changes.length > 2 && changes.every(({ shown }) => typeof shown === "number"),
  );
  return numeric.flatMap(({ path }) =>
    scenario.entries.flatMap(({ name }) => {
      const points = results.flatMap((result): RatedPoint[] => {
        const rate = result.rule === name ? rateIn(result, focus) : undefined;
        return rate ? [{ at: result.at, rate }] : [];
      });
      if (new Set(points.map(({ at }) => at[path])).size < 2) return [];
      return [`${name}: ${sentenceOn(turningPoints(points, path), points, path, focus, scenario)}`];
    }),
  );
}

function sentenceOn(
  found: TurningPoints,
  points: readonly RatedPoint[],
  path: string,
  focus: Focus,
  scenario: Scenario,
): string {
  const { largest, isJump, plateaus } = found;
  const label = labelOf(scenario.game, path);
  const sampled = points.some(({ rate }) => isSampled(rate));
  if (!largest) {
    const rates = rateSpan(points.map(({ rate }) => rate));
    return `${label} makes no difference${sampled ? " that this sample can show" : ""} to the ${rateWords(focus)} (${rates}).`;
  }

  const { from, to, before, after, where } = largest;
  const elsewhere = Object.keys(where).length > 0 ? ` (${pointWords(scenario, where)})` : "";
  const step = `from ${rateText(before)} to ${rateText(after)} as ${label} goes from ${signed(from)} to ${signed(to)}${elsewhere}`;
  const move = isJump
    ? `the ${rateWords(focus)} ${after.p > before.p ? "jumps" : "drops"} ${step}.`
    : `the ${rateWords(focus)} moves by degrees; its largest step is ${step}.`;

  // Where no stretch is flat for all the other sweeps' values, those of the largest step will do.
  const line = points.filter(({ at }) => pointKey(without(at, path)) === pointKey(where));
  const flats = plateaus.length > 0 ? plateaus : turningPoints(line, path).plateaus;
  const there = plateaus.length === 0 ? "There, " : "";
  const longest = flats
    .toSorted((a, b) => b.to - b.from - (a.to - a.from))
    .slice(0, 3)
    .sort((a, b) => a.from - b.from);
  if (longest.length === 0) return move;
  const gain =
    sampled || longest.some(({ varies }) => varies > 1e-12)
      ? "changes it by less than 0.1 points"
      : "buys nothing";
  return `${move} ${there}${label} ${gain} ${listed(longest.map((flat) => `from ${signed(flat.from)} to ${signed(flat.to)}`))}.`;
}
