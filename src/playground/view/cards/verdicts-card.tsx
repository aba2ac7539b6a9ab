/** The scenario's goals or its claims, judged over all their sweep points as `check` and the report judge them. */
import type { ComponentChildren } from "preact";
import { concerns, type Judgement, judge } from "../../../analysis/judge.js";
import { isOfTheFight } from "../../../analysis/named-figure.js";
import { resultsOf, type Simulation } from "../../../analysis/results.js";
import { VERDICT_WORDS } from "../../../present/words/verdict-names.js";
import { evidenceWords, provisoWords, saysWords } from "../../../present/words/verdicts.js";
import { capitalised } from "../../../words.js";
import { withLabels } from "../../fault-words.js";
import { respelt } from "../../model/draft.js";
import { isEdited } from "../../model/state.js";
import { attemptAlone } from "../../work/calculator.js";
import { isLacking, LACKS_A_FIGURE } from "../../work/messages.js";
import { Worked } from "../answer.js";
import { useEditor } from "../editor.js";
import { Card } from "../parts.js";

export function VerdictsCard({ kind }: { readonly kind: "goals" | "claims" }): ComponentChildren {
  const { scene, state } = useEditor();
  const { scenario, setAside } = scene;
  const criteria = scenario[kind];
  const untested = setAside.flatMap((one) => {
    if (one.key !== kind) return [];
    const { says, rule } = respelt(one.written, ["says", "rule"]);
    const why = `${withLabels(one.cause, scenario)} Undo that change to have it judged.`;
    return verdictLine(["untested", "Set aside"], String(says ?? `One about ${rule}.`), why);
  });
  if (criteria.length + untested.length === 0) return undefined;

  const work = async (simulation: Simulation): Promise<ComponentChildren> => {
    const cases = scenario.cases.filter((one) => criteria.some((some) => concerns(some, scenario, one)));
    const needed = criteria.some(isOfTheFight) ? cases : cases.map(attemptAlone);
    const results = await resultsOf(scenario, needed, simulation);
    if (results.some(isLacking)) return LACKS_A_FIGURE;
    return criteria.map((criterion) => {
      const judged = judge(criterion, scenario, results);
      const badge = kind === "goals" ? goalBadge(judged) : [judged.verdict, VERDICT_WORDS[judged.verdict]];
      const says = `${provisoWords(judged)} ${saysWords(criterion, scenario)}`;
      return verdictLine(badge, says, evidenceWords(judged, scenario));
    });
  };
  return (
    <Card id={kind} title={capitalised(kind)}>
      {isEdited(state) && (
        <p class="aside">Judged with your changes, which their own words do not know of.</p>
      )}
      <Worked inputs={[scenario]} delayMs={300} work={work} />
      {untested}
    </Card>
  );
}

function goalBadge({ met, isTooClose }: Judgement): string[] {
  if (isTooClose) return ["untested", "Too close to call"];
  return met ? ["supported", "Met"] : ["contradicted", "Not met"];
}

function verdictLine([tone, word]: readonly string[], says: string, evidence: string): ComponentChildren {
  return (
    <div>
      <span class={`verdict ${tone}`}>{word}</span> {says}
      <p class="aside">{evidence}</p>
    </div>
  );
}
