/** A scenario's figures in full, what they leave out, and how they were checked. */
import type { Findings } from "../../analysis/findings.js";
import { commandLine } from "../../command-line.js";
import { bundledNameOf } from "../../scenario/text/files.js";
import type { Scenario } from "../../scenario/types.js";
import type { Game } from "../../scene/rule.js";
import { counted } from "../../words.js";
import { crossCheckWords, notApplicableNotes, tableNotes } from "../words/method.js";
import { aside, asides, type Block, blocksOf, code, list, table, titled, webOnly } from "./blocks.js";
import type { Section } from "./links.js";
import { closeUpBlocks, withFight } from "./run.js";
import { byPoint } from "./tables.js";

const MOST_ROWS = { web: 600, markdown: 100 };

export function figureBlocks({ quoted }: Findings): Block[] {
  const { length } = quoted.results;
  const everyCase = (): Block[] => {
    const all = length <= MOST_ROWS.web && table(byPoint(quoted, "full"));
    const pointer = aside(`The report's spreadsheet, results.csv, has all ${counted(length, "case")}.`);
    return blocksOf(length > MOST_ROWS.markdown ? [all && webOnly(all), pointer] : all);
  };
  const close = closeUpBlocks(quoted, 3);
  return blocksOf(
    withFight(quoted, 3, close.length > 0 ? close : everyCase(), MOST_ROWS.markdown),
    asides(notApplicableNotes(quoted), tableNotes(quoted.results)),
  );
}

export function commandFor(command: string, scenario: Scenario, flags: readonly string[] = []): Block {
  return code(
    commandLine([command, bundledNameOf(scenario.path) ?? scenario.file, ...scenario.flags, ...flags]),
  );
}

export function checkingBlocks({ findings, flags }: Section): Block[] {
  return blocksOf("This gives the same figures:", commandFor("run", findings.scenario, flags));
}

/** How far the figures can be trusted. It ends a scenario's page and its post, and is never folded. */
export function limitBlocks(findings: Findings): Block[] {
  return blocksOf(omissionBlocks(findings.scenario.game, 2), asides(crossCheckWords([findings])));
}

export function omissionBlocks({ notModelled = [] }: Game, level: 2 | 4): Block[] {
  return titled(level, "Not modelled", list(notModelled.map(({ what }) => what)));
}
