/** For the tests of intervals: the binomial distribution, so that coverage is summed and not sampled. */

/** Each count that is at all likely, with its chance. They are found by ratios, outwards from the mode. */
export function binomial(trials: number, p: number): [count: number, chance: number][] {
  const mode = Math.min(trials, Math.floor((trials + 1) * p));
  const odds = p / (1 - p);
  const terms: [number, number][] = [[mode, 1]];
  for (let [count, term] = [mode, 1]; count < trials && term > 1e-9; count++) {
    term *= ((trials - count) / (count + 1)) * odds;
    terms.push([count + 1, term]);
  }
  for (let [count, term] = [mode, 1]; count > 0 && term > 1e-9; count--) {
    term *= count / (trials - count + 1) / odds;
    terms.push([count - 1, term]);
  }
  const total = terms.reduce((sum, [, term]) => sum + term, 0);
  return terms.map(([count, term]) => [count, term / total]);
}

/** The chance that the interval covers the truth, given each possible interval with its chance. */
export function coverageOf(truth: number, intervals): number {
  return intervals.reduce(
    (sum, [{ low, high }, chance]) => (low <= truth && truth <= high ? sum + chance : sum),
    0,
  );
}
