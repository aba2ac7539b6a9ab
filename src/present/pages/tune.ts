/** What `tune` prints. */
import { stringify } from "yaml";
import { type Judgement, withCloseCalls } from "../../analysis/judge.js";
import { axesOf } from "../../analysis/points.js";
import type { SideEffect } from "../../analysis/side-effects.js";
import type { Setting, Tuning } from "../../analysis/tune.js";
import { casesOf } from "../../scenario/cases.js";
import { labelsAmong } from "../../scenario/labels.js";
import { parseTypedValue } from "../../scenario/text/document.js";
import type { Point, Shown } from "../../scenario/types.js";
import { counted, listed } from "../../words.js";
import { labelOf, nameWords, pointWords } from "../words/describe.js";
import { amount, percent, signedPoints } from "../words/format.js";
import { proseFigures } from "../words/judged-figures.js";
import { prose } from "../words/lists.js";
import { ruleWords } from "../words/names.js";
import { criterionWords, goalWords } from "../words/verdicts.js";
import {
  aside,
  asides,
  type Block,
  blocksOf,
  type Column,
  code,
  list,
  table,
  tableOf,
  titled,
} from "./blocks.js";

const MOST_TO_PASTE = 3;
const MOST_IN_THE_TABLE = 50;

type SettingOutput = Pick<Setting, "at" | "cost" | "sideEffect">;

export interface TuneOutput {
  readonly format: 1;
  readonly settings: readonly SettingOutput[];
  readonly tooClose?: readonly SettingOutput[];
  readonly nearest?: SettingOutput & { readonly unmet: readonly string[] };
}

export function tuningOutput({ scenario, settings, tooClose, nearest }: Tuning): TuneOutput {
  const outputOf = ({ at, cost, sideEffect }: Setting): SettingOutput => ({ at, cost, sideEffect });
  const unmet = nearest?.goals
    .filter(({ met }) => !met)
    .map(({ criterion }) => criterion.says ?? criterionWords(criterion, scenario, String));
  return {
    format: 1,
    settings: settings.map(outputOf),
    tooClose: tooClose.length > 0 ? tooClose.map(outputOf) : undefined,
    nearest: nearest && { ...outputOf(nearest), unmet: unmet ?? [] },
  };
}

export function tuningBlocks(tuning: Tuning): Block[] {
  const { scenario, nearest } = tuning;
  const method = hasSamples(tuning)
    ? "Some figures are sampled. A goal counts as met or missed only by more than chance could explain."
    : "All figures are exact.";
  const flags = scenario.flags.length > 0 && `They were found with ${scenario.flags.join(" ")}.`;
  return titled(
    1,
    scenario.title,
    nearest ? missBlocks(tuning, nearest) : hitBlocks(tuning),
    aside(prose(method, flags)),
  );
}

function hasSamples({ settings, tooClose, nearest, hasSampledSideEffects }: Tuning): boolean {
  const goals = [...settings, ...tooClose, ...(nearest ? [nearest] : [])].flatMap((one) => one.goals);
  return (
    hasSampledSideEffects || goals.some((goal) => withCloseCalls(goal).tests.some(({ sampled }) => sampled))
  );
}

function hitBlocks(tuning: Tuning): Block[] {
  const { scenario, tried, meeting, settings, tooClose } = tuning;
  const meet = meeting === 0 ? "none clearly meets" : counted(meeting, "meets", "meet");
  const instead = scenario.settings.length > 0 ? ", in place of any set: that it has" : "";
  const priced = settings[0]?.cost !== undefined;
  const left = meeting - settings.length;
  const advice =
    "Each of these is too near a goal's bound for this sample to tell. More --trials may settle it.";
  return blocksOf(
    prose(
      `Of ${counted(tried, "setting")} tried, ${meet} every goal.`,
      left > 0 &&
        `Left out: ${counted(left, "that only adds", "that only add")} changes to one that is listed${priced ? ", at no saving" : ""}.`,
      settings.length > 1 && `The ${priced ? "cheapest" : "smallest change"} comes first.`,
      meeting > 0 && `To use one, paste its lines at the end of ${scenario.file}${instead}.`,
    ),
    settings
      .slice(0, MOST_TO_PASTE)
      .map((setting, index) => settingBlocks(`Setting ${index + 1}`, setting, tuning)),
    settings.length > MOST_TO_PASTE && titled(2, "Side by side", overview(settings, tuning)),
    tooClose.length > 0 && titled(2, "Too close to call", advice, overview(tooClose, tuning)),
  );
}

function missBlocks(tuning: Tuning, nearest: Setting): Block[] {
  const { tried, reachable } = tuning;
  const beyond = reachable.flatMap((reached, index) => (reached ? [] : `goal ${index + 1}`));
  const why =
    beyond.length > 0
      ? `None meets ${listed(beyond, "or")}.`
      : `Each goal ${hasSamples(tuning) ? "may be within reach" : "can be met"}, but not all at once.`;
  return blocksOf(
    `Of ${counted(tried, "setting")} tried, none meets every goal. ${why}`,
    settingBlocks("The nearest", nearest, tuning),
    "Try more values, vary something else as well, or loosen a goal.",
  );
}

function settingBlocks(title: string, setting: Setting, tuning: Tuning): Block[] {
  const { scenario } = tuning;
  const { changes, changed, set, goals, cost, sideEffect } = setting;
  const isToday = Object.keys(changed).length === 0 && !scenario.flags.includes("--set");
  const tuned = { ...scenario, cases: casesOf(scenario, changes) };
  const verdicts = goals.map((goal, index) => `Goal ${index + 1}. ${goalWords(goal, tuned)}`);
  return titled(
    2,
    prose(title, cost !== undefined && `(${cost < 0 ? "gives back" : "costs"} ${amount(Math.abs(cost))})`),
    isToday ? "Today's values, unchanged." : code(linesToPaste(set)),
    list([...verdicts, sideEffect && sideEffectWords(sideEffect, tuning)]),
  );
}

function sideEffectWords(effect: SideEffect, { scenario, hasSampledSideEffects }: Tuning): string {
  const where = pointWords(scenario, effect.at);
  const whose = `${ruleWords(scenario, effect.rule)}${where && ` (${where})`}`;
  const what = effect.reason
    ? `${whose} no longer applies. ${effect.reason}`
    : `the takedown rate of ${whose} goes from ${percent(effect.from)} to ${percent(effect.to)}.`;
  return `Largest side effect${hasSampledSideEffects ? " in this sample" : ""}, where no goal looks: ${what}`;
}

function linesToPaste(set: Point): string {
  const values = Object.entries(set).map(([path, value]) => [
    path,
    typeof value === "string" ? parseTypedValue(value) : value,
  ]);
  return stringify({ set: Object.fromEntries(values) }).trimEnd();
}

function overview(settings: readonly Setting[], { scenario, hasSampledSideEffects }: Tuning): Block[] {
  const [{ goals, cost }] = settings as [Setting];
  const axes = Object.entries(axesOf(settings.map(({ at }) => at)));
  // Two rules' options may share a label, and then only their paths tell them apart.
  const areDistinct = new Set(axes.map(([path]) => labelOf(scenario, path))).size === axes.length;
  const varied = axes.map(([path, values]): Column<Setting> => {
    const labels = labelsAmong(scenario.game, path, values);
    const cellOf = (value: Shown = ""): string => labels.get(value) ?? nameWords(scenario, path, value);
    return [areDistinct ? labelOf(scenario, path) : path, ({ at }) => cellOf(at[path])];
  });
  const judged = goals.map(
    (_, index): Column<Setting> => [
      `Goal ${index + 1}`,
      (setting) => proseFigures(withCloseCalls(setting.goals[index] as Judgement)).figures || "no ratio",
    ],
  );
  const noEffect = hasSampledSideEffects ? "unclear" : "0";
  const figures = tableOf(
    settings.slice(0, MOST_IN_THE_TABLE),
    [["", (setting) => String(settings.indexOf(setting) + 1)]],
    [
      ...varied,
      ...judged,
      cost !== undefined && ["Cost", (setting) => amount(setting.cost ?? 0)],
      settings.some(({ sideEffect }) => sideEffect) && [
        "Side effect, in points",
        ({ sideEffect }) => (sideEffect ? signedPoints(sideEffect.to - sideEffect.from) : noEffect),
      ],
    ],
  );
  const more = settings.length - MOST_IN_THE_TABLE;
  return blocksOf(table(figures), asides(more > 0 && `And ${more} more, which --json lists.`));
}
