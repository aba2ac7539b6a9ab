import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { findingsOf } from "../../src/analysis/findings.js";
import { builtInRules } from "../../src/games/catalogue.js";
import { exactly, studyOf } from "../support.js";
import { SENTRY } from "./sentry.js";

test("no work goes on once a failure is thrown, since the pool is then closed", async () => {
  const studies = [await studyOf(SENTRY), await studyOf(SENTRY)];
  let [calls, underWay] = [0, 0];
  const simulate = async (...args) => {
    if (++calls === 1) throw new Error("The first scenario fails.");
    underWay++;
    await setTimeout(1);
    await exactly.simulate(...args);
    underWay--;
  };
  const findings = findingsOf(studies, { ...exactly, simulate }, { catalogue: builtInRules });
  await expect(findings).rejects.toThrow("The first scenario fails.");
  expect(underWay).toBe(0);
});
