/** Documents → checked scenarios. Every problem in every file and flag is thrown at once. */
import { InputError, type Problem } from "../../faults.js";
import { builtInRules, type Catalogue, gamesIn, rulesOf } from "../../games/catalogue.js";
import { matchName } from "../../names.js";
import { isValues, type Value, type Values, whole } from "../../schema/fields.js";
import { readValue } from "../../schema/kinds.js";
import { MOST_PROBLEMS, Place } from "../../schema/place.js";
import {
  asTyped,
  type Keys,
  readKeys,
  readOrGuessName,
  readText,
  required,
  type Written,
} from "../../schema/written.js";
import { grouped, stemOf } from "../../words.js";
import { casesOf, typicalOf } from "../cases.js";
import type { CastNote } from "../cast/member.js";
import { notesOnCast, unplayedIn } from "../cast/notes.js";
import { CAST_KEYS } from "../cast/parts.js";
import { readCast } from "../cast/read-cast.js";
import { castSweeps, leaderOf } from "../cast/sweeps.js";
import { readWith } from "../overrides/changes.js";
import { checkAcrossReaches, checkReachesARule, checkSweptToSomeEffect } from "../overrides/effects.js";
import { inputFieldsOf } from "../overrides/paths.js";
import { withWhatIfPlaced } from "../overrides/tried-values.js";
import { readVariations, type Variations } from "../overrides/variations.js";
import { withFieldsOf } from "../rulebook/declared-fields.js";
import { type NamingScenario, readRulebook } from "../rulebook/read-rulebook.js";
import type { ScenarioDocument } from "../text/document.js";
import { noSideFiles } from "../text/side-files.js";
import type { Blueprint, Scenario } from "../types.js";
import { criterionScopeOf, readClaims, readGoals } from "./criteria.js";
import { readEntries, rulesInUse } from "./entries.js";
import { PathFlag } from "./flags.js";
import { checkBadCells, checkComplete } from "./missing-fields.js";
import { notesOn } from "./notes.js";
import { checkRaid } from "./raid.js";
import { checkSuited } from "./slips.js";
import { FEWER_CASES, MOST_CASES, PAST_THE_CASE_LIMIT, pointCount } from "./sweeps.js";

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
const ORDER = whole("Order", { min: 0, max: 10_000 });
const MOST_TRIALS = whole("Most trials", { min: 1000, max: 2_000_000 });

type Root = Written & Pick<Blueprint, "path"> & NamingScenario;

/** A scenario that is read as far as it can be without making its cases, of which there may be too many. */
interface PartlyRead extends Pick<Variations, "flags" | "sweptOver"> {
  readonly blueprint: Blueprint;
  readonly root: Root;
  readonly keys: Keys;
  /** The keys that may name files, with what those hold written out. */
  readonly inline: Readonly<Record<string, unknown>>;
  readonly castNotes: readonly CastNote[];
}

export function readScenarios(
  documents: readonly ScenarioDocument[],
  { catalogue = builtInRules, set = [], sweep = [], incomplete = false }: ReadSettings = {},
): Scenario[] {
  const flagProblems: Problem[] = [];
  const flags = [
    ...sweep.map((text) => new PathFlag("--sweep", text, flagProblems)),
    ...set.map((text) => new PathFlag("--set", text, flagProblems)),
  ];
  const roots = documents.map(
    ({ file, path, data, lineOf, firstLineOf, losses = [], open = noSideFiles }): Root => ({
      file,
      path,
      open,
      firstLineOf,
      raw: data,
      place: new Place(losses.slice(0, MOST_PROBLEMS), file, lineOf),
    }),
  );
  const problems = (): Problem[] => [...roots.flatMap(problemsOf), ...flagProblems];

  const unfinished: PartlyRead[] = [];
  let caseCount = 0;
  for (const root of roots) {
    const partlyRead = readPartly(root, catalogue, flags);
    if (!partlyRead) continue;
    unfinished.push(partlyRead);
    caseCount += partlyRead.blueprint.entries.length * pointCount(partlyRead.blueprint.sweeps);
    if (caseCount <= MOST_CASES) continue;
    const cause = `${grouped(caseCount)} cases (rules × sweep points) are ${PAST_THE_CASE_LIMIT}.`;
    (partlyRead.keys.get("sweep") ?? root).place.complain(cause, FEWER_CASES);
    throw new InputError(...problems());
  }
  if (unfinished.length === roots.length) for (const flag of flags) flag.complainIfUnmatched();

  const scenarios = unfinished.map((one) => finish(one, incomplete));
  if (problems().length > 0) throw new InputError(...problems());
  return scenarios;
}

function problemsOf({ file, place }: Root): Problem[] {
  const more = {
    source: file,
    cause: `Reading stopped at ${MOST_PROBLEMS} errors.`,
    remedy: "Mend these first.",
  };
  const files = [file, ...place.problems.map(({ source }) => source)];
  const fileOrder = ({ source }: Problem): number => files.indexOf(source);
  return [
    ...place.problems.toSorted((a, b) => fileOrder(a) - fileOrder(b) || (a.line ?? 0) - (b.line ?? 0)),
    ...(place.isFull ? [more] : []),
  ];
}

function readPartly(root: Root, loaded: Catalogue, pathFlags: readonly PathFlag[]): PartlyRead | undefined {
  const { file, path } = root;
  if (!isValues(root.raw)) {
    return root.place.complain(
      `This is not a scenario: it is ${asTyped(root.raw)}, and has no keys.`,
      'A scenario is YAML or JSON, saved as UTF-8 and not UTF-16. "sneakbench init" writes one to start from.',
    );
  }
  const keys = readKeys(root, SCENARIO_KEYS, "A scenario");
  const { catalogue, rulebook, ...own } = readRulebook(keys.get("rulebook"), loaded, root);
  const games = new Map(gamesIn(catalogue).map((game) => [game.name, game]));
  const system = games.get(
    readOrGuessName(required(keys, "system", root), [...games.keys()], "system") ?? "",
  );
  if (!system) return undefined;
  const rules = rulesOf(system, catalogue);
  const declaring = rulesInUse(keys, system, rules, rulebook?.rules ?? []);
  const withCast = readCast(keys, withFieldsOf(declaring, system), root.open);
  if (!withCast) return undefined;
  const { game, cast, inline, notes: castNotes } = withCast;

  const inputs: Record<string, Value> = {};
  for (const [key, field] of Object.entries(inputFieldsOf(game))) {
    const written = keys.get(key);
    if (written) inputs[key] = readValue(field, written, key);
  }
  const leader = leaderOf(inputs, cast);
  if (leader) inputs.attacker ??= { preset: leader };
  const title = readText(keys.get("title"), "title") ?? stemOf(file);
  const entries = readEntries(keys.get("rules"), game, rules);
  const shared = readWith(keys.get("with"), { game, entries }, "file");
  const implied = castSweeps(keys, { game, cast, inputs, entries });
  const { sweeps, settings, flags, sweptOver } = readVariations(keys, pathFlags, { game, entries }, implied);
  const most = keys.get("mostTrials");
  const blueprint = {
    title,
    file,
    path,
    game,
    rules,
    rulebook,
    cast,
    inputs,
    shared,
    entries,
    sweeps,
    settings,
    mostTrials: most && (readValue(MOST_TRIALS, most, "mostTrials") as number),
  };
  return { blueprint, root, keys, inline: { ...own.inline, ...inline }, castNotes, flags, sweptOver };
}

function finish(read: PartlyRead, incomplete: boolean): Scenario {
  const { blueprint, root, keys, inline, castNotes, flags, sweptOver } = read;
  const { entries, sweeps, settings } = blueprint;
  const cases = casesOf(blueprint);
  const canBePlayed = checkRaid(blueprint, cases, root);
  const typical = canBePlayed ? typicalOf(cases) : [];
  if (!incomplete) checkComplete(blueprint, typical, root);
  checkBadCells(blueprint, typical);
  if (canBePlayed) checkSuited(blueprint, cases, root);

  const scope = { ...criterionScopeOf(blueprint, cases), sweptOver };
  const { claims: stated, opinions } = readClaims(keys.get("claims"), scope);
  const claims = stated.map((claim) => withWhatIfPlaced(claim, blueprint, typical));
  for (const sweep of sweeps) checkSweptToSomeEffect(blueprint, sweep, typical);
  for (const setting of settings) checkReachesARule(entries, setting);
  const goals = readGoals(keys.get("goals"), scope);
  for (const criterion of [...goals, ...claims]) checkAcrossReaches(blueprint, criterion, typical);

  const order = keys.get("order");
  return {
    ...blueprint,
    about: readText(keys.get("about"), "about"),
    intro: readText(keys.get("intro"), "intro"),
    order: order && (readValue(ORDER, order, "order") as number),
    goals,
    claims,
    opinions,
    cases,
    flags,
    data: withInline(root.raw as Values, inline),
    unplayed: unplayedIn(castNotes, blueprint, cases),
    notes: [
      ...notesOnCast(castNotes, blueprint, typical),
      ...notesOn(blueprint, typical, sweptOver?.keys() ?? []),
    ],
  };
}

function withInline(data: Values, inline: PartlyRead["inline"]): unknown {
  return Object.fromEntries(
    Object.entries(data).map(([typed, value]) => {
      const key = matchName(typed, Object.keys(inline));
      return [typed, key === undefined ? value : inline[key]];
    }),
  );
}
