/** Caches the second halves of split rounds: for each number that was rolled, the target that it led to. */
import { cached } from "../../collections.js";
import { Distinct } from "../distinct.js";
import type { SplitRound } from "../loop.js";
import { countAsShared } from "../shared.js";
import { effort, withoutEffort } from "./effort.js";
import type { Replay } from "./replay.js";

/** With the effort that finding it took, which each case is charged again. */
interface Shortcut {
  readonly target: number;
  readonly spent: number;
}

/** Forty take about as much memory as a step. */
const SIZE = { ofEach: 1 / 40, most: 100_000 };

/** Those of one family of loops. */
export class Shortcuts<State> {
  /** States with a gap where their number goes. */
  private readonly awaiting = new Distinct<State>();
  /** By the index of such a state, by the version of its round, and then by the number. */
  private readonly known: Map<object, Map<number, Shortcut>>[] = [];
  private size = 0;

  /** The whole round, as a roller of targets. `targetAfter` plays a round that is not split. */
  rollerOf(
    { roll, stateWith }: SplitRound<State>,
    versionAt: (state: State) => object | undefined,
    targetAfter: (state: State) => number,
  ): (dice: Replay) => number {
    const state = stateWith(undefined);
    const shortcuts = withoutEffort(() => this.from(state, versionAt(state)));
    return (dice) => {
      const number = roll();
      const known = shortcuts?.get(number);
      if (known) {
        effort.spent += known.spent;
        return known.target;
      }
      const [rollsBefore, spentBefore] = [dice.rolls, effort.spent];
      const target = targetAfter(stateWith(number));
      if (shortcuts && dice.rolls === rollsBefore && this.takeRoom())
        shortcuts.set(number, { target, spent: effort.spent - spentBefore });
      return target;
    };
  }

  private from(state: State, version: object | undefined): Map<number, Shortcut> | undefined {
    const index = this.awaiting.indexOf(state, this.size < SIZE.most);
    if (index < 0 || !version) return undefined;
    this.known[index] ??= new Map();
    const byVersion = this.known[index];
    return byVersion.has(version) || this.takeRoom(10)
      ? cached(byVersion, version, () => new Map())
      : undefined;
  }

  /** Gives whether there was any. A new list takes as much as ten shortcuts. */
  private takeRoom(size = 1): boolean {
    if (this.size >= SIZE.most) return false;
    this.size += size;
    countAsShared(size * SIZE.ofEach);
    return true;
  }
}
