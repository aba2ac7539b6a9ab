import { type Tuning, tuneScenario, type Varied } from "../analysis/tune.js";
import { InputError, type Problem } from "../faults.js";
import { casesOf } from "../scenario/cases.js";
import { checkSweptToSomeEffect } from "../scenario/overrides/effects.js";
import { findPath, type Path } from "../scenario/overrides/paths.js";
import { aimedAtRules, sweepUndoneBy } from "../scenario/overrides/tried-values.js";
import { PathFlag } from "../scenario/read/flags.js";
import type { Scenario, Sweep } from "../scenario/types.js";
import type { Field } from "../schema/fields.js";
import { parseNumber } from "../schema/numbers.js";
import { Place } from "../schema/place.js";
import { listed } from "../words.js";
import { onlyScenario, type Sources, withSession } from "./session.js";
import type { Settings } from "./settings.js";

export interface TuneSettings extends Settings {
  /** Each as after `--vary`: `"rules.backstab.multiplierBase=0..3"`. */
  readonly vary: readonly string[];
  /** Each as after `--cost`: `"attacker.agility=15"`. */
  readonly cost?: readonly string[];
}

/** Tries every combination of the varied values against the scenario's goals. */
export function tune(source: Sources, settings: TuneSettings): Promise<Tuning> {
  return withSession(source, settings, (session) => {
    const scenario = onlyScenario(session, "tune");
    return tuneScenario(scenario, readVaried(scenario, settings), session.solving);
  });
}

function readVaried(scenario: Scenario, { vary: texts = [], cost = [] }: TuneSettings): Varied[] {
  const problems: Problem[] = [];
  if (scenario.goals.length === 0) {
    const remedy = `Add some, as in: goals: [{ rule: ${scenario.entries[0]?.name}, rate: takedown, min: 30% }]`;
    problems.push({ source: scenario.file, cause: "It has no goals to tune to.", remedy });
  }
  if (texts.length === 0)
    problems.push({
      cause: "There is nothing to vary.",
      remedy: "Add --vary PATH=VALUES, as in --vary with.hitBonus=0..6.",
    });

  const varied = texts.flatMap((text) => {
    const flag = new PathFlag("--vary", text, problems);
    const sweep = flag.asSweep(scenario);
    flag.complainIfUnmatched();
    return sweep ? aimedAtRules(scenario, sweep, scenario.entries) : [];
  });
  for (const sweep of varied) {
    const undone = sweepUndoneBy(scenario, sweep, scenario.entries);
    if (undone)
      sweep.place.complain(
        `It would undo the scenario's sweep of ${undone.path}.`,
        "Vary another path, or take that sweep out.",
      );
    if (varied.find(({ path }) => path === sweep.path) !== sweep)
      sweep.place.complain(`${sweep.path} is varied twice.`, "Keep one.");
    const others = varied.flatMap((other) => (other === sweep ? [] : other.changes));
    checkSweptToSomeEffect(scenario, sweep, [
      ...scenario.cases,
      ...others.filter(({ keys }) => keys[0] === "approach").flatMap((change) => casesOf(scenario, [change])),
    ]);
  }
  if (problems.length > 0) throw new InputError(...problems);
  const prices = readPrices(scenario, cost, varied);
  return varied.map((sweep) => {
    const [field] = (findPath(sweep.path, scenario) as Path).fields.values();
    return { ...sweep, field: field as Field, price: prices.get(sweep.path) };
  });
}

/** By path: none at all, or one for each. */
function readPrices(scenario: Scenario, texts: readonly string[], varied: readonly Sweep[]) {
  const problems: Problem[] = [];
  const prices = new Map<string, number>();
  const paths = varied.map(({ path }) => path);
  for (const text of texts) {
    const place = new Place(problems, `--cost ${text.slice(0, 100)}`);
    const [typed = "", amount] = text.split(/=(.*)/);
    const [path, price] = [findPath(typed, scenario), parseNumber(amount)];
    if ("cause" in path) place.complain(path.cause, path.remedy);
    else if (!paths.includes(path.text))
      place.complain(`${path.text} is not varied.`, `Price ${listed(paths)}.`);
    else if (prices.has(path.text)) place.complain(`${path.text} is priced twice.`, "Keep one.");
    else if (price === undefined)
      place.complain("The price is not a number.", `Write it as in --cost ${path.text}=15.`);
    else prices.set(path.text, price);
  }
  if (problems.length > 0) throw new InputError(...problems);
  const unpriced = paths.filter((path) => !prices.has(path));
  if (texts.length > 0 && unpriced.length > 0)
    throw new InputError({
      cause: `There is no price for ${listed(unpriced)}.`,
      remedy: `Give one for each varied path, as in --cost ${unpriced[0]}=0.`,
    });
  return prices;
}
