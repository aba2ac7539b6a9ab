/** What a report weighs. It has time for one case of a rule or two, and not for a fight: `weigh` itself does the rest. */
import { casesOf } from "../scenario/cases.js";
import type { Case, Scenario, Sweep } from "../scenario/types.js";
import { valueAt } from "../schema/fields.js";
import { focusOf } from "./focus.js";
import { figureIn, isOfTheFight, TAKEDOWN } from "./named-figure.js";
import { type Result, ruleNamed, type Simulation, type Study, wasSampled } from "./results.js";
import { isCarried } from "./things.js";
import { bestAndWorst, type Choice, type WeighedThing, type Weighing, weighRules } from "./weigh.js";

/** The rule that the scenario is about, and its first house rule. A sampled case would take too long. */
export function driversOf(study: Study, simulation: Simulation, hasTime: boolean): Promise<Weighing[]> {
  const { scenario, results } = study;
  const { figures, criterion } = focusOf(study);
  const figure = isOfTheFight(figures[0]) ? TAKEDOWN : figures[0];
  const solved = scenario.cases.filter((_, place) => {
    const result = results[place] as Result;
    return !wasSampled(result) && figureIn(result, figure);
  });
  const able = scenario.entries.filter(({ name }) => solved.some(({ rule }) => rule === name));
  const main = able.find(({ name }) => name === criterion?.rule) ?? able[0];
  const mayReachTheFront = scenario.claims.some(({ answers }) => answers !== undefined);
  const house = hasTime || mayReachTheFront ? able.find(({ rule }) => rule.kind === "house") : undefined;
  const asked = [...new Set([main, house])].flatMap((entry) => {
    const own = solved.filter(({ rule }) => rule === entry?.name);
    return entry ? { rule: entry.name, figure, cases: [typicalCase(scenario, own)] } : [];
  });
  return weighRules(scenario, asked, simulation);
}

/** The case that is nearest to what the scenario says without its sweeps or, where it says nothing, to their middle. */
function typicalCase(scenario: Scenario, cases: readonly Case[]): Case {
  const [first] = cases as [Case];
  const unswept = casesOf({ ...scenario, sweeps: [] }).find(({ rule }) => rule === first.rule) as Case;
  const placeOfUsual = ({ changes }: Sweep): number => {
    const keys = changes[0]?.keys ?? [];
    const usual =
      unswept.presets[keys.join(".")] ??
      valueAt({ ...unswept.subject.inputs, with: unswept.subject.options }, keys);
    const place = changes.findIndex(({ shown }) => String(shown) === String(usual));
    return place < 0 ? Math.floor(changes.length / 2) : place;
  };
  const usual = scenario.sweeps.map(placeOfUsual);
  const distanceOf = ({ at }: Case): number =>
    scenario.sweeps.reduce(
      (sum, { path, changes }, sweep) =>
        sum + Math.abs(changes.findIndex(({ shown }) => shown === at[path]) - (usual[sweep] as number)),
      0,
    );
  return cases.reduce((best, one) => (distanceOf(one) < distanceOf(best) ? one : best));
}

/** A house rule that does far better with something else than what its scenario gives the attacker. */
export interface BetterChoice {
  readonly weighing: Weighing;
  readonly thing: WeighedThing;
  readonly best: readonly Choice[];
  readonly gain: number;
}

/** A tenth of all attempts. */
const WORTH_TELLING = 0.1;

/** The largest gain first. */
export function betterChoicesIn(weighings: readonly Weighing[]): BetterChoice[] {
  const ofHouseRules = weighings.filter(
    ({ scenario, rule, name }) => name.rate && ruleNamed(scenario, rule).kind === "house",
  );
  const all = ofHouseRules.flatMap((weighing) =>
    weighing.things.filter(isCarried).flatMap((thing) => {
      const best = bestAndWorst(weighing, thing)?.best ?? [];
      const gain = (best[0]?.figure.p ?? 0) - (weighing.figure?.p ?? 0);
      return gain >= WORTH_TELLING && weighing.cases[0]?.presets[thing.path]
        ? { weighing, thing, best, gain }
        : [];
    }),
  );
  return all.sort((a, b) => b.gain - a.gain);
}
