/** What `weigh --json` prints. */
import { isSampled } from "../../analysis/interval.js";
import { isTooClose, type WeighedMove, type Weighing } from "../../analysis/weigh.js";
import type { Shown } from "../../scenario/types.js";

interface MoveOutput {
  /** Absent where a sweep gives the cases different values to start from. */
  readonly value?: Shown;
  readonly step?: number;
  readonly figure?: number;
  readonly change?: number;
  /** Half the width of a sampled change's 95% interval. */
  readonly margin?: number;
  readonly stopsApplying?: number;
  readonly reason?: string;
}

export interface WeighOutput {
  readonly format: 1;
  readonly weights: readonly {
    readonly scenario: string;
    readonly rule: string;
    readonly rate?: string;
    readonly mean?: string;
    readonly given?: "unnoticed";
    readonly figure?: number;
    readonly reason?: string;
    readonly things: readonly {
      readonly path: string;
      readonly tooClose?: true;
      readonly moves: readonly MoveOutput[];
    }[];
  }[];
}

export function weighOutput(all: readonly Weighing[]): WeighOutput {
  const weights = all.map(({ scenario, rule, name, figure, reason, things }) => ({
    scenario: scenario.title,
    rule,
    ...(name.mean ? { mean: name.mean.name } : { rate: name.rate }),
    ...(name.givenUnnoticed && { given: "unnoticed" as const }),
    ...(figure ? { figure: figure.p } : { reason }),
    things: things.map((thing) => ({
      path: thing.pathToSet,
      ...(isTooClose(thing) && { tooClose: true as const }),
      moves: thing.moves.map(moveOutput),
    })),
  }));
  return { format: 1, weights };
}

function moveOutput({ move, value, figure, change, stopsApplying, reason }: WeighedMove): MoveOutput {
  return {
    ...(value !== undefined && { value }),
    ...("steps" in move && { step: move.steps }),
    ...(figure ? { figure: figure.p } : { reason }),
    ...(change && { change: change.p }),
    ...(change && isSampled(change) && { margin: (change.high - change.low) / 2 }),
    ...(figure && stopsApplying > 0 && { stopsApplying }),
  };
}
