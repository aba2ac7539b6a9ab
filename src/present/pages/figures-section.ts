/** A scenario's figures in full, and how to check them. */
import type { Findings } from "../../analysis/findings.js";
import { hasTooManyMatchups } from "../../analysis/matchups.js";
import { wasSampled } from "../../analysis/results.js";
import { commandLine } from "../../command-line.js";
import { bundledNameOf } from "../../scenario/text/files.js";
import { counted } from "../../words.js";
import { notApplicableNotes, tableNotes } from "../words/method.js";
import { labelled } from "../words/names.js";
import { aside, type Block, code, heading, paragraph, table, webOnly } from "./blocks.js";
import { fightBlocks } from "./fight.js";
import type { Section } from "./links.js";
import { closeUps, ruleTables } from "./run.js";
import { byPoint } from "./tables.js";

const MOST_ROWS = { web: 600, markdown: 100 };

export function figureBlocks(findings: Findings): Block[] {
  const { scenario, results, quoted } = findings;
  const close = closeUps(findings);
  const quotesSolver = results.some(
    (result, place) => wasSampled(result) && !wasSampled(quoted.results[place]),
  );
  return [
    ...close.flatMap(({ where, results: here }) => [
      ...(where ? [heading(3, where)] : []),
      ...ruleTables(labelled(scenario, here)),
    ]),
    ...(close.length === 0 ? everyCase(findings) : []),
    ...[...notApplicableNotes(results, scenario), ...tableNotes(results)].map((note) => aside(note)),
    ...(quotesSolver
      ? [aside("The sentences and charts give the solver's exact figures, wherever it has them.")]
      : []),
    ...fightBlocks(findings, 3, (all) =>
      hasTooManyMatchups(scenario) || all.rows.length > MOST_ROWS.markdown ? [] : [table(all)],
    ),
  ];
}

function everyCase(findings: Findings): Block[] {
  const { length } = findings.results;
  const pointer = aside(`The report's spreadsheet, results.csv, has all ${counted(length, "case")}.`);
  if (length > MOST_ROWS.web) return [pointer];
  const all = table(byPoint(findings));
  return length > MOST_ROWS.markdown ? [webOnly(all), pointer] : [all];
}

export function checkingBlocks({ findings, flags }: Section): Block[] {
  const { scenario, crossCheck } = findings;
  const { compared, rolledCases, rolledAttempts } = crossCheck;
  const source = bundledNameOf(scenario.path) ?? scenario.file;
  const check = `As a check, ${counted(rolledAttempts, "attempt")} in ${counted(rolledCases, "case")} were rolled die by die, with no help from the solver. All ${compared} figures compared agree, within chance.`;
  return [
    ...(compared > 0 ? [paragraph(check)] : []),
    paragraph("This gives the same figures:"),
    code(commandLine(["run", source, ...scenario.flags, ...flags])),
  ];
}
