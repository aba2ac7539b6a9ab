/** What every command starts with: its rules loaded, its scenarios read, and a pool that is closed afterwards. */
import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { resolve } from "node:path";
import { type Simulation, type Study, studiesOf, withSolved } from "../analysis/results.js";
import { InputError } from "../faults.js";
import { readScenarios } from "../scenario/read/read-scenarios.js";
import { readTextFile } from "../scenario/text/disk.js";
import { bundledNames, LOCAL_FOLDER, readDocuments, type ScenarioSource } from "../scenario/text/files.js";
import type { Scenario } from "../scenario/types.js";
import { openPool } from "../simulation/pool.js";
import type { RuleFile } from "../simulation/rule-files.js";
import {
  DEFAULT_PATIENCE,
  DEFAULT_RAID_TRIALS,
  DEFAULT_SEED,
  DEFAULT_TRIALS,
  type Plan,
  simulatorOn,
} from "../simulation/simulator.js";
import type { LoadedRules } from "../simulation/task.js";
import { bundleRuleFile } from "../simulation/user-code/bundle.js";
import { loadRuleFiles, type RuleFileSettings } from "../simulation/user-code/load.js";
import { checkSettings, type Settings } from "./settings.js";

/** One scenario or several. With none, `./scenarios` is used. */
export type Sources = ScenarioSource | readonly ScenarioSource[];

export interface Session {
  readonly scenarios: readonly Scenario[];
  readonly loaded: LoadedRules;
  readonly ruleFiles: readonly RuleFile[];
  /** Solves what it can and samples the rest, unless the settings say otherwise. */
  readonly solving: Simulation;
  /** The same, even under `trials`, which then sizes only the samples of what cannot be solved. */
  readonly judging: Simulation;
  /** Samples plain scenarios and solves sweeps, unless the settings say otherwise. */
  study(purpose?: "figures" | "sentences"): Promise<Study[]>;
  /** Frees the memory that the pool's threads hold. Any later work starts new ones. */
  endThreads(): Promise<void>;
}

export async function loadRules(
  settings: Settings,
): Promise<RuleFileSettings & { readonly loaded: LoadedRules }> {
  checkSettings(settings);
  const { rules = [], patience = DEFAULT_PATIENCE } = settings;
  const distinct = new Map(rules.map((file) => [resolve(file), file]));
  const ruleFiles = await Promise.all([...distinct.values()].map(readRuleFile));
  return { ruleFiles, patience, loaded: loadRuleFiles({ ruleFiles, patience }) };
}

async function readRuleFile(file: string): Promise<RuleFile> {
  const isThereAsText = /\.rules$/i.test(file) && existsSync(file);
  return isThereAsText ? { file, text: readTextFile(file, file) } : bundleRuleFile(file);
}

export function listOf(sources: Sources): readonly ScenarioSource[] {
  return Array.isArray(sources) ? sources : [sources];
}

/** The scenarios that were named; else the local folder; else, for `report` and `play`, the bundled ones. */
export function orByDefault(sources: Sources, fallback?: "bundled"): readonly ScenarioSource[] {
  if (listOf(sources).length > 0) return listOf(sources);
  if (existsSync(LOCAL_FOLDER)) return [LOCAL_FOLDER];
  if (fallback) return bundledNames();
  throw new InputError({
    cause: `No scenario is named, and there is no ./${LOCAL_FOLDER} folder here.`,
    remedy:
      'Name a file or a bundled scenario ("sneakbench list" shows them), or start one with "sneakbench init".',
  });
}

export async function withSession<T>(
  sources: Sources,
  settings: Settings,
  job: (session: Session) => Promise<T>,
  coresToSpare: (scenarios: readonly Scenario[]) => number = () => 0,
): Promise<T> {
  const { loaded, ...ruleFileSettings } = await loadRules(settings);
  const { set, sweep, exact, workers, onProgress, onNote } = settings;
  const documents = readDocuments(orByDefault(sources), onNote);
  const scenarios = readScenarios(documents, { catalogue: loaded.catalogue, set, sweep });
  for (const { file, notes } of scenarios) for (const note of notes) onNote?.(`${file}: ${note}`);

  const usualWorkers = Math.max(1, availableParallelism() - coresToSpare(scenarios));
  const pool = openPool(workers ?? usualWorkers, ruleFileSettings, loaded);
  const simulate = simulatorOn(pool, onProgress, onNote);
  const [sampling, solving] = [planOf(settings, "sample"), planOf(settings, "solve")];
  const judging: Simulation = { simulate, plan: { ...solving, method: exact ? "exact" : "solve" } };
  const planFor = ({ sweeps }: Scenario): Plan => (sweeps.length > 0 ? solving : sampling);
  const study: Session["study"] = async (purpose = "sentences") => {
    const studies = await studiesOf(scenarios, simulate, planFor);
    for (const [index, one] of studies.entries()) {
      const { goals, claims } = one.scenario;
      const isQuoted = purpose === "sentences" || goals.length + claims.length > 0;
      if (isQuoted && planFor(one.scenario).method === "sample")
        studies[index] = await withSolved(one, judging);
    }
    return studies;
  };
  const { ruleFiles } = ruleFileSettings;
  const session = { scenarios, loaded, ruleFiles, solving: { simulate, plan: solving }, judging, study };
  return job({ ...session, endThreads: pool.close }).finally(pool.close);
}

function planOf({ exact, trials, seed = DEFAULT_SEED }: Settings, usual: Plan["method"]): Plan {
  return {
    method: exact ? "exact" : trials === undefined ? usual : "sample",
    trials: trials ?? DEFAULT_TRIALS,
    raidTrials: trials ?? DEFAULT_RAID_TRIALS,
    isUsualSize: trials === undefined,
    seed,
  };
}

/** For a command that works on one scenario. */
export function onlyScenario({ scenarios }: Session, command: string): Scenario {
  const [scenario] = scenarios;
  if (scenario && scenarios.length === 1) return scenario;
  throw new InputError({
    cause: `${command} takes one scenario, and here are ${scenarios.length}.`,
    remedy: `Name one, such as ${scenario?.file}.`,
  });
}
