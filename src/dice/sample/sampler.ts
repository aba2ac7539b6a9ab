/** The samplers, which draw every roll of every attempt. Their weights are counts. */
import type { Roller } from "../dice.js";
import { withBoundedCaches } from "../shared.js";
import { copied, type Link, type RollTrie } from "./roll-trie.js";
import type { DieByDieDice } from "./sampled.js";

/** Runs the rule for each attempt. */
export function samplerOn(dice: DieByDieDice): Pick<TrieSampler, "play"> {
  return {
    play: (roller, count, visit) =>
      sampling(dice, () => {
        for (let played = 0; played < count; played++) {
          dice.draws.begin();
          visit(roller(dice), 1);
        }
      }),
  };
}

function sampling<T>(dice: DieByDieDice, job: () => T): T {
  return dice.makesTables ? job() : withBoundedCaches(job);
}

/** Gives what `samplerOn` gives for the same draws, but runs the rule only where the rolls leave the trie. */
export class TrieSampler {
  private readonly roots = new Map<unknown, Link>();

  /** `dice` draw from the same tables as the trie, and may be changed for those of another stream. */
  constructor(
    private readonly trie: RollTrie,
    public dice: DieByDieDice,
  ) {}

  /** Plays a roller so many times. One result may be visited many times. */
  play<T>(roller: Roller<T>, count: number, visit: (result: T, count: number) => void): void {
    const { trie, dice } = this;
    const root = this.rootOf(roller);
    sampling(dice, () => {
      let counts = new Int32Array(0);
      for (let left = count; left > 0; ) {
        // `walk` refills the draws and grows the trie. `walkMany` does neither, and goes on for as long as it can.
        const from = trie.nodeOf(root);
        const leaf = trie.walk(from, dice.draws);
        if (counts.length < trie.leaves.length)
          counts = copied(counts, new Int32Array(2 * trie.leaves.length));
        left--;
        if (leaf < 0) {
          dice.draws.begin();
          visit(roller(dice), 1);
          continue;
        }
        (counts[leaf] as number)++;
        if (from > 0) left -= trie.walkMany(from, dice.draws, left, counts);
      }
      counts.forEach((reached, leaf) => {
        if (reached > 0) visit(trie.leaves[leaf] as T, reached);
      });
    });
  }

  /** One result. */
  once<T>(roller: Roller<T>): T {
    const { trie, dice } = this;
    const leaf = trie.walk(trie.nodeOf(this.rootOf(roller)), dice.draws);
    return leaf < 0 ? roller(dice) : (trie.leaves[leaf] as T);
  }

  private rootOf(roller: Roller<unknown>): Link {
    const known = this.roots.get(roller);
    if (known) return known;
    const root = this.trie.rootOf(roller);
    this.roots.set(roller, root);
    return root;
  }
}
