/** The cases of a grid repeat each other's figures. Keeping one of each saves two thirds of its memory. */
import { cached } from "../collections.js";
import type { Distribution } from "./figures.js";
import type { Estimate } from "./interval.js";
import type { Result } from "./results.js";

/** Gives a function that makes a new result share whatever is equal with those that it was given before. */
export function sharingFigures(): (result: Result) => Result {
  const shares = new Map<number, Estimate>();
  const damages = new Map<number, Distribution>();
  return (result) => {
    if (!result.applicable || result.method !== "exact") return result;
    const { rates, givenUnnoticed = {}, alarms, damage } = result;
    for (const record of [rates, givenUnnoticed, alarms] as Record<string, Estimate>[])
      for (const [name, share] of Object.entries(record)) record[name] = cached(shares, share.p, () => share);
    const known = cached(damages, damage.mean, () => damage);
    return isEqual(known, damage) ? Object.assign(result, { damage: known }) : result;
  };
}

function isEqual({ deviation, distribution }: Distribution, other: Distribution): boolean {
  const others = other.distribution;
  return (
    deviation === other.deviation &&
    distribution.length === others.length &&
    distribution.every(([value, share], place) => others[place]?.[0] === value && others[place][1] === share)
  );
}
