import { availableParallelism } from "node:os";
import { dirname } from "node:path";
import { type Baseline, baselineOf } from "../analysis/baseline.js";
import { compare, countSampled, differs } from "../analysis/compare.js";
import { judge } from "../analysis/judge.js";
import type { Study } from "../analysis/results.js";
import { InputError } from "../faults.js";
import { chartsIn, heading } from "../report/blocks.js";
import { chartFiles, drawAll } from "../report/draw.js";
import { toHtml } from "../report/html.js";
import { toMarkdown } from "../report/markdown.js";
import { type CheckOutcome, type FileCheck, patchNotes } from "../report/patch-notes.js";
import { checkFolder, checkReplaceable, publish } from "../report/write-files.js";
import {
  baselineToUpdate,
  DEFAULT_BASELINE,
  followingMoves,
  nameInBaseline,
  readBaseline,
  writeBaseline,
} from "./baseline-file.js";
import { listOf, type Settings, type Sources, withSession } from "./session.js";

export interface CheckSettings extends Settings {
  /** `reports/baseline.json` by default. */
  readonly baseline?: string;
  /** Write today's figures to the baseline. The outcome then says what was accepted. */
  readonly update?: boolean;
  /** In percentage points; for mean damage, in percent of it. */
  readonly tolerance?: number;
  /** A folder for the patch notes, with before-and-after charts. */
  readonly out?: string;
}

const NOTES = { markdown: "patch-notes.md", page: "patch-notes.html" };
/** Not `charts`, so that the notes can share a folder with a report. */
const CHART_FOLDER = "patch-charts";

/** The regression gate. Scenarios that are named are compared or updated alone. */
export function check(sources: Sources = [], settings: CheckSettings = {}): Promise<CheckOutcome> {
  const { baseline: file = DEFAULT_BASELINE, update = false, out } = settings;
  const everything = listOf(sources).length === 0;
  return withSession(sources, settings, async (session) => {
    checkUsage(settings);
    if (update) checkFolder(dirname(file));
    if (out !== undefined) checkReplaceable(out, Object.values(NOTES));
    const names = session.scenarios.map((scenario) => nameInBaseline(scenario, file));
    const stored = followingMoves(
      update ? baselineToUpdate(file, everything) : readBaseline(file),
      names,
      file,
    );

    const studies = await session.solve();
    const today = studies.flatMap((study, index) => baselineOf(names[index] as string, study));
    const isOurs = ({ file: name }: Baseline[number]): boolean => everything || names.includes(name);
    const outcome = outcomeOf(stored.filter(isOurs), today, studies, names, settings);

    if (out !== undefined) await writeNotes(out, outcome, settings);
    if (update) writeBaseline(file, [...stored.filter((entry) => !isOurs(entry)), ...today]);
    return outcome;
  });
}

/** What `check --markdown` prints. */
export function patchNotesOf(outcome: CheckOutcome): string {
  return toMarkdown(patchNotes(outcome));
}

function checkUsage({ update, set = [], sweep = [], tolerance = 0 }: CheckSettings): void {
  if (update && set.length + sweep.length > 0) {
    const cause = "--update cannot go with --set or --sweep: the baseline would no longer match the files.";
    throw new InputError({ cause, remedy: "Put the change into the scenario, then update." });
  }
  if (!(tolerance >= 0 && tolerance <= 100)) {
    throw new InputError({
      cause: "That tolerance is not possible.",
      remedy: "Give percentage points from 0 to 100, such as 0.5.",
    });
  }
}

function outcomeOf(
  stored: Baseline,
  today: Baseline,
  studies: readonly Study[],
  names: readonly string[],
  settings: CheckSettings,
): CheckOutcome {
  const strictness = {
    tolerance: (settings.tolerance ?? 0) / 100,
    comparisons: countSampled(stored) + countSampled(today),
  };
  const files = [...new Set([...names, ...stored.map(({ file }) => file)])].map((name, index): FileCheck => {
    const study = studies[index];
    const [before = [], now = []] = [stored, today].map((baseline) =>
      baseline.filter(({ file }) => file === name),
    );
    const goals = study?.scenario.goals.map((goal) => judge(goal, study.scenario, study.results)) ?? [];
    return {
      ...compare(before, now, strictness, study?.scenario),
      file: study?.scenario.file ?? name,
      scenario: study?.scenario,
      goals,
    };
  });
  const cases = today.flatMap((entry) => entry.cases);
  return {
    passed: files.every((file) => !differs(file) && file.goals.every(({ met }) => met)),
    files,
    cases: cases.length,
    sampledCases: cases.filter((one) => "sampled" in one).length,
    preview: (settings.set?.length ?? 0) > 0,
  };
}

async function writeNotes(
  out: string,
  outcome: CheckOutcome,
  { workers = availableParallelism(), onProgress }: Settings,
): Promise<void> {
  const blocks = [heading(1, "Patch notes"), ...patchNotes(outcome, true)];
  const gallery = await drawAll(chartsIn(blocks), workers, onProgress);
  const files = [
    { path: NOTES.markdown, content: toMarkdown(blocks, CHART_FOLDER) },
    { path: NOTES.page, content: toHtml("Patch notes", blocks, gallery, CHART_FOLDER) },
    ...chartFiles(gallery, CHART_FOLDER),
  ];
  publish(out, files, CHART_FOLDER);
}
