/** Turns a case's plain data into a scene, and finds which of its fields that reads. */
import { type Camp, partyIn } from "../scene/camp.js";
import { withMarkedHitPoints } from "../scene/first-roll.js";
import { Plan } from "../scene/plan.js";
import type { NotApplicable, Rule } from "../scene/rule.js";
import type { Scene } from "../scene/scene.js";
import { plainName } from "../words.js";
import { prepareFight } from "./prepare-fight.js";
import { movesOf, type Planning, prepareAttempt, statesOf } from "./prepare-plan.js";
import type { Subject } from "./types.js";
import type { Missing, Watch } from "./watch.js";

/** `otherRules` are those that sentries have of their own. */
export function prepare(
  rule: Rule,
  subject: Subject,
  otherRules: readonly Rule[] = [],
  watch?: Watch,
): Scene | NotApplicable {
  const { attacker, target, approach, camp, fight: hasFight } = subject.inputs;
  const planning = { rule, otherRules, subject, watch };
  const setup = { attacker, target, approach };
  const plan = camp ? planOf(planning, false) : prepareAttempt(rule, setup, subject.options, watch);
  if ("reason" in plan) return plan;
  if (hasFight === undefined) return { plan };

  const fight = prepareFight(planning);
  if ("reason" in fight) return { plan, noFight: fight.reason };
  const marked = planOf(planning, true);
  return "reason" in marked ? marked : { plan, withFight: { plan: marked, fight } };
}

function planOf(planning: Planning, isBeforeAFight: boolean): Plan | NotApplicable {
  const { rule, subject } = planning;
  const moves = movesOf(planning, (one) => (isBeforeAFight ? withMarkedHitPoints(rule.game, one) : one));
  if ("reason" in moves) return moves;
  const partySize = partyIn(subject).length;
  const { minutesEach = 0, minutesAfter = 0 } = (subject.inputs.camp ?? {}) as Partial<Camp>;
  const { turn, initiative } = rule.fight;
  return new Plan({
    characters: partySize + moves.length,
    partySize,
    states: statesOf(planning),
    moves,
    minutesEach,
    minutesAfter,
    secondsARound: isBeforeAFight ? rule.fight.secondsARound : undefined,
    extraHitPoints: rule.game.hitPoints?.plus,
    needsFull: turn?.reads.has("full") || initiative?.reads.some(({ kind }) => kind === "full"),
  });
}

/** A faulty rule fails again when it is run, and is reported properly there. */
function canPrepare(...args: Parameters<typeof prepare>): boolean {
  try {
    prepare(...args);
    return true;
  } catch {
    return false;
  }
}

/** The left-out fields that this rule reads. A field that no rule reads may be left out. */
export function missingFields(rule: Rule, subject: Subject, otherRules: readonly Rule[] = []): Missing[] {
  const missing: Missing[] = [];
  canPrepare(rule, subject, otherRules, { missing });
  return missing;
}

/**
 * Tells whether a path such as `target.protection` or `with.hitBonus` is read as the case is prepared. A change to any
 * other cannot move a figure of rule text, which reads nothing later. Code may, as it rolls.
 */
export function readsOf(
  rule: Rule,
  subject: Subject,
  otherRules: readonly Rule[],
): (path: string) => boolean {
  const reads = new Set<string>();
  if (!canPrepare(rule, subject, otherRules, { missing: [], reads })) return () => true;
  // An option may reach a procedure under another spelling, and a turn is handed the approach as it is.
  const keyOf = (path: string): string =>
    path.startsWith("with.") ? plainName(path.split(".", 2).join()) : path;
  const keys = new Set([...reads].flatMap(pathsTo).map(keyOf));
  const isWatched = subject.inputs.fight ? /^(attacker|target|with)\./ : /^(attacker|target|with|approach)\b/;
  return (path) => !isWatched.test(path) || keys.has(keyOf(path));
}

/** A path, and those of the groups around it: to read a weapon's damage is to read the weapon. */
function pathsTo(path: string): string[] {
  return path.split(".").map((_, depth, keys) => keys.slice(0, depth + 1).join("."));
}
