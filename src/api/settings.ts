/** The settings that every command takes, and their limits. */
import { InputError } from "../faults.js";
import type { Progress } from "../simulation/simulator.js";
import { grouped } from "../words.js";

/** The flags that commands share, under the same names. */
export interface Settings {
  /** Sample this many attempts for each rule and sweep point. */
  readonly trials?: number;
  /** Solve every case, or fail and say why. */
  readonly exact?: boolean;
  readonly seed?: number;
  readonly workers?: number;
  /** Each as after `--set`: `"target.protection=3"`. */
  readonly set?: readonly string[];
  /** Each as after `--sweep`: `"attacker.level=1..4"`. */
  readonly sweep?: readonly string[];
  /** Files with rules of one's own: text in `.rules` files, or code, which is run. */
  readonly rules?: readonly string[];
  /** The seconds after which such a rule is taken never to return. */
  readonly patience?: number;
  readonly onProgress?: (progress: Progress) => void;
  /** Hears of things that are no error, but may be unexpected. */
  readonly onNote?: (note: string) => void;
}

/** The settings that are whole numbers, each with its least and its most. */
export const COUNTS = {
  trials: [1, 1e10],
  seed: [0, Number.MAX_SAFE_INTEGER],
  workers: [1, 256],
  patience: [1, 86_400],
} as const;

export function checkSettings(settings: Settings): void {
  const problems = Object.entries(COUNTS).flatMap(([name, [min, max]]) => {
    const value = settings[name as keyof typeof COUNTS];
    if (value === undefined || (Number.isInteger(value) && value >= min && value <= max)) return [];
    return {
      cause: value > max ? `--${name} ${value} is past the limit.` : `--${name} cannot be ${value}.`,
      remedy: `Give a whole number from ${min} to ${grouped(max)}${name === "trials" ? ", such as 2000000, 2e6 or 2M" : ""}.`,
    };
  });
  if (settings.exact && settings.trials !== undefined) {
    problems.push({ cause: "--exact solves, and --trials samples.", remedy: "Give one of the two." });
  }
  if (problems.length > 0) throw new InputError(...problems);
}
