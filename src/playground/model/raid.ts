/** Who is in a raid, and its plan. Each change gives back the party or the camp whole, in one spelling. */
import { groupBy } from "../../collections.js";
import { InputError } from "../../faults.js";
import { matchName } from "../../names.js";
import { isWithin } from "../../scenario/overrides/paths.js";
import { resolveInput } from "../../scenario/overrides/resolve.js";
import type { Entry } from "../../scenario/types.js";
import { MOST_IN_A_CAMP } from "../../scene/camp.js";
import { type Values, whole } from "../../schema/fields.js";
import { tryValue } from "../../schema/kinds.js";
import { withPoint } from "./actions.js";
import { withAdded, withCast } from "./cast/cast.js";
import { campIn, membersIn } from "./cast/members.js";
import { type Draft, isSame, type Mapping, withKey, withoutPaths } from "./draft.js";
import { type Scene, type State, sceneOf } from "./state.js";

/** It may have fields of its own beside these. */
export interface Sentry extends Mapping {
  readonly preset?: string;
  readonly by?: string;
  readonly rule?: string;
  readonly together?: boolean;
  readonly past?: string;
}

export interface Raid {
  /** Each name stands as often as it is there. The attacker comes first, and has the name "" if it has none. */
  readonly party: readonly string[];
  readonly sentries: readonly Sentry[];
  /** How many sleepers there are of each name. */
  readonly others: Readonly<Record<string, number>>;
}

export function raidIn({ held, general, common }: Scene): Raid {
  const blueprint = { ...general, inputs: held.inputs };
  const decided = { blueprint, entry: general.entries[0] as Entry, changes: common.changes };
  const leader = resolveInput(decided, "attacker").presets.attacker ?? "";
  const listed = (resolveInput(decided, "party").value ?? []) as string[];
  const { sentries = 1, others = [] } = (resolveInput(decided, "camp").value ?? {}) as Values;

  const party = [leader, ...listed.filter((_, place) => place !== listed.indexOf(leader))];
  const rules = held.rules.map(({ name }) => name);
  const respelt = ({ by, rule, ...own }: Sentry): Sentry => ({
    ...own,
    by: by && (matchName(by, party) ?? matchName(by.replace(/ \d+$/, ""), party)),
    rule: rule && matchName(rule, rules),
  });
  const sleepers = [...groupBy(others as string[], (name) => name)].map(([name, all]) => [name, all.length]);
  return {
    party,
    sentries: Array.isArray(sentries) ? sentries.map(respelt) : Array(Number(sentries)).fill({}),
    others: Object.fromEntries(sleepers),
  };
}

/** The attacker and the target get names, and become the party and its sentries. A fight follows, if the game has one. */
export function asRaid(before: State, scene: Scene): State {
  const state = withCast(withCast(before, scene, "attacker"), scene, "target");
  const { attacker, target } = state.point;
  const rest = withoutPaths(state.draft, (path) =>
    ["attacker", "target", "camp", "camp.sentries"].includes(path),
  );
  const camp = { ...campIn(rest), sentries: raidIn(scene).sentries.map(() => target) };
  const fight = scene.scenario.entries.some(({ rule }) => rule.fight.turn) ? (rest.fight ?? true) : undefined;
  const draft = withKey({ ...withKey(rest, "target", undefined), attacker, camp }, "fight", fight);
  return { ...state, rate: fight ? "won" : "takedown", draft };
}

/** A sweep of what is changed ends there. */
export function withRaid(state: State, scene: Scene, change: Partial<Raid>): State {
  const before = raidIn(scene);
  const { party, others, ...raid } = { ...before, ...change };
  const [leader, ...companions] = party;
  if (leader === undefined)
    throw new InputError({ cause: "The party needs somebody.", remedy: "Tick another one first." });
  const sentries = inKeeping(raid.sentries, party);
  // What has not changed is falsy here, and stays as it is written.
  const written = {
    attacker: leader !== before.party[0] && leader,
    party: change.party && (companions.includes(leader) ? party : companions),
    "camp.sentries": !isSame(sentries, before.sentries) && sentries.map(shortest),
    "camp.others":
      change.others && Object.fromEntries(Object.entries(others).filter(([, count]) => count > 0)),
  };
  let { draft } = state;
  for (const [path, value] of Object.entries(written)) if (value) draft = withPart(draft, path, value);
  return { ...state, draft };
}

export function withSleepers(state: State, scene: Scene, name: string, typed: string): State {
  const { value, problem } = tryValue(whole("Count", { min: 1, max: MOST_IN_A_CAMP }), typed, "The count");
  if (problem) throw new InputError(problem);
  return withRaid(state, scene, { others: { ...raidIn(scene).others, [name]: value as number } });
}

function withPart(old: Draft, path: string, value: object | string): Draft {
  const draft = withoutPaths(old, (one) => one === path || (path === "camp.others" && isWithin(one, path)));
  const [key = "", inner] = path.split(".");
  const given = Object.keys(value).length > 0 ? value : undefined;
  const part = inner ? withKey({ sentries: 1, ...campIn(draft) }, inner, given) : given;
  return withKey(draft, key, part);
}

const shortest = (sentry: Sentry): unknown =>
  Object.keys(sentry).join() === "preset" ? sentry.preset : sentry;

/** Nobody acts who is not there, or twice in a moment, and slipping past has a moment of its own. */
function inKeeping(sentries: readonly Sentry[], party: readonly string[]): Sentry[] {
  // Those who have not yet acted in this moment.
  let free: string[] = [];
  return sentries.map(({ by, rule, together, past, ...own }, place) => {
    if (past) {
      free = [];
      return { ...own, past };
    }
    const isTogether = together && place > 0 && free.length > 0;
    if (!isTogether) free = [...party];
    const [who] = free.splice(Math.max(0, free.indexOf(by as string)), 1);
    return {
      ...own,
      ...(who !== party[0] && { by: who }),
      ...(rule && { rule }),
      ...(isTogether && { together }),
    };
  });
}

/**
 * One more in the party or among the sleepers, or another as the sentry at this place. A preset joins the cast as it
 * joins the raid, so that its figures can be changed. So does a copy of one of the party.
 */
export function withJoined(
  state: State,
  scene: Scene,
  choice: string,
  place: "party" | "others" | number,
): State {
  const side = place === "party" ? "attacker" : "target";
  const isMember = membersIn(state.draft, side).some(({ name }) => name === choice);
  let next = isMember ? withPoint(state, side, choice) : state;
  if (side === "attacker" || !isMember)
    next = withAdded(next, sceneOf(next, scene.catalogue), side, isMember ? undefined : choice);

  const name = String(next.point[side]);
  const now = sceneOf(next, scene.catalogue);
  const { party, sentries, others } = raidIn(now);
  if (place === "party") return withRaid(next, now, { party: [...party, name] });
  if (place !== "others")
    return withRaid(next, now, { sentries: sentries.with(place, { ...sentries[place], preset: name }) });
  const count = Object.hasOwn(others, name) ? Number(others[name]) : 0;
  return withRaid(next, now, { others: { ...others, [name]: count + 1 } });
}
