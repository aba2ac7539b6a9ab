/** All that the page shows is made from one state: a scenario's data, and a little about the view. */

import { type FigureName, isOfTheFight, nameOf, TAKEDOWN, WON } from "../../analysis/named-figure.js";
import type { Catalogue } from "../../games/catalogue.js";
import { scopeWords } from "../../present/words/scope.js";
import { casesOf } from "../../scenario/cases.js";
import { unplayedIn } from "../../scenario/notes.js";
import { namesARule } from "../../scenario/overrides/paths.js";
import type { Blueprint, Case, Change, Criterion, Point, Scenario, Sweep } from "../../scenario/types.js";
import { type FigureKey, figureNamed } from "../../scene/figures.js";
import { type Values, valueAt } from "../../schema/fields.js";
import { isPlaced, SIDES } from "./cast/members.js";
import { type Draft, draftOf, isSame } from "./draft.js";
import { readDraft, type SetAside } from "./read-draft.js";

export interface TextMistake {
  /** Absent where the fault lies between the text and the scenario. */
  readonly line?: number;
  readonly words: string;
}

/** The rule text that is open in the editor. */
export interface Writing {
  /** Its place among the draft's texts. */
  readonly index: number;
  /** The rule that it is a copy of. */
  readonly original?: string;
  /** What is typed, where that is not in force, and why it is not. */
  readonly unfinished?: string;
  readonly mistakes?: readonly TextMistake[];
  /** The scenario's values that the latest typing has left no place for. */
  readonly dropped?: readonly string[];
}

/** What decides the figures. */
export interface Setup {
  readonly draft: Draft;
  /** The point of the sweeps that is looked at. In a raid, it also names those who are on the sliders. */
  readonly point: Point;
}

export interface State extends Setup {
  /** The draft as it was opened, for "Reset" and "Take back". */
  readonly origin: Draft;
  /** For each part that is switched off, such as the camp: the last draft that had it on. */
  readonly switchedOff?: Readonly<Record<string, Draft>>;
  /** The text that it was imported from, which is kept for its comments. */
  readonly source?: string;
  /** The names of the rules that are not ticked. They stay in the draft, since goals may speak of them. */
  readonly hidden: readonly string[];
  readonly pinned?: Setup;
  /** The figure of the scores and the curve, and the curve's path. */
  readonly rate: FigureKey;
  readonly givenUnnoticed: boolean;
  readonly axis?: string;
  /** One attempt: on dice rolled at the table, or else on the seed's. */
  readonly roll: { readonly rule?: string; readonly seed?: number; readonly dice?: string };
  readonly writing?: Writing;
}

/** A setup that has passed the command line's own checks. */
export interface Scene {
  readonly catalogue: Catalogue;
  readonly draft: Draft;
  readonly scenario: Scenario;
  readonly setAside: readonly SetAside[];
  /** The same scenario with only the ticked rules, and each sweep held at its point: one case a rule. */
  readonly held: Scenario;
  /** What the scene's controls show: the same for one rule that has no inputs of its own, and its case. */
  readonly general: Blueprint;
  readonly common: Case;
}

/** The claim or goal that a scenario opens on. A rule's own measure is no score, as the other rules lack it. */
export function leadOf({ claims, goals }: Scenario): Criterion | undefined {
  return [...claims, ...goals].find(({ mean }) => mean?.of !== "measure");
}

export function startOn(scenario: Scenario): State {
  const lead = leadOf(scenario);
  const rate = (lead?.rate ?? lead?.mean?.name ?? "takedown") as FigureKey;
  const givenUnnoticed = lead?.givenUnnoticed ?? false;
  const point = Object.fromEntries(
    scenario.sweeps.map((sweep) => [sweep.path, usualIn(sweep, scenario, lead?.at[sweep.path]).shown]),
  );
  const draft = draftOf(scenario);
  return { draft, point, origin: draft, hidden: [], rate, givenUnnoticed, roll: {} };
}

/** Of the wanted values, the one that the scenario has without this sweep; else the first. */
function usualIn({ changes }: Sweep, { inputs }: Scenario, wanted?: readonly unknown[]): Change {
  const first = changes[0] as Change;
  const usual = valueAt(inputs, [...first.keys, "preset"]) ?? valueAt(inputs, first.keys);
  const fitting = changes.filter(({ shown }) => wanted?.includes(shown) ?? true);
  return fitting.find(({ shown }) => shown === usual) ?? fitting[0] ?? first;
}

export function sceneOf(
  { draft, point, hidden = [] }: Setup & Partial<Pick<State, "hidden">>,
  catalogue: Catalogue,
): Scene {
  const { scenario, setAside } = readDraft(draft, catalogue);
  const sweeps = scenario.sweeps.map((sweep) => {
    const chosen = sweep.changes.find(({ shown }) => shown === point[sweep.path]);
    return { ...sweep, changes: [chosen ?? (sweep.changes[0] as Change)] };
  });
  const entries = scenario.entries.filter(({ name }) => !hidden.includes(name));
  const held = { ...scenario, sweeps, entries };
  const general = {
    ...held,
    inputs: { ...held.inputs, ...onTheSliders(scenario, { draft, point }) },
    entries: scenario.entries.slice(0, 1).map((entry) => ({ ...entry, changes: [] })),
    settings: held.settings.filter((change) => !namesARule(change)),
  };
  const common = casesOf(general)[0] as Case;
  return { catalogue, draft, scenario, setAside, held: withCases(held), general, common };
}

/** What is not played is that of the targets whom these cases meet. */
export function withCases(scenario: Scenario, cases = casesOf(scenario)): Scenario {
  const [unplayed] = unplayedIn(scenario, cases);
  return { ...scenario, cases, unplayed };
}

/** In a raid all of a cast are there at once, so choosing one for the sliders changes no figure. */
function onTheSliders({ cast, inputs }: Scenario, { draft, point }: Setup): Values {
  return Object.fromEntries(
    SIDES.flatMap((side) => {
      const names = isPlaced(draft, side) ? (cast[side] ?? []).map(({ name }) => name) : [];
      const preset = names.find((name) => name === point[side]) ?? (inputs[side] ? undefined : names[0]);
      return preset === undefined || preset === valueAt(inputs, [side, "preset"]) ? [] : [[side, { preset }]];
    }),
  );
}

export const isEdited = ({ draft, origin }: State): boolean => !isSame(draft, origin);

/** A title that came with the scenario may be untrue after any edit, so the scene then speaks for itself. */
export function titleOf(state: State, { scenario }: Scene): string {
  return state.draft.title === state.origin.title && isEdited(state) ? scopeWords(scenario) : scenario.title;
}

/** The figure that the state asks for, as far as the scene has it. */
export function figureOf({ rate, givenUnnoticed }: State, { common }: Scene): FigureName {
  const figure = nameOf(rate);
  const { fight, camp, party } = common.subject.inputs;
  if (fight && !party && figureNamed(rate).needsParty) return WON;
  if (isOfTheFight(figure)) return fight ? figure : TAKEDOWN;
  return { ...figure, givenUnnoticed: givenUnnoticed && !camp && !figure.mean };
}

/** Every attacker against every target, with each other sweep held at its point. */
export function eachAgainstEach({ scenario, held }: Scene): Scenario {
  const sweeps = scenario.sweeps.map((sweep, place) =>
    SIDES.some((side) => side === sweep.path) ? sweep : (held.sweeps[place] as Sweep),
  );
  return withCases({ ...held, sweeps });
}
