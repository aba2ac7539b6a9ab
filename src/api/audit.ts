import {
  type AuditedReading,
  type AuditedScenario,
  auditOf,
  auditSize,
  largestFirst,
} from "../analysis/audit.js";
import { checkCaseCount } from "../scenario/read/sweeps.js";
import { type Sources, withSession } from "./session.js";
import type { Settings } from "./settings.js";

export interface AuditOutput {
  readonly format: 1;
  readonly readings: readonly AuditedReading[];
}

/** How far each other reading moves the answer, largest first: what `audit --json` prints. */
export async function audit(sources: Sources = [], settings: Settings = {}): Promise<AuditOutput> {
  return auditOutput(await auditEach(sources, settings));
}

export function auditOutput(all: readonly AuditedScenario[]): AuditOutput {
  return { format: 1, readings: largestFirst(all.flatMap(({ readings }) => readings)) };
}

export function auditEach(sources: Sources, settings: Settings): Promise<AuditedScenario[]> {
  return withSession(sources, settings, async ({ scenarios, solving }) => {
    const size = scenarios.reduce((count, scenario) => count + auditSize(scenario), 0);
    checkCaseCount(size, "readings × sweep points");
    const each: AuditedScenario[] = [];
    for (const scenario of scenarios) each.push(await auditOf(scenario, solving));
    return each;
  });
}
