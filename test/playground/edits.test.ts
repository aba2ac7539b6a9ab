/** Random sequences of edits on the page's model. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { builtInRules } from "../../src/games/catalogue.js";
import {
  startingValues,
  withInputForRule,
  withoutSweep,
  withPoint,
  withTitle,
} from "../../src/playground/model/actions.js";
import { withAdded, withCast, withoutShown, withShownNamed } from "../../src/playground/model/cast/cast.js";
import { exampleTable, pastedFile, withImportedCast } from "../../src/playground/model/cast/import.js";
import { isRaid, SIDES } from "../../src/playground/model/cast/members.js";
import { axesOf, curveAlong } from "../../src/playground/model/curve.js";
import { asRaid, withJoined } from "../../src/playground/model/raid.js";
import { withName, withoutRule, withRule, withTick } from "../../src/playground/model/rule-list.js";
import {
  isRefused,
  putBack,
  redone,
  type Session,
  sessionOn,
  settled,
  undone,
} from "../../src/playground/model/session.js";
import { fragmentOf, stateIn } from "../../src/playground/model/sharing/link.js";
import { textOf } from "../../src/playground/model/shorthand.js";
import { sceneOf } from "../../src/playground/model/state.js";
import { openText, withNewRule, withoutText } from "../../src/playground/model/writing/writing.js";
import { readBundled } from "../../src/scenario/text/files.js";
import { isValues } from "../../src/schema/fields.js";
import { valuesAlong } from "../../src/schema/kinds.js";
import { LAYERED, SELF_CONTAINED, starterFor } from "./scenarios.js";
import {
  after,
  bundled,
  controlsOf,
  exported,
  figuresOf,
  imported,
  marked,
  moved,
  takingBack,
  typed,
} from "./sessions.js";
import { editing, replacing } from "./texts.js";

/** For a deeper search, and the shortest failure, set EDIT_RUNS. */
const RUNS = Number(process.env.EDIT_RUNS ?? 4);

type Pick = <T>(items: readonly T[]) => T;

const switches = ({ field }) => field.kind === "group" && !field.presets;
const freeIn = ({ scene }: Session) =>
  controlsOf(scene).filter(
    ({ sweep, field }) => !sweep && (field.kind !== "group" || field.presets || field.word || field.optional),
  );

/** A value that the control offers. */
function offeredBy(control, pick: Pick) {
  const { field, value, known } = control;
  if (switches(control)) return isValues(value) ? field.word : startingValues(field);
  return pick(valuesAlong(field, value, known).slice(0, 12)) ?? "1d6";
}

/** What gives the control its present value again. */
function givingAgain(control) {
  const { field, value, preset } = control;
  if (field.kind !== "group") return value === undefined ? undefined : textOf(value);
  return preset ?? value;
}

const move = (among: (control) => boolean) => (session: Session, pick: Pick) => {
  const control = pick(freeIn(session).filter(among));
  return control ? moved(session, control.key, offeredBy(control, pick)) : session;
};
const atASweep = (next) => (session: Session, pick: Pick) => {
  const sweep = pick(controlsOf(session.scene).flatMap((control) => control.sweep ?? []));
  return sweep ? after(session, (state) => next(state, sweep, pick)) : session;
};
const atARule = (next) => (session: Session, pick: Pick) =>
  after(session, (state, scene) => next(state, scene, pick(state.draft.rules), pick));

const atASide = (next) => (session: Session, pick: Pick) =>
  after(session, (state, scene) => next(state, scene, pick(SIDES), pick));

const editRule = (session: Session, pick: Pick) => editing(session, pick(session.state.draft.rules).name);
const type = (session: Session, pick: Pick) =>
  session.state.writing ? replacing(session, ...pick(TYPINGS)) : editRule(session, pick);

/** What is replaced in a rule's text, and by what. */
const TYPINGS: [old: RegExp, typed: string][] = [
  [/^rule .*\n/m, "$&  tweak luck = 2 from 0 to 5\n  field attacker.grip = 3\n"],
  [/^ *(tweak luck|field attacker.grip).*\n/gm, ""],
  [/(?<=tweak \w+ = )\d+/, "3"],
  [/^rule \S+/m, "$&-b"],
  [/sleepiness|needed/g, "$&Now"],
  [/missed/, "mised"],
  [/mised/, "missed"],
];

const EDITS = {
  move: move(() => true),
  moveACommonOne: move(({ field }) => field.common),
  chooseAGroup: move(({ field }) => field.kind === "group"),
  mistype: (session, pick) =>
    putBack(
      typed(session, pick(freeIn(session).filter(({ field }) => field.kind === "number")).key, "1", "1x"),
    ),
  takeBack: (session, pick) =>
    marked(session).length > 0 ? takingBack(session, pick(marked(session))) : session,
  choosePoint: atASweep((state, { path, values }, pick) => withPoint(state, path, pick(values))),
  allowAny: atASweep(withoutSweep),
  tick: atARule((state, _, { name }) => withTick(state, name, state.hidden.includes(name))),
  vary: atARule((state, scene, entry) => withRule(state, scene, entry)),
  delete: atARule((state, scene, { name }) => withoutRule(state, scene, name)),
  name: atARule((state, scene, { name }, pick) =>
    withName(state, scene, name, pick(["Mine", "v1.2: #3", "yes", "12"])),
  ),
  giveItsOwn: (session, pick) =>
    after(session, (state, scene) =>
      scene.held.cases.length === 0
        ? state
        : withInputForRule(
            state,
            scene,
            pick(scene.held.entries),
            pick(["attacker", "target", "attacker.weapon"]),
          ),
    ),
  nameACharacter: atASide((state, scene, side, pick) => {
    const cast = withCast(state, scene, side);
    return withShownNamed(cast, sceneOf(cast, builtInRules), side, pick(["Bo, jr.", "7", "[boss]", "Guard"]));
  }),
  addACharacter: atASide((state, scene, side, pick) =>
    withAdded(
      state,
      scene,
      side,
      pick([undefined, ...Object.keys(scene.scenario.game.fields[side].presets).slice(-2)]),
    ),
  ),
  deleteACharacter: atASide((state, scene, side) => withoutShown(state, scene, side)),
  pasteATable: atASide((state, scene, side, pick) => {
    const castImport = {
      side,
      file: pastedFile(exampleTable(scene, side)),
      keepsOthers: pick([true, false]),
    };
    return withImportedCast(state, scene, castImport).state;
  }),
  planARaid: (session) => (isRaid(session.state.draft) ? session : after(session, asRaid)),
  joinTheRaid: atASide((state, scene, side, pick) => {
    const choice = pick(Object.keys(scene.scenario.game.fields[side].presets));
    const place = side === "attacker" ? "party" : pick(["others", 0]);
    return isRaid(state.draft) ? withJoined(state, scene, choice, place) : state;
  }),
  tickTheFight: move(({ key }) => key === "fight"),
  title: (session, pick) => after(session, (state) => withTitle(state, pick(["Mine: #1", "2"]))),
  editRule,
  newRule: (session) => after(session, withNewRule),
  type,
  typeMore: type,
  deleteText: (session) =>
    session.state.writing ? after(session, (state, scene) => withoutText(state, scene)) : session,
} satisfies Record<string, (session: Session, pick: Pick) => Session>;

const choices = fc.array(fc.nat(999), { minLength: 3, maxLength: 3 });
const picking = (numbers: number[]): Pick => {
  let next = 0;
  return (items) => items[numbers[next++ % numbers.length] % items.length];
};

test.each([
  ["a file with every layer", () => imported(LAYERED)],
  ["a file with a cast and a rule of its own", () => imported(SELF_CONTAINED)],
  ["a copy of a rule", () => editing(bundled("far-too-good-kill"), "backstab")],
  ["the starter file", () => imported(starterFor("dark-eye"))],
  ["an imported camp", () => imported(readBundled("robber-camp"))],
  ...["far-too-good-kill", "thief-vs-ogre", "rogue-vs-guard", "club-or-sword-to-the-head"].map((name) => [
    name,
    () => bundled(name),
  ]),
])(
  "after any edits to %s, undo, a value changed back, the link, the export and the curve agree with the page",
  (_, open) => {
    const first = open();
    const steps = fc.array(fc.tuple(fc.constantFrom(...Object.keys(EDITS)), choices), {
      maxLength: 12,
      size: "max",
    });
    const property = fc.property(steps, choices, (edits, last) => {
      const seen = [first];
      for (const [name, numbers] of edits) {
        const next = settled(EDITS[name](seen.at(-1), picking(numbers)));
        expect(isRefused(next)).toBe(false);
        if (next.state !== seen.at(-1).state) seen.push(next);
      }
      const session = seen.at(-1);
      const figures = figuresOf(session);

      let back = session;
      for (const earlier of seen.toReversed().slice(1)) {
        back = undone(back);
        expect(figuresOf(back), "undo").toEqual(figuresOf(earlier));
      }
      expect(figuresOf(seen.reduce(redone, back)), "redo").toEqual(figures);

      const pick = picking(last);
      const control = pick(
        freeIn(session).filter(({ field, preset, value }) => !field.presets || (preset && value)),
      );
      const offered = offeredBy(control, pick);
      // The same preset, chosen again, is meant to drop its changes. Sliding and typing go on from where they began.
      if (offered !== control.preset && !switches(control)) {
        const gradual = control.field.kind !== "group";
        const there = moved(session, control.key, offered, { gradual });
        const again =
          there.state === session.state
            ? there
            : moved(there, control.key, givingAgain(control), { gradual });
        expect(figuresOf(again), `${control.key} changed back`).toEqual(figures);
      }

      const linked = sessionOn(
        stateIn(fragmentOf(session.state, builtInRules), [], builtInRules),
        builtInRules,
      );
      expect([figuresOf(linked), marked(linked)], "link").toEqual([figures, marked(session)]);
      expect(openText(linked.state), "the link's text").toBe(openText(session.state));

      const ticked = ({ rule }) => !session.state.hidden.includes(rule);
      const { scores, grid, criteria } = figuresOf(imported(exported(session)));
      // After an edit, a claim's own words are comments.
      const tested = ({ says: _, answers: __, when: ___, ...criterion }) => criterion;
      expect([scores.filter(ticked), grid.filter(ticked), criteria.map(tested)], "export").toEqual([
        figures.scores,
        figures.grid.filter(ticked),
        figures.criteria.map(tested),
      ]);

      const axis = pick(axesOf(session.scene));
      const { scenario, now } = curveAlong(axis, session.scene);
      const own = scenario.cases.filter(({ at }) => Object.values(at)[0] === now);
      expect(
        own.map(({ subject }) => subject),
        `curve along ${axis.key}`,
      ).toEqual(session.scene.held.cases.map(({ subject }) => subject));
    });
    fc.assert(property, { seed: 16, numRuns: RUNS, endOnFailure: !process.env.EDIT_RUNS });
  },
);
