/** The scenario's goals and claims, judged over all their sweep points as `check` and the report judge them. */
import { type ComponentChildren, h } from "preact";
import { useMemo } from "preact/hooks";
import { concerns, judge } from "../../analysis/judge.js";
import { VERDICT_WORDS } from "../../report/blocks.js";
import { countWords, criterionWords, figuresWords } from "../../report/verdicts.js";
import type { Scenario } from "../../scenario/types.js";
import { capitalised, listed } from "../../words.js";
import type { Lab } from "../work/lab.js";
import { answered } from "./parts.js";
import { AFTER_THE_FIGURES_MS, useAnswer } from "./use-answer.js";

export function GoalsCard({
  scenario,
  lab,
}: {
  readonly scenario: Scenario;
  readonly lab: Lab;
}): ComponentChildren {
  const { goals, claims } = scenario;
  const answer = useAnswer(
    useMemo(() => JSON.stringify(scenario.data), [scenario]),
    async (signal) => {
      const criteria = [...goals, ...claims];
      const cases = scenario.cases.filter((one) =>
        criteria.some((criterion) => concerns(criterion, scenario, one)),
      );
      const results = await lab.inBackground(scenario, cases, signal);
      return criteria.map((criterion) => {
        const judgement = judge(criterion, scenario, results);
        const { met, verdict } = judgement;
        const isGoal = goals.includes(criterion);
        return {
          tone: isGoal ? (met ? "supported" : "contradicted") : verdict,
          verdict: isGoal ? (met ? "Met" : "Not met") : VERDICT_WORDS[verdict],
          says: criterion.says ?? criterionWords(criterion, scenario),
          because: `${figuresWords(judgement, scenario)} ${countWords(judgement)}`,
        };
      });
    },
    AFTER_THE_FIGURES_MS,
  );

  const kinds = [...(goals.length > 0 ? ["goals"] : []), ...(claims.length > 0 ? ["claims"] : [])];
  return h(
    "section",
    { class: "card", "aria-labelledby": "goals" },
    h("h2", { id: "goals" }, capitalised(listed(kinds))),
    answered(answer, (judged) =>
      h(
        "ul",
        { class: "verdicts" },
        judged.map(({ tone, verdict, says, because }) =>
          h(
            "li",
            null,
            h("span", { class: `verdict ${tone}` }, verdict),
            ` ${says}`,
            h("p", { class: "remark" }, because),
          ),
        ),
      ),
    ),
  );
}
