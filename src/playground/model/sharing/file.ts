/** The state as a scenario file, and a scenario file as a state. */

import { unlessRefused } from "../../../faults.js";
import type { Catalogue } from "../../../games/catalogue.js";
import { slugOf } from "../../../present/words/slug.js";
import { readScenarios, SCENARIO_KEYS } from "../../../scenario/read/read-scenarios.js";
import { parseScenarioText, parseTypedValue } from "../../../scenario/text/document.js";
import type { Scenario } from "../../../scenario/types.js";
import { isValues } from "../../../schema/fields.js";
import { stemOf } from "../../../words.js";
import { captionOf } from "../changes.js";
import { type Draft, type DraftEntry, draftOf, isSame, type Mapping } from "../draft.js";
import { readDraft, type SetAside } from "../read-draft.js";
import { withoutRule } from "../rule-list.js";
import { changesSinceTitle, type Scene, type State, sceneOf, startOn } from "../state.js";
import { unfinishedIn, unfinishedNote, withoutUnfinished } from "../writing/unfinished.js";
import { withWriting } from "../writing/writing.js";
import { commentsIn, patched, yamlText } from "./patch-yaml.js";

/** The command line runs every point of a sweep, so the one on show is noted in a comment. */
const POINT_NOTE = "# The playground opens at: ";
const POINT_LINE = new RegExp(`^${POINT_NOTE}(.*)\n?`, "m");

export function stateFromFile(text: string, file: string, catalogue: Catalogue): State {
  const source = text.replace(/\r\n?/g, "\n");
  const scenario = scenarioIn(source, file, catalogue);
  const state = startOn(scenario, `imported-${slugOf(stemOf(file))}`);
  const noted = parseTypedValue(POINT_LINE.exec(source)?.[1] ?? "");
  const point = scenario.sweeps.flatMap(({ path, changes }) =>
    changes
      .filter(({ shown }) => isValues(noted) && isSame(shown, noted[path]))
      .map(({ shown }) => [path, shown]),
  );
  const opened = { ...state, source, point: { ...state.point, ...Object.fromEntries(point) } };
  return withWriting(opened, unfinishedIn(source), catalogue);
}

export function yamlOf(state: State, catalogue: Catalogue): string {
  const { scenario, common, setAside } = sceneOf(state, catalogue);
  const { inForce } = readDraft(withoutHidden(state, catalogue).draft, catalogue);
  const data = dataOf({ ...inForce, title: captionOf(scenario.title, changesSinceTitle(state, catalogue)) });
  const text = state.source === undefined ? yamlText(data) : inPlaceOf(state.source, data, catalogue);
  const notes = setAside.map((one) => asComment(one, state.draft));
  notes.push(unfinishedNote(state.writing));
  if (scenario.sweeps.length > 0) notes.push(POINT_NOTE + yamlText(common.at, true));
  return text + notes.join("");
}

export function fileNameOf(caption: string, ending: string): string {
  return `${slugOf(caption) || "scenario"}${ending}`;
}

function scenarioIn(text: string, file: string, catalogue: Catalogue): Scenario {
  return readScenarios([parseScenarioText(text, file)], { catalogue })[0] as Scenario;
}

/** The imported text with the changes made in it. If that cannot be done, it is written afresh. No comment is lost. */
function inPlaceOf(imported: string, data: Mapping, catalogue: Catalogue): string {
  const source = `${withoutUnfinished(imported).replace(POINT_LINE, "").trimEnd()}\n`;
  const read = (text: string): Scenario => scenarioIn(text, "", catalogue);
  // In any spelling, but with the sweeps in their order.
  const meaningOf = (scenario: Scenario): unknown => [
    { ...draftOf(scenario), ...scenario.inputs },
    scenario.sweeps.map(({ path }) => path),
  ];
  const fresh = yamlText(data);
  const changed = unlessRefused(() => {
    const text = patched(source, dataOf(draftOf(read(source))), data);
    return isSame(meaningOf(read(text)), meaningOf(read(fresh))) ? text : undefined;
  });
  const text = changed ?? fresh;
  // A comment that offered a key, which is now in use, has done its job.
  const lost = commentsIn(source).filter(
    (comment) =>
      !text.includes(comment) && !(changed && text.includes(/^# (\w+:)/.exec(comment)?.[1] ?? comment)),
  );
  return text + lost.map((comment) => `${comment}\n`).join("");
}

function asComment(aside: SetAside, draft: Draft): string {
  const written =
    "path" in aside
      ? { [aside.path]: draft[aside.key][aside.path] }
      : "written" in aside
        ? [aside.written]
        : (draft.fight ?? true);
  return `Set aside: ${aside.cause}\n${yamlText({ [aside.key]: written })}`.replace(/^(?=.)/gm, "# ");
}

/** Rules that are not ticked are left out, unless a goal speaks of them or another rule's figures would change. */
function withoutHidden(state: State, catalogue: Catalogue): State {
  const essenceOf = ({ scenario, setAside }: Scene): unknown => [
    scenario.cases.filter(({ rule }) => !state.hidden.includes(rule)).map(({ subject }) => subject),
    setAside.length,
  ];
  const scene = sceneOf(state, catalogue, state.hidden);
  return state.hidden.reduce(
    (kept, name) =>
      unlessRefused(() => {
        const fewer = withoutRule(kept, scene, name);
        return isSame(essenceOf(sceneOf(fewer, catalogue, fewer.hidden)), essenceOf(scene)) ? fewer : kept;
      }) ?? kept,
    state,
  );
}

/** In the usual order, and as short as it can be written. */
function dataOf(draft: Draft): Mapping {
  const data: Mapping = { ...draft, rules: draft.rules.map(shortest) };
  return withoutEmpty(Object.fromEntries(SCENARIO_KEYS.map((key) => [key, data[key]])));
}

function shortest(entry: DraftEntry): unknown {
  const written = withoutEmpty({ ...entry, name: entry.name === entry.rule ? undefined : entry.name });
  return Object.keys(written).length === 1 ? entry.rule : written;
}

const OPTIONAL_LISTS = ["with", "set", "sweep", "goals", "claims"];

function withoutEmpty(mapping: Mapping): Mapping {
  const says = ([key, value]: [string, unknown]): boolean =>
    value !== undefined && (!OPTIONAL_LISTS.includes(key) || Object.keys(value as object).length > 0);
  return Object.fromEntries(Object.entries(mapping).filter(says));
}
