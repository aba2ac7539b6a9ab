/** Solves or samples one scene. A rule written as code by a user is checked first, and watched. */
import { unrepeatable } from "../dice/dice.js";
import { Solver, TooLarge } from "../dice/solve/exact.js";
import type { FightTally } from "../scene/fight-tally.js";
import type { NotApplicable } from "../scene/rule.js";
import { planOnce, type Scene } from "../scene/scene.js";
import { emptyTally, type Tally } from "../scene/tally.js";
import { withExactMeans } from "./exact-means.js";
import { cachedOpenFight, OPEN_FIGHT_STREAM } from "./open-fight.js";
import { sampledFight, sampledPlan } from "./sample-scene.js";
import {
  type Chunk,
  dieByDie,
  remembering,
  type Sampled,
  type Sampling,
  streamFor,
  withTables,
} from "./sampling.js";
import { type Found, failureBySeed, failureFrom } from "./search.js";
import { solveFight } from "./solve-fight.js";
import { solvePlan } from "./solve-plan.js";
import { checkUserCode, sampleUserCode, solveUserCode, type Watch } from "./user-code/checked-play.js";

export type { Chunk };

export type Solving =
  | {
      readonly kind: "solved";
      readonly tally: Tally;
      readonly meanDice: number;
      /** Why its fight is left to be sampled. */
      readonly largeFight?: string;
    }
  | { readonly kind: "too large"; readonly reason: string }
  | ({ readonly kind: "endless" } & Found);

/** The names of a case's random streams. The plan's is the same with a fight and without. */
export type Streams = Readonly<Record<"plan" | "fight", string>>;

export interface CaseRunner {
  readonly scene: Scene;
  solve(withoutOpenFight?: boolean): Solving;
  /** All of one runner's chunks belong to the same run. */
  sample(streams: Streams, chunk: Chunk, withoutOpenFight?: boolean): Tally;
}

/** Gives the tally of one chunk from the stream of this name. It keeps its tables for the next chunk. */
type ChunkSampler = (stream: string, chunk: Chunk) => Tally;

const HOW_TO_SOLVE = "To be solved, a loop must be written with repeatUntil, and a sub-roll with defineStep";

export function runnerOf(scene: Scene): CaseRunner {
  return {
    scene,
    solve: (withoutOpenFight) => withFightsSolved(scene, solveWith(scene, new Solver()), withoutOpenFight),
    sample: samplerOfScene(scene, chunkSamplerOf),
  };
}

/** `twin` is the same case, prepared a second time. The code is run for every attempt, so that any hidden state shows. */
export function userCodeRunnerOf(scene: Scene, twin: Scene | NotApplicable, watch: Watch): CaseRunner {
  if ("reason" in twin) throw unrepeatable();
  checkUserCode(planOnce(scene), planOnce(twin), watch);
  const watchedSamplerOf = (sampled: Sampled): ChunkSampler => {
    let known: Sampling | undefined;
    return (stream, chunk) => {
      const sampling = known ?? (chunk.dieByDie ? dieByDie : watch(() => withTables(sampled, chunk.trials)));
      known = sampling;
      return sampleUserCode(sampled, () => sampling(streamFor(stream, chunk)), chunk.size, watch);
    };
  };
  return {
    scene,
    solve(withoutOpenFight) {
      const solving = solveUserCode(planOnce(scene), (solver) => solveWith(scene, solver), watch);
      return solving.kind === "too large"
        ? { ...solving, reason: `${solving.reason}. ${HOW_TO_SOLVE}` }
        : withFightsSolved(scene, solving, withoutOpenFight);
    },
    sample: samplerOfScene(scene, watchedSamplerOf),
  };
}

function chunkSamplerOf(sampled: Sampled): ChunkSampler {
  let sampling: Sampling | undefined;
  return (stream, chunk) => {
    sampling ??= chunk.dieByDie ? dieByDie : remembering(sampled, chunk.trials);
    return sampled(sampling(streamFor(stream, chunk)), chunk.size);
  };
}

function samplerOfScene(scene: Scene, samplerOf: typeof chunkSamplerOf): CaseRunner["sample"] {
  const { withFight, noFight } = scene;
  const plan = samplerOf(sampledPlan(scene));
  let [after, open]: (ChunkSampler | undefined)[] = [];
  return (streams, chunk, withoutOpenFight) => {
    const tally = chunk.onlyFight ? emptyTally() : plan(streams.plan, chunk);
    if (!withFight) return { ...tally, noFight };
    after ??= samplerOf(sampledFight(withFight.fight, withFight.plan, chunk));
    const { fight } = after(streams.fight, chunk);
    if (withoutOpenFight) return { ...tally, fight };
    const openFight = cachedOpenFight(withFight.fight, chunk, () => {
      open ??= chunkSamplerOf(sampledFight(withFight.fight, undefined, chunk));
      return open(OPEN_FIGHT_STREAM, chunk).fight as FightTally;
    });
    return { ...tally, fight, openFight };
  };
}

function withFightsSolved(
  { withFight, noFight }: Scene,
  solving: Solving,
  withoutOpenFight = false,
): Solving {
  if (solving.kind !== "solved") return solving;
  if (!withFight) return { ...solving, tally: { ...solving.tally, noFight } };
  const { plan, fight } = withFight;
  try {
    const openFight = withoutOpenFight
      ? undefined
      : cachedOpenFight(fight, undefined, () => solveFight(fight));
    return { ...solving, tally: { ...solving.tally, fight: solveFight(fight, plan), openFight } };
  } catch (thrown) {
    if (!(thrown instanceof TooLarge)) throw thrown;
    return {
      ...solving,
      largeFight: new TooLarge("the fight has too many ways to go", thrown.culprit).message,
    };
  }
}

function solveWith(scene: Scene, solver: Solver): Solving {
  try {
    const tally = withExactMeans(solver, () => solvePlan(scene, solver));
    return { kind: "solved", tally, meanDice: solver.meanDice };
  } catch (thrown) {
    if (!(thrown instanceof TooLarge)) throw thrown;
    // The solver may have given up inside a loop that never ends. Playing on from there tells.
    const found = failureFrom(planOnce(scene), solver.faces());
    return found
      ? { kind: "endless", ...(failureBySeed(planOnce(scene)) ?? found) }
      : { kind: "too large", reason: thrown.message };
  }
}
