import { expect, test } from "vitest";
import { auditOf } from "../../src/analysis/audit.js";
import { underOtherReadings } from "../../src/analysis/claims.js";
import { judge } from "../../src/analysis/judge.js";
import { mostMoving } from "../../src/analysis/questions.js";
import { exactly, studyOf } from "../support.js";

test("a reading that moves only the rule that a claim is set against still moves the claim", async () => {
  const { scenario, results } = await studyOf({
    system: "g",
    rulebook: `game g: title "G"
rule sure for g: killed(1)
rule chancy for g:
  reading faces = 5 or 4
  if d10 <= faces: killed(1)
  missed`,
    claims: { rule: "sure", versus: "chancy", rate: "killed", min: 1 },
  });
  const [claim] = scenario.claims;
  const others = underOtherReadings(claim, scenario, await auditOf(scenario, exactly, results));
  // From 5 faces in 10 to 4.
  expect(mostMoving(judge(claim, scenario, results), others)?.size).toBe(0.1);
});
