/**
 * Reads a draft as the command line would, but for two things. A field may be left out: the page asks for it. And a
 * goal, claim, sweep or setting that the other values leave no sense in is set aside until it makes sense again.
 */
import { InputError, type Problem } from "../../faults.js";
import type { Catalogue } from "../../games/catalogue.js";
import { type ReadSettings, readScenarios } from "../../scenario/read/read-scenarios.js";
import type { ScenarioDocument } from "../../scenario/text/document.js";
import type { Scenario } from "../../scenario/types.js";
import { plainName } from "../../words.js";
import { UNNAMED } from "../fault-words.js";
import { type Draft, type Mapping, respelt, withoutPaths } from "./draft.js";

export type SetAside = { readonly cause: string } & (
  | { readonly key: "goals" | "claims"; readonly written: Mapping }
  | { readonly key: "sweep" | "set"; readonly path: string }
);

export interface ReadDraft {
  /** The draft without what is set aside, and the scenario that this gives. */
  readonly inForce: Draft;
  readonly scenario: Scenario;
  readonly setAside: readonly SetAside[];
}

export function scenarioFrom(document: Omit<ScenarioDocument, "file">, settings: ReadSettings): Scenario {
  return readScenarios([{ file: UNNAMED, ...document }], { ...settings, incomplete: true })[0] as Scenario;
}

/** Undo holds many drafts, and what is read from one may be large, so only the latest few are kept. */
const MOST_KEPT = 8;
let latest: { draft: Draft; catalogue: Catalogue; result: ReadDraft }[] = [];

export function readDraft(draft: Draft, catalogue: Catalogue): ReadDraft {
  const known = latest.find((one) => one.draft === draft && one.catalogue === catalogue);
  const found = known ?? { draft, catalogue, result: read(draft, catalogue, []) };
  latest = [found, ...latest.filter((one) => one !== found)].slice(0, MOST_KEPT);
  return found.result;
}

function read(draft: Draft, catalogue: Catalogue, setAside: readonly SetAside[]): ReadDraft {
  try {
    return { inForce: draft, scenario: scenarioFrom({ data: draft }, { catalogue }), setAside };
  } catch (thrown) {
    const blamed =
      thrown instanceof InputError ? thrown.problems.flatMap((one) => blamedFor(one, draft)) : [];
    if (blamed.length === 0) throw thrown;
    const parts = new Map(blamed.map((one) => ["path" in one ? `${one.key}.${one.path}` : one.written, one]));
    const rest = {
      ...withoutPaths(draft, (path, key) => parts.has(`${key}.${path}`)),
      goals: draft.goals.filter((goal) => !parts.has(goal)),
      claims: draft.claims.filter((claim) => !parts.has(claim)),
    };
    return read(rest, catalogue, [...setAside, ...parts.values()]);
  }
}

function blamedFor({ path = "", cause, kind, rule: followed }: Problem, draft: Draft): SetAside[] {
  const criteria = (["goals", "claims"] as const).flatMap((key) =>
    draft[key].map((written, index) => ({ key, written, cause, place: `${key}.${index}.` })),
  );
  // Any other fault under `set` is a bad value, which is refused.
  const unused = Object.keys(draft.set).find((one) => path === `set.${one}` && kind === "reaches no rule");
  if (unused !== undefined) return [{ key: "set", path: unused, cause }];
  const swept = Object.keys(draft.sweep).find((one) => path.replace(/\.\d+$/, "") === `sweep.${one}`);
  if (swept === undefined) return criteria.filter(({ place }) => `${path}.`.startsWith(place));
  // The reader complains at the sweep where a goal follows a rule across it in vain. The other rules need it.
  if (kind !== "rule not swept") return [{ key: "sweep", path: swept, cause }];
  return criteria.filter(({ written }) => {
    const { rule, across } = respelt(written, ["rule", "across"]);
    return across !== undefined && plainName(String(rule)) === plainName(String(followed));
  });
}
