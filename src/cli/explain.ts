import { MOST_LINES_OF_A_FAILURE } from "../analysis/explain.js";
import { type ExplainSettings, explain } from "../api/explain.js";
import type { StoryLine } from "../dice/narrate/scripted.js";
import { RunError } from "../faults.js";
import { aside, code, heading, paragraph } from "../present/pages/blocks.js";
import { caveatsOf, pointWords } from "../present/words/describe.js";
import { ruleLabel } from "../present/words/names.js";
import { endingWords, storyText } from "../present/words/story.js";
import { show } from "./show.js";

export async function explainCommand(source: string, settings: ExplainSettings): Promise<void> {
  const lines: StoryLine[] = [];
  const explanation = await explain(source, { ...settings, lines }).catch(async (thrown) => {
    if (thrown instanceof RunError && lines.length > 0)
      await show([code(storyText(lines.slice(0, MOST_LINES_OF_A_FAILURE)))]);
    throw thrown;
  });

  const { scenario, case: one, faces } = explanation;
  const point = `At ${pointWords(scenario, one.at)}. --set chooses another point of the sweep.`;
  await show([
    heading(1, `${scenario.title}: ${ruleLabel(scenario, one.rule)}`),
    ...(scenario.sweeps.length > 0 ? [paragraph(point)] : []),
    ...caveatsOf(scenario, [one.rule]).map((caveat) => aside(caveat)),
    code(`Dice: ${faces.join(" ") || "none"}`),
    code(storyText(lines)),
    code(endingWords(explanation)),
  ]);
}
