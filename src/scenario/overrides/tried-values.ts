/** Values that `tune` and a claim's `whatIf` try. Each counts as one more `--set`, for the rules in question. */
import type { Blueprint, Change, Criterion, Entry, Grid, Sweep } from "../types.js";
import { checkReachesARule, checkSweptToSomeEffect } from "./effects.js";
import { keysInPath, namedPath } from "./paths.js";
import { isSetOrSwept, ownChangeFor } from "./precedence.js";

type Entries = readonly Entry[];

/** Where just one of these rules can take the values, they reach it, even if it has been given its own. */
export function aimedAtRules(blueprint: Blueprint, tried: Sweep, rules: Entries): Sweep {
  const first = tried.changes[0] as Change;
  const [only, other] = rules.filter(({ name }) => first.values.has(name));
  if (!only || other) return tried;
  const path = namedPath(only.name, keysInPath(first));
  if (!isSetOrSwept(blueprint, path) && !(first.values.size > 1 && ownChangeFor(only, first))) return tried;
  const forIt = ({ values }: Change) => new Map([[only.name, values.get(only.name)]]);
  return { ...tried, changes: tried.changes.map((change) => ({ ...change, path, values: forIt(change) })) };
}

/** The sweep that these values would take the place of, for one of these rules. */
export function sweepUndoneBy({ sweeps }: Blueprint, tried: Sweep, rules: Entries): Sweep | undefined {
  const { keys, values } = tried.changes[0] as Change;
  return sweeps.find(
    ({ changes: [swept] }) =>
      swept?.keys.join() === keys.join() &&
      rules.some(({ name }) => values.has(name) && swept.values.has(name)),
  );
}

/**
 * A claim's whatIf, so that it reaches its rules. One that replaced a swept value would judge one point many
 * times: a `--sweep` takes its place, and the file's own may not.
 */
export function placedWhatIf(tried: Sweep, claim: Criterion, blueprint: Grid): Sweep | undefined {
  const rules = blueprint.entries.filter(({ name }) => name === claim.rule || name === claim.versus);
  const whatIf = aimedAtRules(blueprint, tried, rules);
  const { path, place, changes } = whatIf;
  const undone = sweepUndoneBy(blueprint, whatIf, rules);
  if (undone?.changes[0]?.source === "sweep")
    place.complain(`whatIf would undo the sweep of ${undone.path}.`, "Try another path.");
  if (undone) return undefined;

  const judged = blueprint.cases.filter(({ rule }) => rules.some(({ name }) => name === rule));
  if (!rules.some(({ name }) => changes[0]?.values.has(name)))
    place.complain(`${path} is not for ${claim.rule}, which this claim is about.`, "Try another path.");
  else if (checkReachesARule(rules, changes[0] as Change)) checkSweptToSomeEffect(blueprint, whatIf, judged);
  return whatIf;
}
