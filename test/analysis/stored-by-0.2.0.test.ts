/** What release 0.2.0 wrote and read, in test/fixtures/release-0.2.0. Never rewrite those files: users have their like. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { todayOf } from "../../src/analysis/gate/gate.js";
import { resultsOf } from "../../src/analysis/results.js";
import { builtInRules } from "../../src/games/catalogue.js";
import { check, patchNotesOf, run } from "../../src/index.js";
import { packagePath } from "../../src/package-path.js";
import { stateIn } from "../../src/playground/model/sharing/link.js";
import { sceneOf } from "../../src/playground/model/state.js";
import { exactly } from "../support.js";

const FIXTURES = packagePath("test/fixtures/release-0.2.0");
const stored = (file) => JSON.parse(readFileSync(join(FIXTURES, file), "utf8"));
const BASELINE = "unchanged/baseline.json";
const entries = stored(BASELINE).rules;

/** Those whose figures have been corrected since, with the corrections' titles. */
const CORRECTED = {
  "savage-worlds.yaml": ["an Incapacitated Extra may live"],
  "cast-semicolons.yaml": ["botches", "the free blow"],
  "fight-dark-eye.yaml": ["reach", "botches", "the free blow"],
  "fight-dark-eye-turned.yaml": ["reach", "botches", "the free blow"],
  "fight-dnd5e.yaml": ["an assassin must win initiative", "an assassin's advantage"],
  "fight-dnd5e-turned.yaml": ["a monster that attacks rolls its hit dice"],
  "fight-old-school-turned.yaml": ["a monster that attacks rolls its hit dice"],
};

/** Each case with its figures, which a later release may add to. */
function figuresOf(someEntries) {
  const closely = ([name, value]) => [name, typeof value === "number" ? expect.closeTo(value, 7) : value];
  return someEntries.map(({ rule, cases }) => ({
    rule,
    cases: cases.map(({ settings, ...figures }) => Object.fromEntries(Object.entries(figures).map(closely))),
  }));
}

test.each([...new Set(entries.map(({ file }) => file))])(
  "%s passes its baseline, or has its corrections named",
  async (file) => {
    const outcome = await check(join(FIXTURES, "unchanged", file), {
      baseline: join(FIXTURES, BASELINE),
      workers: 1,
    });
    const notes = patchNotesOf(outcome);
    expect(outcome.files).toMatchObject([{ causes: [], edits: [] }]);
    expect(outcome.files[0].corrections).toHaveLength(CORRECTED[file]?.length ?? 0);
    for (const words of CORRECTED[file] ?? ["Nothing changed in"]) expect(notes).toContain(words);
  },
);

test.each(Object.entries(stored("measures.json")))("%s has the same measures", async (file, wanted) => {
  const { results } = await run(join(FIXTURES, "unchanged", file), { exact: true, workers: 1 });
  const means = results.map(({ measures = {} }) =>
    Object.fromEntries(Object.entries(measures).map(([name, { mean }]) => [name, expect.closeTo(mean, 9)])),
  );
  expect(wanted).toEqual(means);
});

test.each(Object.entries(stored("links.json")))("a link to %s opens whole", async (file, fragment) => {
  const state = stateIn(fragment, [], builtInRules);
  const { scenario, setAside } = sceneOf(state, builtInRules);
  if (CORRECTED[file]) {
    const { results } = await run(join(FIXTURES, "unchanged", file), { exact: true, workers: 1 });
    const linked = await resultsOf(scenario, scenario.cases, exactly);
    expect(linked).toMatchObject(results.map(({ rates, fight }) => ({ rates, fight })));
  } else {
    const { baseline } = await todayOf(new Map([[file, scenario]]), exactly);
    expect(baseline).toMatchObject(figuresOf(entries.filter((entry) => entry.file === file)));
  }
  expect(setAside).toEqual([]);
  expect(state).toMatchObject({
    rate: "killed",
    roll: { seed: 7 },
    pinned: { draft: state.draft },
    hidden: scenario.entries.slice(1, 2).map(({ name }) => name),
    ...(state.draft.rulebook && { writing: { index: 0 } }),
  });
});
