/** Brings a pasted table, or a cast's file, into the scenario. */
import { groupBy } from "../../../collections.js";
import { InputError } from "../../../faults.js";
import { labelOf } from "../../../present/words/describe.js";
import { atMost } from "../../../present/words/lists.js";
import { headingFor, isNameHeading } from "../../../scenario/cast/headings.js";
import type { Found } from "../../../scenario/cast/member.js";
import { layoutFor } from "../../../scenario/cast/parts.js";
import { findMembers } from "../../../scenario/cast/sources.js";
import { inWords } from "../../../scenario/cast/table-notes.js";
import type { SideFile } from "../../../scenario/text/document.js";
import { isSpare, pathsOf, valueAt } from "../../../schema/fields.js";
import { Place } from "../../../schema/place.js";
import { capitalised, counted } from "../../../words.js";
import { problemWords, UNNAMED, withLabels } from "../../fault-words.js";
import { isSame, type Mapping, withKey, withoutPaths } from "../draft.js";
import { readDraft, scenarioFrom } from "../read-draft.js";
import { textOf } from "../shorthand.js";
import type { Scene, State } from "../state.js";
import { detachedFrom, withCast, withRoster } from "./cast.js";
import { castKeyOf, isPlaced, membersIn, type Side } from "./members.js";

export interface CastImport {
  readonly side: Side;
  readonly file: SideFile;
  /** Those who are there stay, unless the file has one of the same name. */
  readonly keepsOthers: boolean;
}

const LOOKS_LIKE_YAML = /^\s*[[{]|:\s/;
const MOST_NAMED = 4;

/** Pasted text has no name to tell its format by. */
export function pastedFile(text: string): SideFile {
  const isTable = text.split(/[\t,;|\n]/).some(isNameHeading) || !LOOKS_LIKE_YAML.test(text);
  return { file: isTable ? "the table.tsv" : "the list.yaml", text };
}

/** It throws `InputError` with all that is wrong in the file. Their own figures win over any that were given to all. */
export function withImportedCast(
  before: State,
  scene: Scene,
  castImport: CastImport,
): { state: State; notice: string } {
  const { side, file, keepsOthers } = castImport;
  const found = foundIn(castImport, scene);
  const names = found.members.map(({ name }) => name);
  const state = keepsOthers ? withCast(before, scene, side) : before;
  const kept = keepsOthers ? detachedFrom(state.draft, names, scene, side, "replaced") : [];

  const { system, rulebook, weapons, rules, set } = state.draft;
  const cast = { [castKeyOf(side)]: [...kept.map(({ name, raw }) => ({ [name]: raw })), file.file] };
  const alone = { system, rulebook, weapons, rules: [...new Set(rules.map(({ rule }) => rule))], ...cast };
  const { data, unplayed } = scenarioFrom(
    { data: JSON.parse(JSON.stringify(alone)), open: () => file },
    { catalogue: scene.catalogue },
  );
  const isForAll = (path: string): boolean => path.startsWith(`${side}.`) || (path === side && path in set);
  const rest = withoutPaths(state.draft, isForAll);
  const draft = isPlaced(rest, side) ? rest : withKey(rest, side, undefined);
  const next = withRoster({ ...state, draft }, side, membersIn(data as Mapping, side), names[0] as string);
  // It throws where the rest of the scenario needs one who is replaced.
  const { notes } = readDraft(next.draft, scene.catalogue).scenario;

  const ended = Object.keys(state.draft.sweep).filter((path) => !(path in draft.sweep));
  const replaced = keepsOthers ? membersIn(state.draft, side).length - kept.length : 0;
  const traits = [...groupBy(unplayed, ({ trait }) => trait)].map(([trait, alike]) => {
    const targets = alike.map(({ target }) => target);
    return `The figures for ${inWords(atMost(MOST_NAMED, targets))} leave out what is not played: "${trait}".`;
  });
  const notice = [
    `${counted(names.length, side)} came in.`,
    replaced > 0 && `That replaced ${counted(replaced, side)} of the same name.`,
    ...ended.map(
      (path) => `Each has its own ${labelOf(scene.scenario.game, path)}, which is no longer swept.`,
    ),
    ...found.notes,
    ...traits,
    ...notes
      .filter((note) => !scene.scenario.notes.includes(note))
      .map((note) => withLabels(note, scene.scenario)),
  ];
  return { state: next, notice: notice.filter(Boolean).join("\n") };
}

/** What is wrong with the file is found when it is read in full. */
function foundIn({ side, file }: CastImport, { scenario: { game } }: Scene): Found {
  const key = castKeyOf(side);
  const written = { raw: file.file, place: new Place([], UNNAMED) };
  return (
    findMembers(written, { key, ...layoutFor(game, key), open: () => file }) ?? { members: [], notes: [] }
  );
}

/** A line for each problem, with labels in place of paths. */
export function problemLines(thrown: unknown, { scenario }: Scene, side: Side): string[] {
  if (!(thrown instanceof InputError)) throw thrown;
  // The reader names a value by its member and its path, as in `Kobold.save`.
  const labelled = (cause: string): string =>
    cause.replace(/^.*?\.([a-z][\w.]*)(?= (?:cannot be|is left empty))/u, (whole, inner) => {
      const field = new Map(pathsOf(scenario.game.fields[side].fields)).get(inner);
      return field ? `${whole.slice(0, -inner.length - 1)}'s ${field.label}` : whole;
    });
  const lines = thrown.problems.map((one) =>
    problemWords({ ...one, cause: withLabels(labelled(one.cause), scenario) }),
  );
  return [...new Set(lines.map(capitalised))];
}

/** The one on the sliders, as a table to write over. */
export function exampleTable({ scenario, common }: Scene, side: Side): string {
  const { fields } = scenario.game.fields[side];
  const given = pathsOf(fields).flatMap(([path, field]) => {
    const value = valueAt(common.subject.inputs[side], path.split("."));
    const isUsual =
      field.kind === "group" || value === undefined || (isSame(value, field.default) && !field.common);
    return isUsual || isSpare(fields, path)
      ? []
      : [{ heading: headingFor(path, fields), cell: textOf(value) }];
  });
  const rows = [
    ["Name", ...given.map(({ heading }) => heading)],
    [`My ${side}`, ...given.map(({ cell }) => cell)],
  ];
  return rows.map((row) => `${row.join(", ")}\n`).join("");
}
