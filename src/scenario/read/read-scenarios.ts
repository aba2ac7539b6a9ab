/** Documents → checked scenarios. Every problem in every file and flag is thrown at once. */
import { InputError, type Problem } from "../../faults.js";
import { builtInRules, type Catalogue, gamesIn, rulesOf } from "../../games/catalogue.js";
import { matchName, nearestName } from "../../names.js";
import type { Game } from "../../scene/rule.js";
import { isValues, type Value, type Values, whole } from "../../schema/fields.js";
import { readValue } from "../../schema/kinds.js";
import { complainingAt, MOST_PROBLEMS, Place } from "../../schema/place.js";
import { asTyped, type Keys, readKeys, readName, readText, type Written } from "../../schema/written.js";
import { quoted, stemOf } from "../../words.js";
import { casesOf, typicalOf } from "../cases.js";
import { CAST_KEYS } from "../cast/parts.js";
import { readCast } from "../cast/read-cast.js";
import { castSweeps, leaderOf } from "../cast/sweeps.js";
import { notesOn, unplayedIn } from "../notes.js";
import { readChanges } from "../overrides/changes.js";
import { checkReachesARule, checkSweptToSomeEffect } from "../overrides/effects.js";
import { inputFieldsOf } from "../overrides/paths.js";
import { withFieldsOf } from "../rulebook/declared-fields.js";
import { readRulebook } from "../rulebook/read-rulebook.js";
import type { OpenSideFile, ScenarioDocument } from "../text/document.js";
import type { Scenario } from "../types.js";
import { checkBadCells, checkComplete, checkSuited } from "./check-fields.js";
import { checkRaid } from "./check-raid.js";
import { readClaims, readGoals } from "./criteria.js";
import { isOfASentry, readEntry, readListed } from "./entries.js";
import { PathFlag, readVariations } from "./flags.js";
import { checkCaseCount, MOST_CASES, pointCount } from "./sweeps.js";

export interface ReadSettings {
  /** The rules that are known: the built-in ones by default. */
  readonly catalogue?: Catalogue;
  /** As after `--set`: `"target.protection=3"`. */
  readonly set?: readonly string[];
  /** As after `--sweep`: `"attacker.level=1..4"`. */
  readonly sweep?: readonly string[];
  /** A field that a rule needs may be left out, for the playground to ask for. */
  readonly incomplete?: boolean;
}

export const SCENARIO_KEYS = [
  ...["title", "about", "intro", "order", "system", "rulebook", ...CAST_KEYS],
  ...["attacker", "party", "target", "approach", "camp", "fight"],
  ...["rules", "with", "set", "sweep", "mostTrials", "goals", "claims", "$schema"],
];

/** A scenario without its cases, of which there may be too many. */
type Outline = NonNullable<ReturnType<typeof readOutline>>;

export function readScenarios(
  documents: readonly ScenarioDocument[],
  { catalogue = builtInRules, set = [], sweep = [], incomplete = false }: ReadSettings = {},
): Scenario[] {
  const flagProblems: Problem[] = [];
  const flags = [
    ...sweep.map((text) => new PathFlag("--sweep", text, flagProblems)),
    ...set.map((text) => new PathFlag("--set", text, flagProblems)),
  ];
  const [places, outlines]: [Place[], Outline[]] = [[], []];
  const problems = (): Problem[] => [...places.flatMap(problemsOf), ...flagProblems];
  let caseCount = 0;
  for (const document of documents) {
    const { file, data, locate, losses = [] } = document;
    const place = new Place(losses.slice(0, MOST_PROBLEMS), file, locate);
    places.push(place);
    const outline = readOutline(document, { raw: data, place }, catalogue, flags);
    if (!outline) continue;
    outlines.push(outline);
    caseCount += outline.blueprint.entries.length * pointCount(outline.blueprint.sweeps);
    if (caseCount <= MOST_CASES) continue;
    complainingAt(outline.keys.required("sweep").place, () =>
      checkCaseCount(caseCount, "rules × sweep points"),
    );
    throw new InputError(...problems());
  }
  if (outlines.length === documents.length) for (const flag of flags) flag.complainIfUnmatched();

  const scenarios = outlines.map((outline) => withCases(outline, incomplete));
  if (problems().length > 0) throw new InputError(...problems());
  return scenarios;
}

/** The scenario's own first, then those of each file that it names, by line. */
function problemsOf({ source, problems, isFull }: Place): Problem[] {
  const files = [source, ...problems.map((problem) => problem.source)];
  const sorted = problems.toSorted(
    (a, b) => files.indexOf(a.source) - files.indexOf(b.source) || (a.line ?? 0) - (b.line ?? 0),
  );
  const cause = `Reading stopped at ${MOST_PROBLEMS} errors.`;
  return isFull ? [...sorted, { source, cause, remedy: "Mend these first." }] : sorted;
}

const noSideFiles: OpenSideFile = (name) => {
  const remedy = 'Write what it holds into the scenario, or open the scenario with "sneakbench play".';
  throw new InputError({ cause: `The file ${quoted(name)} cannot be opened from here.`, remedy });
};

function readOutline(document: ScenarioDocument, root: Written, loaded: Catalogue, pathFlags: PathFlag[]) {
  const { file, path, data, open = noSideFiles } = document;
  if (!isValues(data)) {
    return root.place.complain(
      `This is not a scenario: it is ${asTyped(data)}, and has no keys.`,
      'A scenario is YAML or JSON, saved as UTF-8 and not UTF-16. "sneakbench init" writes one to start from.',
    );
  }
  const keys = readKeys(root, SCENARIO_KEYS, "A scenario");
  const { catalogue, rulebook, inline } = readRulebook(keys.get("rulebook"), loaded, document, open);
  const system = readSystem(keys.required("system"), catalogue);
  if (!system) return undefined;
  const rules = rulesOf(system, catalogue);
  const listed = readListed(keys.get("rules"), system, rules);
  const unlisted = rules.filter((rule) => rulebook?.rules.includes(rule) || isOfASentry(rule, keys));
  const inUse = new Set([...listed.map(({ rule }) => rule), ...unlisted]);
  const withCast = readCast(keys, withFieldsOf([...inUse], system), open);
  if (!withCast) return undefined;

  const { game, cast, notes } = withCast;
  const inputs: Record<string, Value> = {};
  for (const [key, field] of Object.entries(inputFieldsOf(game))) {
    const written = keys.get(key);
    if (written) inputs[key] = readValue(field, written, key);
  }
  const leader = leaderOf(inputs, cast);
  if (leader) inputs.attacker ??= { preset: leader };
  const scene = { game, cast, inputs, entries: listed.map((one) => readEntry(one, game)) };
  const { sweptOver, ...variations } = readVariations(keys, pathFlags, scene, castSweeps(keys, scene));
  const blueprint = {
    title: readText(keys.get("title"), "title") ?? stemOf(file),
    about: readText(keys.get("about"), "about"),
    intro: readText(keys.get("intro"), "intro"),
    order: readWhole(keys, "order", 0, 10_000),
    mostTrials: readWhole(keys, "mostTrials", 1000, 2_000_000),
    file,
    path,
    root,
    data: withInline(data, { ...inline, ...withCast.inline }),
    rules,
    rulebook,
    shared: readChanges(keys, "with", scene, "file"),
    ...scene,
    ...variations,
  };
  return { blueprint, keys, notes, sweptOver };
}

/** After a slip, reading goes on with the game that was meant. */
function readSystem(written: Written, catalogue: Catalogue): Game | undefined {
  const games = gamesIn(catalogue);
  const names = games.map(({ name }) => name);
  const typed = typeof written.raw === "string" ? written.raw : "";
  const meant = readName(written, names, "system") ?? nearestName(typed, names);
  return games.find(({ name }) => name === meant);
}

function readWhole(keys: Keys, key: string, min: number, max: number): number | undefined {
  const written = keys.get(key);
  return written && (readValue(whole(key, { min, max }), written, key) as number);
}

/** `inline` has the keys that may name files, with what those hold written out. */
function withInline(data: Values, inline: Readonly<Record<string, unknown>>): unknown {
  const keys = Object.keys(inline);
  return Object.fromEntries(
    Object.entries(data).map(([typed, own]) => [typed, inline[matchName(typed, keys) ?? ""] ?? own]),
  );
}

function withCases({ blueprint, keys, notes, sweptOver }: Outline, incomplete: boolean): Scenario {
  const cases = casesOf(blueprint);
  const typical = typicalOf(cases);
  const playable = checkRaid(blueprint, cases) ? typical : [];
  if (!incomplete) checkComplete(blueprint, playable);
  checkBadCells(blueprint, playable);
  checkSuited(blueprint, cases);
  for (const sweep of blueprint.sweeps) checkSweptToSomeEffect(blueprint, sweep, playable);
  for (const setting of blueprint.settings) checkReachesARule(blueprint.entries, setting);

  const scope = { ...blueprint, cases: typical, sweptOver };
  const [unplayed, onRows] = unplayedIn(blueprint, typical);
  return {
    ...blueprint,
    ...readClaims(keys.get("claims"), scope),
    goals: readGoals(keys.get("goals"), scope),
    cases,
    unplayed,
    notes: [...notes, ...onRows, ...notesOn(blueprint, playable, sweptOver?.keys() ?? [])],
  };
}
