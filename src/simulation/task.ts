/** A piece of work for one thread, and how it is done. Failures come back as data, which survives the trip. */
import { forgetShared, sizeOfShared } from "../dice/shared.js";
import { messageOf } from "../faults.js";
import { builtInRules, type Catalogue } from "../games/catalogue.js";
import { prepare } from "../scenario/prepare.js";
import { nameOf, otherRulesFor, ruleFor, withoutFight } from "../scenario/subject.js";
import type { Subject } from "../scenario/types.js";
import { MissingField, type Rule } from "../scene/rule.js";
import { planOnce, type Scene } from "../scene/scene.js";
import { addTally, type Tally } from "../scene/tally.js";
import { type CaseRunner, type Chunk, runnerOf, type Solving, userCodeRunnerOf } from "./case-runner.js";
import { type Found, failureInFight, findFailure } from "./search.js";
import { NeverReturns, type Watch } from "./user-code/checked-play.js";

/** Solve these subjects or, with chunks of one run, sample them. */
export interface Task {
  readonly subjects: readonly Subject[];
  readonly chunks?: readonly Chunk[];
  readonly withoutOpenFight?: boolean;
}

export interface Failure {
  readonly kind: "failed";
  readonly message: string;
  /** The file and line in a user's own rules. */
  readonly where?: string;
  /** The dice that bring it about. */
  readonly faces?: readonly number[];
  /** The seed of `explain` that rolls those dice, if one is known. */
  readonly seed?: number;
  /** It is the scenario's fault: it leaves this field out. */
  readonly missing?: string;
}

export type Reply =
  | Extract<Solving, { kind: "solved" }>
  | { readonly kind: "sampled"; readonly tally: Tally }
  | { readonly kind: "not applicable" | "too large"; readonly reason: string }
  | Failure;

/** The rules that a thread knows, and how it keeps watch on those that we did not write. */
export interface LoadedRules {
  readonly catalogue: Catalogue;
  readonly watch?: Watch;
  /** The place in a user's file that an error of this rule came from. */
  locate?(thrown: unknown, rule: Rule): string | undefined;
}

/** In steps, of about 4 kB each. Another game has no use for most of them. */
const MOST_SHARED = { inAGame: 8000, betweenGames: 1500 };
let lastGame: string | undefined;

/** The case that this thread sampled last. Its next chunk most likely follows, and finds its tables made. */
let lastSampled: { rule: Rule; key: string; runner: CaseRunner } | undefined;

export function perform(task: Task, loaded: LoadedRules): Reply[] {
  const replies: Reply[] = [];
  for (const subject of task.subjects) {
    const reply = performOne(subject, task, loaded);
    replies.push(reply);
    if (reply.kind === "failed") break;
  }
  return replies;
}

function performOne(subject: Subject, { chunks = [], withoutOpenFight }: Task, loaded: LoadedRules): Reply {
  const [chunk] = chunks;
  const rule = ruleFor(subject, loaded.catalogue);
  const { watch = (job) => job() } = loaded;
  const failed = ({ thrown, ...replay }: Partial<Found>): Reply => ({
    ...failureOf(thrown, rule, loaded),
    ...replay,
  });
  const name = chunk ? nameOf(subject) : "";
  const key = `${chunk?.trials} ${chunk?.dieByDie} ${name}`;
  let runner = lastSampled?.rule === rule && lastSampled.key === key ? lastSampled.runner : undefined;
  lastSampled = undefined;
  if (!runner && sizeOfShared() > MOST_SHARED[lastGame === rule.game.name ? "inAGame" : "betweenGames"])
    forgetShared();
  lastGame = rule.game.name;

  let scene: Scene | undefined;
  try {
    const others = otherRulesFor(subject, loaded.catalogue);
    const prepared = runner?.scene ?? prepare(rule, subject, others);
    if ("reason" in prepared) return { kind: "not applicable", reason: prepared.reason };
    scene = prepared;
    runner ??= [rule, ...others].every((one) => one.text || builtInRules.includes(one))
      ? runnerOf(scene)
      : userCodeRunnerOf(scene, prepare(rule, subject, others), watch);
    if (!chunk) {
      const solving = runner.solve(withoutOpenFight);
      return solving.kind === "endless"
        ? failed({ thrown: solving.thrown, faces: solving.faces, seed: solving.seed })
        : solving;
    }
    const streams = { plan: nameOf(withoutFight(subject, rule)), fight: name };
    const { sample } = runner;
    const tally = chunks.map((one) => sample(streams, one, withoutOpenFight)).reduce(addTally);
    lastSampled = { rule, key, runner };
    return { kind: "sampled", tally };
  } catch (thrown) {
    return failed((scene && !(thrown instanceof NeverReturns) && replayOf(scene, watch)) || { thrown });
  }
}

/** A failure is worth reporting even if the search for its dice takes too long. */
function replayOf(scene: Scene, watch: Watch): Found | undefined {
  try {
    return watch(() => findFailure(planOnce(scene)) ?? failureInFight(scene));
  } catch {
    return undefined;
  }
}

export function failureOf(thrown: unknown, rule: Rule, { locate }: LoadedRules): Failure {
  const missing = thrown instanceof MissingField ? thrown.path : undefined;
  const where = thrown instanceof Error && "where" in thrown ? String(thrown.where) : locate?.(thrown, rule);
  return { kind: "failed", message: complaintOf(thrown), where, missing };
}

/** What a rule threw, with its imports called as its author calls them, and not as the bundle does. */
export function complaintOf(thrown: unknown): string {
  return messageOf(thrown)
    .replace(/\(0 , (import_[\w.]+)\)/g, "$1")
    .replace(/\bimport_\w+\./g, "")
    .replace(/\.$/, "");
}
