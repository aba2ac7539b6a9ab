import { dirname } from "node:path";
import { type CheckOutcome, gate, todayOf } from "../analysis/gate/gate.js";
import { InputError } from "../faults.js";
import {
  cameFrom,
  DEFAULT_BASELINE,
  followingMoves,
  nameInBaseline,
  readBaseline,
  readerForUpdate,
  updateBaseline,
} from "../files/baseline-file.js";
import { chartFiles } from "../files/chart-files.js";
import { checkPublishable, type Destination, publish } from "../files/publish.js";
import { checkFolder } from "../files/write-files.js";
import { chartsIn } from "../present/pages/blocks.js";
import { patchNotes } from "../present/pages/patch-notes.js";
import { NOTES_TITLE, playerNotes } from "../present/pages/player-notes.js";
import { drawAll } from "../present/render/draw.js";
import { toHtml } from "../present/render/html.js";
import { toMarkdown } from "../present/render/markdown.js";
import { listOf, type Sources, withSession } from "./session.js";
import type { Settings } from "./settings.js";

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
  const { baseline: file = DEFAULT_BASELINE, update = false, tolerance = 0, out } = settings;
  const everything = listOf(sources).length === 0;
  return withSession(sources, settings, async (session) => {
    checkUsage(settings);
    if (update) checkFolder(dirname(file));
    if (out !== undefined) checkPublishable(notesIn(out, settings), Object.values(NOTES));
    const names = session.scenarios.map((scenario) => nameInBaseline(scenario, file));
    // To name a folder is to name what was once in it too.
    const isAsked = (name: string): boolean =>
      everything ||
      names.includes(name) ||
      listOf(sources).some((source) => typeof source === "string" && cameFrom(source, name, file));

    const read = update ? readerForUpdate(file, everything) : () => readBaseline(file);
    const stored = followingMoves(read(), names, file);
    const scenarios = new Map(session.scenarios.map((scenario, place) => [names[place] as string, scenario]));
    const today = await todayOf(scenarios, session.solving);
    await session.endThreads();
    const asked = stored.filter((entry) => isAsked(entry.file));
    const outcome = {
      ...(await gate(asked, today, tolerance / 100, session.solving)),
      preview: isPreview(settings),
      updated: update ? file : undefined,
    };
    if (out !== undefined) await writeNotes(out, outcome, settings);
    if (update) {
      await updateBaseline(file, () => [
        ...followingMoves(read(), names, file).filter((entry) => !isAsked(entry.file)),
        ...today.baseline,
      ]);
    }
    return outcome;
  });
}

/** What `check --markdown` prints. */
export function patchNotesOf(outcome: CheckOutcome): string {
  return toMarkdown(patchNotes(outcome));
}

function isPreview({ set = [], sweep = [] }: Settings): boolean {
  return set.length + sweep.length > 0;
}

function checkUsage(settings: CheckSettings): void {
  const { update, tolerance = 0 } = settings;
  if (update && isPreview(settings)) {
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

function notesIn(folder: string, { onNote }: Settings): Destination {
  return { folder, writer: "check", subfolders: [CHART_FOLDER], onNote };
}

async function writeNotes(out: string, outcome: CheckOutcome, settings: Settings): Promise<void> {
  const blocks = playerNotes(outcome);
  const gallery = await drawAll(chartsIn(blocks), settings);
  const files = [
    { path: NOTES.markdown, content: toMarkdown(blocks, CHART_FOLDER) },
    { path: NOTES.page, content: toHtml(NOTES_TITLE, blocks, gallery) },
    ...chartFiles(gallery, CHART_FOLDER),
  ];
  publish(notesIn(out, settings), files);
}
