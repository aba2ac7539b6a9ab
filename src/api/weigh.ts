import { sumSimple } from "simple-statistics";
import type { FigureName } from "../analysis/named-figure.js";
import { type Weighing, weighRules } from "../analysis/weigh.js";
import { InputError, type Problem } from "../faults.js";
import { type WeighOutput, weighOutput } from "../present/render/weigh-json.js";
import { readGoals } from "../scenario/read/criteria.js";
import { FEWER_CASES, pointCount } from "../scenario/read/sweeps.js";
import type { Scenario } from "../scenario/types.js";
import { Place } from "../schema/place.js";
import { readName } from "../schema/written.js";
import { grouped } from "../words.js";
import { type Sources, withSession } from "./session.js";
import type { Settings } from "./settings.js";

/** Each as a goal takes it. */
export type FigureFlags = Readonly<Partial<Record<"rule" | "rate" | "mean" | "given", string>>>;
export type WeighSettings = Settings & FigureFlags;

/** Each case is solved again for about a hundred moves. */
const MOST_WEIGHED = 5000;
/** For each move of a raid whose fight is sampled. It ranks changes of about two points and more. */
const RAID_TRIALS = 40_000;

/** How far each thing that a rule reads moves its figure, largest first: what `weigh --json` prints. */
export async function weigh(sources: Sources = [], settings: WeighSettings = {}): Promise<WeighOutput> {
  return weighOutput(await weighEach(sources, settings));
}

export function weighEach(sources: Sources, settings: WeighSettings): Promise<Weighing[]> {
  return withSession(sources, settings, async ({ scenarios, solving }) => {
    const jobs = scenarios.map((scenario) => ({
      scenario,
      asked: rulesAsked(scenario, settings).map((rule) => ({
        rule,
        figure: figureAsked(scenario, rule, settings),
      })),
    }));
    const size = sumSimple(jobs.map(({ scenario, asked }) => pointCount(scenario.sweeps) * asked.length));
    if (size > MOST_WEIGHED) {
      const cause = `${grouped(size)} cases (rules × sweep points) are past weigh's limit of ${grouped(MOST_WEIGHED)}.`;
      throw new InputError({
        cause,
        remedy: `Name one --rule, or choose a point with --set. ${FEWER_CASES}`,
      });
    }
    const plan = { ...solving.plan, raidTrials: settings.trials ?? RAID_TRIALS };
    const all: Weighing[] = [];
    for (const { scenario, asked } of jobs)
      all.push(...(await weighRules(scenario, asked, { ...solving, plan })));
    return all;
  });
}

function rulesAsked({ entries, file }: Scenario, { rule }: FigureFlags): string[] {
  const names = entries.map(({ name }) => name);
  if (rule === undefined) return names;
  return [orRefused(file, (place) => readName({ raw: rule, place }, names, "listed rule")) as string];
}

function figureAsked(
  scenario: Scenario,
  rule: string,
  { rate, mean, given }: FigureFlags,
): FigureName | undefined {
  if ((rate ?? mean ?? given) === undefined) return undefined;
  const named = Object.entries({ rate: rate ?? (mean === undefined ? "takedown" : undefined), mean, given });
  const goal = { rule, min: 0, ...Object.fromEntries(named.filter(([, value]) => value !== undefined)) };
  return orRefused(scenario.file, (place) => readGoals({ raw: [goal], place }, scenario))[0];
}

function orRefused<T>(file: string, read: (place: Place) => T): T {
  const problems: Problem[] = [];
  const value = read(new Place(problems, file));
  if (problems.length > 0) throw new InputError(...problems);
  return value;
}
