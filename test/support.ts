/** What many tests need: a scenario's exact figures, one attempt on given dice, and the built command. */
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { explainCase } from "../src/analysis/explain.js";
import { todayOf } from "../src/analysis/gate/gate.js";
import { studiesOf } from "../src/analysis/results.js";
import { builtInRules } from "../src/games/catalogue.js";
import { packagePath } from "../src/package-path.js";
import { readScenarios } from "../src/scenario/read/read-scenarios.js";
import { parseScenarioText } from "../src/scenario/text/document.js";
import { simulatorOn } from "../src/simulation/simulator.js";
import { perform } from "../src/simulation/task.js";

const loaded = { catalogue: builtInRules };
export const MAIN = packagePath("dist/cli/main.js");

/** Runs cases in this thread, on the source. */
export const simulate = simulatorOn({
  lanes: 1,
  ruleFiles: [],
  perform: async (task) => perform(task, loaded),
});
export const exactly = { simulate, plan: { method: "exact", trials: 1, seed: 1 } } as const;

/** A scenario from its data, or from its YAML text. */
export function scenarioOf(source, settings = {}) {
  const document =
    typeof source === "string" ? parseScenarioText(source, "test.yaml") : { file: "test.yaml", data: source };
  return readScenarios([document], settings)[0];
}

export async function studyOf(source, settings = {}) {
  return (await studiesOf([scenarioOf(source, settings)], simulate, () => exactly.plan))[0];
}

/** The exact result of the scenario's first rule. */
export async function solved(source, settings = {}) {
  return (await studyOf(source, settings)).results[0];
}

/** One attempt under the scenario's first rule, on exactly these faces. */
export function played(source, faces) {
  const { result, lines } = explainCase(scenarioOf(source).cases[0], { faces, seed: 1 }, loaded);
  const { ending, damage, wakesAfter, measures = {} } = result;
  return {
    outcome: ending.outcome,
    alarm: ending.alarm,
    damage,
    wakesAfter,
    measures,
    story: lines.map(({ text }) => text).join("\n"),
  };
}

/** A folder with these files, which is removed after the test. */
export function folderWith(files = {}) {
  const folder = sharedFolderWith(files);
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The same for several tests, which must remove it. */
export function sharedFolderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "sneakbench-"));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** Runs the built command in a folder. */
export function sneakbench(folder, ...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [MAIN, ...args], {
    cwd: folder,
    encoding: "utf8",
    maxBuffer: 1 << 28,
  });
  return { status, stdout, stderr };
}

/** What `check` keeps of a scenario, which goes by the name "a". */
export function today(source, settings = {}, simulation = exactly) {
  return todayOf(new Map([["a", scenarioOf(source, settings)]]), simulation);
}
