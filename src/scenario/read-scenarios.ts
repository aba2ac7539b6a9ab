/** Documents → checked scenarios. Every problem in every file and flag is thrown at once. */
import { InputError, type Problem } from "../faults.js";
import { builtInRules, type Catalogue, gamesIn, rulesOf } from "../rules/catalogue.js";
import { isValues, type Value, valueAt, whole } from "../rules/fields.js";
import { grouped } from "../words.js";
import { casesOf } from "./cases.js";
import { readClaims, readGoals } from "./criteria.js";
import type { ScenarioDocument } from "./document.js";
import { checkComplete, checkSweptToSomeEffect, notesOn } from "./effects.js";
import { readEntries, readPaths, readSet, readWith } from "./entries.js";
import { PathFlag } from "./flags.js";
import { asTyped, readKeys, readName, readText, type Written } from "./names.js";
import { covers, inputFieldsOf, type Scope } from "./paths.js";
import { Place } from "./place.js";
import { readValue } from "./read-value.js";
import { FEWER_CASES, MOST_CASES, PAST_THE_CASE_LIMIT, pointCount, readSweep } from "./sweeps.js";
import type { Blueprint, Change, Scenario, Sweep } from "./types.js";

export interface ReadSettings {
  /** The rules that are known: the built-in ones by default. */
  readonly catalogue?: Catalogue;
  /** As after `--set`: `"target.protection=3"`. */
  readonly set?: readonly string[];
  /** As after `--sweep`: `"attacker.level=1..4"`. */
  readonly sweep?: readonly string[];
}

export const SCENARIO_KEYS = [
  ...["title", "about", "order", "system", "attacker", "target", "approach", "camp"],
  ...["rules", "with", "set", "sweep", "goals", "claims", "$schema"],
];

/** A scenario that is read as far as it can be without making its cases. */
interface Draft {
  readonly blueprint: Blueprint;
  readonly root: Written;
  readonly keys: ReadonlyMap<string, Written>;
  readonly scope: Scope;
  readonly everySweep: readonly Sweep[];
  readonly flags: readonly string[];
}

export function readScenarios(
  documents: readonly ScenarioDocument[],
  settings: ReadSettings = {},
): Scenario[] {
  const { catalogue = builtInRules, set = [], sweep = [] } = settings;
  const flagProblems: Problem[] = [];
  const flags = [
    ...sweep.map((text) => new PathFlag("--sweep", text, flagProblems)),
    ...set.map((text) => new PathFlag("--set", text, flagProblems)),
  ];
  const files = documents.map(({ data, lineOf, ...origin }) => ({
    ...origin,
    raw: data,
    place: new Place([], origin.file, lineOf),
  }));
  const drafts = files.flatMap((root) => readDraft(root, catalogue, flags) ?? []);
  if (drafts.length === files.length) for (const flag of flags) flag.complainIfUnmatched();
  const problems = (): Problem[] => [
    ...files.flatMap(({ place }) => place.problems.toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0))),
    ...flagProblems,
  ];

  const caseCount = drafts.reduce(
    (count, { blueprint }) => count + blueprint.entries.length * pointCount(blueprint.sweeps),
    0,
  );
  if (caseCount > MOST_CASES) {
    const source = files.length === 1 ? files[0]?.file : undefined;
    const cause = `${grouped(caseCount)} cases (rules × sweep points) are ${PAST_THE_CASE_LIMIT}.`;
    throw new InputError(...problems(), { source, cause, remedy: FEWER_CASES });
  }
  const scenarios = drafts.map(finish);
  if (problems().length > 0) throw new InputError(...problems());
  return scenarios;
}

function readDraft(
  root: Written & Pick<Blueprint, "file" | "path">,
  catalogue: Catalogue,
  flags: readonly PathFlag[],
): Draft | undefined {
  const { file, path } = root;
  if (!isValues(root.raw)) {
    const remedy = '"sneakbench init" writes one to start from.';
    return root.place.complain(
      `This is not a scenario: it is ${asTyped(root.raw)}, and has no keys.`,
      remedy,
    );
  }
  const keys = readKeys(root, SCENARIO_KEYS, "A scenario");
  const games = gamesIn(catalogue);
  const { raw, place } = keys.get("system") ?? { raw: undefined, place: root.place };
  const system = readName(
    raw,
    games.map(({ name }) => name),
    "system",
    place,
  );
  const game = games.find(({ name }) => name === system);
  if (!game) return undefined;

  const inputs: Record<string, Value> = {};
  for (const [key, field] of Object.entries(inputFieldsOf(game))) {
    const written = keys.get(key);
    if (written) inputs[key] = readValue(field, written, key);
  }
  const rules = rulesOf(game, catalogue);
  const problemsBefore = root.place.problems.length;
  const entries = readEntries(keys.get("rules"), game, rules);
  // When a rule is misspelt, its options and goals are not each to be called unknown too.
  const unlisted = root.place.problems.length > problemsBefore ? readEntries(undefined, game, rules) : [];
  const scope: Scope = {
    game,
    entries: [...entries, ...unlisted.filter(({ name }) => !entries.some((entry) => entry.name === name))],
  };

  const { sweeps, everySweep, settings, used } = readVariations(keys, flags, scope);
  const title = readText(keys.get("title"), "title") ?? file.replace(/^.*[\\/]|\.\w+$/g, "");
  const blueprint = {
    title,
    file,
    path,
    game,
    inputs,
    shared: readWith(keys.get("with"), scope),
    entries,
    sweeps,
    settings,
  };
  return { blueprint, root, keys, everySweep, flags: used, scope };
}

/** The sweeps and settings of the file and of the command line, which has the last word. */
function readVariations(
  keys: Draft["keys"],
  flags: readonly PathFlag[],
  scope: Scope,
): { sweeps: Sweep[]; everySweep: Sweep[]; settings: Change[]; used: string[] } {
  const everySweep = readPaths(keys.get("sweep"), "sweep", scope).flatMap((pair) => readSweep(...pair) ?? []);
  const replaces = (change: Change, { changes: [swept] }: Sweep): boolean =>
    swept !== undefined && covers(change, swept);
  let settings = readSet(keys.get("set"), scope);
  for (const change of settings) {
    const sweep = everySweep.find((swept) => replaces(change, swept));
    if (sweep) change.place.complain(`set would undo the sweep of ${sweep.path}.`, "Keep one of the two.");
  }

  const sweeps = new Map(everySweep.map((sweep) => [sweep.path, sweep]));
  const used: string[] = [];
  for (const flag of flags) {
    const sweep = flag.name === "--sweep" ? flag.asSweep(scope) : undefined;
    const change = flag.name === "--set" ? flag.asChange(scope) : undefined;
    if (sweep) {
      everySweep.push(sweep);
      sweeps.set(sweep.path, sweep);
      settings = settings.filter(({ path }) => path !== sweep.path);
      const wider = settings.find((setting) => replaces(setting, sweep));
      if (wider)
        sweep.place.complain(
          `The scenario's set of ${wider.path} would undo this sweep.`,
          "Move that value out of set.",
        );
    }
    if (change) {
      for (const swept of sweeps.values()) if (replaces(change, swept)) sweeps.delete(swept.path);
      settings.push(change);
    }
    if (sweep ?? change) used.push(flag.name, flag.text);
  }
  return { sweeps: [...sweeps.values()], everySweep, settings, used };
}

function finish({ blueprint, root, keys, everySweep, flags, scope }: Draft): Scenario {
  const everyCase = casesOf(blueprint);
  const camps = everyCase.filter(({ subject }) => subject.inputs.camp !== undefined);
  const unmanned = camps.some(({ subject }) => valueAt(subject.inputs, ["camp", "sentries"]) === undefined);
  if (unmanned)
    (keys.get("camp") ?? root).place.complain(
      "The camp has no sentries.",
      "Give camp.sentries: a count, or a list.",
    );
  const cases = unmanned ? [] : everyCase;
  checkComplete(blueprint, cases, root);
  for (const sweep of blueprint.sweeps) checkSweptToSomeEffect(blueprint.game, sweep, cases);

  const criterionScope = { ...scope, sweeps: everySweep, raiders: new Set(camps.map(({ rule }) => rule)) };
  const order = keys.get("order");
  return {
    ...blueprint,
    about: readText(keys.get("about"), "about"),
    order: order && (readValue(whole("Order", { min: 0, max: 10_000 }), order, "order") as number),
    goals: readGoals(keys.get("goals"), criterionScope),
    ...readClaims(keys.get("claims"), criterionScope),
    cases,
    flags,
    data: root.raw,
    notes: notesOn(blueprint, cases),
  };
}
