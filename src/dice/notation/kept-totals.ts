/**
 * The total of the best few of many like dice, by dynamic programming.
 *
 * Take a die's values from best to worst, and for each ask how many of the remaining dice show it. The state is
 * how many dice are placed and their total, and it is final once enough are placed to keep.
 * `20d6kh10` takes a few thousand multiplications.
 */
import { type Calculation, type Faces, WORK } from "../solve/solution.js";
import type { Step } from "../step.js";
import { type DieValue, valuesOf } from "./one-die.js";
import type { Kept } from "./term.js";

const WORK_OF_A_MULTIPLICATION = 4;

/** Dice that show the same value, after those placed before them. */
interface Run {
  readonly faces: Faces;
  readonly dice: number;
  readonly before: Run | undefined;
}

interface State {
  weight: number;
  readonly last: Run | undefined;
}

export function keptTotals(die: Step<number>, rolled: number, { end, count }: Kept): Calculation<number> {
  return ({ solve, spend }) => {
    const one = solve(die);
    const bestFirst = end === "highest" ? valuesOf(one) : valuesOf(one).reverse();
    const totals = finalStates(bestFirst, rolled, count, spend);
    spend(totals.size * (WORK.newResult + WORK.keptRoll * rolled));
    return {
      results: [...totals.keys()],
      chances: [...totals.values()].map(({ weight }) => weight),
      witnesses: [...totals.values()].map(({ last }) => facesIn(last)),
      leftOut: rolled * one.leftOut,
      meanDice: rolled * one.meanDice,
    };
  };
}

/** By their total. `spend` is told of the work as it is done, and may throw to end it. */
function finalStates(
  bestFirst: readonly DieValue[],
  rolled: number,
  kept: number,
  spend: (work: number) => void,
): Map<number, State> {
  const { faces } = bestFirst[0] as DieValue;
  if (kept === 0) return new Map([[0, { weight: 1, last: { faces, dice: rolled, before: undefined } }]]);
  // By the number of dice placed, then by their total. The last holds the final states.
  const states = Array.from({ length: kept + 1 }, () => new Map<number, State>());
  const statesWith = (placed: number) => states[placed] as Map<number, State>;
  statesWith(0).set(0, { weight: 1, last: undefined });

  for (const [index, shown] of bestFirst.entries()) {
    const worse = bestFirst.slice(index + 1).reduce((total, { chance }) => total + chance, 0);
    // Downwards, so that a state made with this value is not given more of it.
    for (let placed = kept - 1; placed >= 0; placed--) {
      const [free, wanted] = [rolled - placed, kept - placed];
      const weights = weightsOfRuns(free, wanted, shown.chance, worse);
      spend(WORK_OF_A_MULTIPLICATION * (free + wanted * statesWith(placed).size));
      for (const [total, { weight, last }] of statesWith(placed)) {
        for (let dice = 1; dice <= wanted; dice++) {
          const more = weight * (weights[dice] as number);
          const [next, nextTotal] = [statesWith(placed + dice), total + dice * shown.value];
          const known = next.get(nextTotal);
          if (known) known.weight += more;
          else if (more > 0) {
            const run = { faces: shown.faces, dice: dice < wanted ? dice : free, before: last };
            next.set(nextTotal, { weight: more, last: run });
          }
        }
      }
    }
  }
  return statesWith(kept);
}

/**
 * For each count below `wanted`, the weight of just that many of the free dice showing a value. At `wanted`, the
 * chance that at least so many show it and the others show worse.
 */
function weightsOfRuns(free: number, wanted: number, chance: number, worse: number): number[] {
  const weights: number[] = Array(wanted + 1).fill(0);
  let [weight, ending] = [1, 0];
  for (let dice = 1; dice <= free; dice++) {
    weight *= (chance * (free - dice + 1)) / dice;
    if (dice < wanted) weights[dice] = weight;
    else ending += weight * worse ** (free - dice);
  }
  weights[wanted] = ending;
  return weights;
}

function facesIn(run: Run | undefined): Faces[] {
  return run ? [...facesIn(run.before), ...Array(run.dice).fill(run.faces)] : [];
}
