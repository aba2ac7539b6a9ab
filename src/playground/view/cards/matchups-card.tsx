/** Who can take down whom: the grid or, for many targets, its summary. */
import type { ComponentChildren } from "preact";
import { hasTooManyMatchups, matchupsIn } from "../../../analysis/matchups.js";
import { resultsOf, type Simulation } from "../../../analysis/results.js";
import { matchupMap, targetDots } from "../../../present/charts/matchups.js";
import { details, figure } from "../../../present/pages/blocks.js";
import { extremesBlocks, reachBlocks } from "../../../present/pages/matchups.js";
import { eachAgainstEach } from "../../model/state.js";
import { attemptAlone } from "../../work/calculator.js";
import { isLacking, LACKS_A_FIGURE } from "../../work/messages.js";
import { Worked } from "../answer.js";
import { blocksView } from "../blocks.js";
import { useEditor } from "../editor.js";
import { Card } from "../parts.js";

export function MatchupsCard(): ComponentChildren {
  const { scene } = useEditor();
  const work = async (simulation: Simulation): Promise<ComponentChildren> => {
    const scenario = eachAgainstEach(scene);
    const results = await resultsOf(scenario, scenario.cases.map(attemptAlone), simulation);
    if (results.length === 0) return undefined;
    if (results.some(isLacking)) return LACKS_A_FIGURE;
    const study = { scenario, results };
    const matchups = matchupsIn(study);
    if (!hasTooManyMatchups(scenario)) return blocksView([figure(matchupMap(study, matchups))]);
    return blocksView([
      ...reachBlocks(scenario, matchups),
      ...targetDots(study, matchups).map(figure),
      details("The easiest targets, and the hardest", extremesBlocks(scenario, matchups, 3)),
    ]);
  };
  return (
    <Card id="matchups" title="Each against each">
      <Worked inputs={[scene]} work={work} />
    </Card>
  );
}
