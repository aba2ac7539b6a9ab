/** Loads users' rule files into this thread, under a watchdog. */
import { SourceMap } from "node:module";
import { createContext, runInContext, runInThisContext } from "node:vm";
import { InputError, messageOf, RunError } from "../faults.js";
import { builtInRules } from "../rules/catalogue.js";
import { withOwnRules } from "../rules/own.js";
import type { Rule } from "../rules/rule.js";
import { counted } from "../words.js";
import type { RuleFile } from "./rule-files.js";
import { NeverReturns, type Workshop } from "./task.js";

export interface WorkshopSettings {
  readonly ruleFiles: readonly RuleFile[];
  /** The seconds after which a rule of one's own is taken never to return. */
  readonly patience: number;
}

export function openWorkshop({ ruleFiles, patience }: WorkshopSettings): Workshop {
  if (ruleFiles.length === 0) return { catalogue: builtInRules };
  const watch = watchdog(patience);
  const locate = (thrown: unknown): string | undefined => placeIn(ruleFiles, thrown);

  const loaded = ruleFiles.reduce((catalogue, { file, code }, index) => {
    try {
      return watch(() =>
        withOwnRules(catalogue, file, runInThisContext(code, { filename: scriptName(index) })),
      );
    } catch (thrown) {
      if (thrown instanceof InputError) throw thrown;
      throw new RunError(`${locate(thrown) ?? file}: The rule file failed to load: ${messageOf(thrown)}.`);
    }
  }, builtInRules);

  const watched = (rule: Rule): Rule => ({
    ...rule,
    prepare: (setup, options) => watch(() => rule.prepare(setup, options)),
  });
  return {
    catalogue: loaded.map((rule) => (builtInRules.includes(rule) ? rule : watched(rule))),
    watch,
    locate,
  };
}

/** Only the `vm` module can stop a loop that never yields. */
function watchdog(seconds: number): <T>(job: () => T) => T {
  const context = createContext({});
  let stuck: NeverReturns | undefined;
  return (job) => {
    // Once a rule has hung, nobody should wait for it a second time.
    if (stuck) throw stuck;
    context.job = job;
    try {
      return runInContext("job()", context, { timeout: Math.ceil(seconds * 1000), displayErrors: false });
    } catch (thrown) {
      if ((thrown as NodeJS.ErrnoException | null)?.code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw thrown;
      stuck = new NeverReturns(
        `it did not return within ${counted(seconds, "second")}, and was stopped. Look for an endless loop; if it is only slow, raise --patience`,
      );
      throw stuck;
    }
  };
}

const scriptName = (index: number): string => `sneakbench-own-rules-${index}`;

/** The innermost frame of the stack that is in a user's file, as "file:line". */
function placeIn(ruleFiles: readonly RuleFile[], thrown: unknown): string | undefined {
  const stack = thrown instanceof Error ? (thrown.stack ?? "") : "";
  const [, index, line, column] = (/sneakbench-own-rules-(\d+):(\d+):(\d+)/.exec(stack) ?? []).map(Number);
  const ruleFile = ruleFiles[index ?? -1];
  if (!ruleFile || line === undefined || column === undefined) return undefined;
  const origin = new SourceMap(JSON.parse(ruleFile.sourceMap)).findEntry(line - 1, column - 1);
  return "originalSource" in origin ? `${origin.originalSource}:${origin.originalLine + 1}` : ruleFile.file;
}
