/** The page's model, driven as its controls drive it. */
import { builtInRules } from "../../src/games/catalogue.js";
import { changedFrom, takenBack, withValue } from "../../src/playground/model/actions.js";
import {
  allControls,
  type Control,
  controlAt as controlIn,
  noteAt,
} from "../../src/playground/model/controls.js";
import { type Edit, edited, type Session, sessionOn, settled } from "../../src/playground/model/session.js";
import { stateFromFile, yamlOf } from "../../src/playground/model/sharing/file.js";
import { type Scene, sceneOf, startOn, titleOf } from "../../src/playground/model/state.js";
import { readBundled } from "../../src/scenario/text/files.js";
import type { Case } from "../../src/scenario/types.js";
import { scenarioOf } from "../support.js";

export const bundled = (name: string): Session =>
  sessionOn(startOn(scenarioOf(readBundled(name))), builtInRules);
export const imported = (text: string): Session =>
  sessionOn(stateFromFile(text, "mine.yaml", builtInRules), builtInRules);
export const exported = ({ state }: Session): string => yamlOf(state, builtInRules);

export const controlsOf = allControls;

export const controlAt = ({ scene }: Session, key: string): Control => controlIn(scene, key);

export const noteFor = (session: Session, key: string) => noteAt(session.scene, controlAt(session, key));

export const after = (session: Session, next: Edit["next"]): Session => edited(session, { next });

/** A menu's choice, a tick, or one of a slider's steps. */
export function moved(session: Session, key: string, value: unknown, more: Partial<Edit> = {}): Session {
  const control = controlAt(session, key);
  return edited(session, {
    key,
    next: (state, scene) => withValue(state, scene, control, value, earlierIn(session)),
    ...more,
  });
}

/** What the box holds after each keystroke. Then the box is left. */
export function typed(session: Session, key: string, ...texts: string[]): Session {
  return settled(texts.reduce((old, text) => moved(old, key, text, { text, gradual: true }), session));
}

function earlierIn({ state: { origin, point } }: Session): Scene {
  return sceneOf({ draft: origin, point }, builtInRules);
}

/** The keys of the controls that are marked as changed. */
export function marked(session: Session): string[] {
  const earlier = earlierIn(session);
  return allControls(session.scene)
    .filter((control) => changedFrom(earlier, control))
    .map(({ key }) => key);
}

export function takingBack(session: Session, key: string): Session {
  const earlier = earlierIn(session);
  return after(session, (state) =>
    takenBack(state, controlAt(session, key), controlIn(earlier, key), earlier),
  );
}

export const titleIn = ({ state, scene }: Session): string => titleOf(state, scene);

export const essenceOf = (cases: readonly Case[]) =>
  cases.map(({ rule, at, subject }) => ({ rule, at, subject }));

/** All that decides the scores and the verdicts: a case's figures follow from its subject alone. */
export function figuresOf({ scene: { held, scenario } }: Session) {
  const criteria = [...scenario.goals, ...scenario.claims].map((one) => ({
    ...one,
    whatIf: one.whatIf?.path,
  }));
  return JSON.parse(
    JSON.stringify({ scores: essenceOf(held.cases), grid: essenceOf(scenario.cases), criteria }),
  );
}
