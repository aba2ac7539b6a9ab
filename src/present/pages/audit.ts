/** What `audit` prints. */
import {
  type AuditedReading,
  type AuditedScenario,
  changesWhereItApplies,
  idleOptionsAmong,
  isAim,
  mostMovedBy,
  sizeOf,
} from "../../analysis/audit.js";
import type { Scenario } from "../../scenario/types.js";
import { isFightRate } from "../../scene/fight-tally.js";
import { wordsOf } from "../../scene/figures.js";
import { capitalised, counted, listed } from "../../words.js";
import { pointWords } from "../words/describe.js";
import { factsOf } from "../words/facts.js";
import { signedAmount, signedPoints } from "../words/format.js";
import { distinct, phrases, prose } from "../words/lists.js";
import { premiseOf, ruleLabel, ruleWords } from "../words/names.js";
import { inPoints, roughPoints } from "../words/rounding.js";
import { casesBehind, inScope, scopeFrom } from "../words/scope.js";
import { aside, type Block, blocksOf, type Column, table, tableOf, titled } from "./blocks.js";

type Rate = keyof AuditedReading["changes"];

export function auditBlocks(each: readonly AuditedScenario[]): Block[] {
  const audited = each.filter(({ readings }) => readings.length > 0);
  if (audited.length === 0) return blocksOf("None of the rules that apply here has another reading.");
  return audited.flatMap(({ scenario, readings }) => {
    const key = prose(
      "Each change is that reading's rate less the scenario's own, in percentage points, over all attempts.",
      readings.some(({ method }) => method === "sampled")
        ? "Those marked are sampled, and “unclear” is a change that chance could explain."
        : "Exact.",
      `To adopt a reading, write what is in its brackets under "with" in the scenario${readings.some(({ option }) => isAim(option)) ? ', or for an aim under "set"' : ""}.`,
    );
    return titled(
      1,
      scenario.title,
      auditWords(scenario, readings),
      auditTable(scenario, readings, key, true),
    );
  });
}

/** Which sentence to clarify first, and which move no rate. `readings` has the largest first. */
export function auditWords(scenario: Scenario, readings: readonly AuditedReading[]): string[] {
  const [largest] = readings;
  const applying = readings.filter(changesWhereItApplies).map((reading) => applyingWords(scenario, reading));
  const fight = readings.some(({ meanChanges }) => meanChanges) ? ", nor those of the fight" : "";
  const rates = `the takedown, kill, stun or alert rate${fight}`;
  if (!largest || sizeOf(largest) === 0) {
    const limits = phrases(
      applying.length > 0 && " where the rule applies under both",
      readings.some(({ tooClose }) => tooClose) && ", as far as this sample can show",
    );
    const none = `No other reading moves ${rates}${limits.join("")}`;
    return [...applying, `${none} (${readings.length} tried).`];
  }
  const idle = idleOptionsAmong(readings).map(
    (option) => `“${readings.find((reading) => reading.option === option)?.question}”`,
  );
  const unranked = readings.filter((reading) => sizeOf(reading) === 0 && reading.tooClose).length;
  return phrases(
    largestWords(
      scenario,
      largest,
      readings.some(({ method }) => method === "sampled"),
    ),
    unranked > 0 &&
      `Of the ${readings.length} tried, ${counted(unranked, "moves", "move")} nothing by more than this sample's margin.`,
    applying,
    idle.length > 0 && `These do not move ${rates}: ${idle.join(" ")}`,
  );
}

/** Where any reading is sampled, another sample might put a different one first. */
function largestWords(scenario: Scenario, reading: AuditedReading, isSampled: boolean): string {
  const { rule, option, changes, method } = reading;
  const rate = mostMovedBy(reading);
  const question = reading.question.replace(/[^.?]$/, "$&?");
  const facts = factsOf(scenario, casesBehind(scenario, [reading]), { givenUnnoticed: false, rate });
  // The scenario's own aim, or its answer at that sweep point, would contradict the premise.
  const own = [option, `with.${option}`, `rules.${rule}.${option}`];
  const scope = scopeFrom(
    scenario.game,
    facts.filter(({ path }) => !own.includes(path)),
  );
  const moves = `${(changes[rate] as number) > 0 ? "rises" : "falls"} by ${inPoints(roughPoints(sizeOf(reading)))}`;
  const clause = `the ${wordsOf(rate).noun} of ${ruleWords(scenario, rule)} ${moves}${method === "sampled" ? " (sampled)" : ""}`;
  const moving = method === "sampled" ? "moved most in this sample" : "moves most";
  const most = scenario.sweeps.length > 0 ? `: that is where it ${moving}` : "";
  const premise = premiseOf(scenario, reading).replace(/^the answer to “.*” is/, "the answer is");
  return `${isSampled ? "By this sample, the" : "The"} point to settle first is “${question}” ${inScope(scope, clause, premise)}${most}.`;
}

function applyingWords(scenario: Scenario, reading: AuditedReading): string {
  const { rule, startsApplying, stopsApplying } = reading;
  const changes = phrases(
    startsApplying > 0 && `applies in ${counted(startsApplying, "more case")}`,
    stopsApplying > 0 && `no longer applies in ${counted(stopsApplying, "case")}`,
  );
  return `If ${premiseOf(scenario, reading)}, ${ruleWords(scenario, rule)} ${listed(changes)}.`;
}

/** Each reading that moves anything as a heading, over the rules that it moves. `withCode` adds what to type. */
export function auditTable(
  scenario: Scenario,
  all: readonly AuditedReading[],
  key: string,
  withCode = false,
): Block[] {
  const readings = all.filter((reading) => sizeOf(reading) > 0);
  const isFought = readings.some(({ meanChanges }) => meanChanges);
  // Where only kills move, or only stuns, they repeat the takedown.
  const others = (["killed", "stunned"] as const).filter(
    (rate) =>
      readings.some(({ changes }) => changes[rate] !== 0) &&
      readings.some(({ changes }) => changes[rate] !== changes.takedown),
  );
  const ofTheFight: Rate[] = isFought ? ["won", "unhurt", "unanswered"] : [];
  // Each row must show the change that it is ranked by.
  const ranking = readings.map(mostMovedBy).filter(isFightRate);
  const rates = distinct<Rate>(["takedown", ...others, ...ofTheFight, ...ranking]);
  const figures = tableOf(
    readings,
    [
      ["", ({ rule, method }) => prose(ruleLabel(scenario, rule), method === "sampled" && "(sampled)")],
      scenario.sweeps.length > 0 && ["Largest at", ({ at }) => pointWords(scenario, at)],
    ],
    [
      ...rates.map((rate): Column<AuditedReading> => [wordsOf(rate).label, (one) => changeCell(one, rate)]),
      isFought && [`${capitalised(scenario.game.hitPoints?.label ?? "hit points")} lost`, hitPointsCell],
    ],
    (one) => prose(capitalised(premiseOf(scenario, one)), withCode && `(${one.option}: ${one.value})`),
  );
  return readings.length > 0 ? [table(figures), aside(key)] : [];
}

function hitPointsCell({ meanChanges, tooClose }: AuditedReading): string {
  if (tooClose?.includes("hitPointsLost")) return "unclear";
  return meanChanges ? signedAmount(meanChanges.hitPointsLost, 1) : "n/a";
}

function changeCell({ changes, tooClose }: AuditedReading, rate: Rate): string {
  if (tooClose?.includes(rate)) return "unclear";
  return changes[rate] === undefined ? "n/a" : signedPoints(changes[rate]);
}
