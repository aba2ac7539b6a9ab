/** The state as a scenario file, and a scenario file as a state. */
import { filterKeys, recordOf } from "../../../collections.js";
import { unlessRefused } from "../../../faults.js";
import type { Catalogue } from "../../../games/catalogue.js";
import { scopeWords } from "../../../present/words/scope.js";
import { inOneLine } from "../../../scenario/generate/starter.js";
import { SCENARIO_KEYS } from "../../../scenario/read/read-scenarios.js";
import { parseScenarioText, parseTypedValue } from "../../../scenario/text/document.js";
import type { Scenario } from "../../../scenario/types.js";
import { isValues } from "../../../schema/fields.js";
import { UNNAMED } from "../../fault-words.js";
import { type Draft, type DraftEntry, draftOf, isSame, type Mapping, respelt } from "../draft.js";
import { readDraft, scenarioFrom } from "../read-draft.js";
import { withoutRule } from "../rule-list.js";
import { type Scene, type State, sceneOf, startOn, titleOf } from "../state.js";
import { withWriting } from "../writing/writing.js";
import { commentsIn, patched, yamlText } from "./yaml.js";

/** The command line runs every point of a sweep, so the one on show is noted in a comment. */
const POINT_NOTE = "# The playground opens at: ";
const POINT_LINE = new RegExp(`^${POINT_NOTE}(.*)\n?`, "m");
/** Rule text with mistakes is a comment too, and the title says what runs in its place. */
const UNFINISHED_LINES = /^# Rule text (\d+) as it was left in the playground\b.*\n((?:#\|[^\n]*(?:\n|$))*)/m;
const WITH_OLDER_TEXT = " (with the last rule text that worked)";
/** A report prints these, and they speak of the scenario as it was opened. */
const DESCRIPTIONS = ["about", "intro"];
/** So do a claim's own words, and a verdict on the changed scenario would be printed as one on them. */
const WORDING = ["says", "answers", "when"];
const OUTDATED = "It was written before the changes.";

export function stateFromFile(text: string, file: string, catalogue: Catalogue): State {
  const source = text.replace(/\r\n?/g, "\n");
  const scenario = scenarioFrom(parseScenarioText(source, file), { catalogue });
  const state = startOn(scenario);
  const noted = parseTypedValue(POINT_LINE.exec(source)?.[1] ?? "");
  const point = scenario.sweeps.flatMap(({ path, changes }) =>
    changes
      .filter(({ shown }) => isValues(noted) && isSame(shown, noted[path]))
      .map(({ shown }) => [path, shown]),
  );
  const [, number, lines] = UNFINISHED_LINES.exec(source) ?? [];
  const writing = { index: Number(number) - 1, unfinished: lines?.replace(/(?<=^|\n)#\||\n$/g, "") };
  const opened = { ...state, source, point: { ...state.point, ...Object.fromEntries(point) } };
  return withWriting(opened, writing, catalogue);
}

export function yamlOf(state: State, catalogue: Catalogue): string {
  const { draft, origin, source, writing } = state;
  const scene = sceneOf(state, catalogue);
  const ticked = withoutHidden(state, scene).draft;
  const isChanged = !isSame({ ...ticked, title: origin.title }, origin);
  const outdated = DESCRIPTIONS.filter((key) => isChanged && key in draft);
  const plainTitle = titleOf(state, scene).replace(WITH_OLDER_TEXT, "");
  const { inForce } = readDraft(ticked, catalogue);
  const claims = inForce.claims.map((claim) => (isChanged ? withoutWording(claim) : claim));
  const reworded = inForce.claims.filter((claim, index) => !isSame(claim, claims[index]));
  const data = dataOf({
    ...inForce,
    claims,
    ...recordOf(outdated, () => undefined),
    title: plainTitle + (writing?.unfinished === undefined ? "" : WITH_OLDER_TEXT),
  });
  const notes = [
    ...outdated.map((key) => asComment(key, draft[key], OUTDATED)),
    ...reworded.map((claim) => asComment("claims", [claim], `${OUTDATED} It is judged without its words.`)),
    ...scene.setAside.map((one) =>
      asComment(one.key, "path" in one ? { [one.path]: draft[one.key][one.path] } : [one.written], one.cause),
    ),
  ];
  if (writing?.unfinished !== undefined)
    notes.push(
      `# Rule text ${writing.index + 1} as it was left in the playground, with mistakes. It is not in force:\n`,
      ...writing.unfinished.split("\n").map((line) => `#|${line}\n`),
    );
  if (scene.scenario.sweeps.length > 0) notes.push(`${POINT_NOTE}${inOneLine(scene.common.at)}\n`);
  return (source === undefined ? yamlText(data) : inPlaceOf(source, data, catalogue)) + notes.join("");
}

/** The report then words it from what is tested. An opinion tests nothing, and gets no verdict. */
function withoutWording(claim: Mapping): Mapping {
  const written = respelt(claim, [...WORDING, "rule"]);
  return "rule" in written ? filterKeys(written, (key) => !WORDING.includes(key)) : claim;
}

/** The imported text with the changes made in it. If that cannot be done, it is written afresh. No words are lost. */
function inPlaceOf(imported: string, data: Mapping, catalogue: Catalogue): string {
  const source = `${imported.replace(UNFINISHED_LINES, "").replace(POINT_LINE, "").trimEnd()}\n`;
  const read = (text: string): Scenario => scenarioFrom(parseScenarioText(text, UNNAMED), { catalogue });
  // In any spelling, but with the sweeps in their order.
  const meaningOf = (scenario: Scenario): unknown => [
    { ...draftOf(scenario), ...scenario.inputs },
    scenario.sweeps.map(({ path }) => path),
  ];
  const old = read(source);
  const fresh = yamlText(data);
  const changed = patched(source, dataOf(draftOf(old)), data);
  const meansTheSame = unlessRefused(() => isSame(meaningOf(read(changed)), meaningOf(read(fresh))));
  const text = meansTheSame ? changed : fresh;
  const title = old.title.replace(WITH_OLDER_TEXT, "").replaceAll("\n", " ");
  const isKept = text.includes(title) || [UNNAMED, scopeWords(old)].includes(title);
  const lost = [...commentsIn(source), ...(isKept ? [] : [`# Its title was: ${title}`])].filter(
    (comment) => !text.includes(comment),
  );
  return text + lost.map((comment) => `${comment}\n`).join("");
}

function asComment(key: string, written: unknown, cause: string): string {
  return `\nSet aside: ${cause}\n${yamlText({ [key]: written })}`.replace(/^(?=.)/gm, "# ");
}

/** Rules that are not ticked are left out, unless a goal speaks of them or another rule's figures would change. */
function withoutHidden(state: State, scene: Scene): State {
  const essenceOf = ({ scenario, setAside }: Scene): unknown => [
    scenario.cases.filter(({ rule }) => !state.hidden.includes(rule)).map(({ subject }) => subject),
    setAside.length,
  ];
  return state.hidden.reduce(
    (kept, name) =>
      unlessRefused(() => {
        const fewer = withoutRule(kept, scene, name);
        return isSame(essenceOf(sceneOf(fewer, scene.catalogue)), essenceOf(scene)) ? fewer : kept;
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
