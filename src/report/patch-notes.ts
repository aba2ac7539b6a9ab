/** What `check` says: cause beside effect, in a designer's words. */
import type { CaseName, Cause, Difference, Effect } from "../analysis/compare.js";
import { differs } from "../analysis/compare.js";
import type { Judgement } from "../analysis/judge.js";
import { FALSE_ALARM_RATE } from "../analysis/margin.js";
import { groupBy } from "../collections.js";
import type { Scenario, Shown } from "../scenario/types.js";
import { counted, grouped, listed } from "../words.js";
import { aside, type Block, figure, heading, list, paragraph, type Text, table } from "./blocks.js";
import { beforeAfterChart } from "./charts/before-after.js";
import { labelOf, pointWords, signed } from "./describe.js";
import { amount, percent, signedPoints } from "./format.js";
import { slugsOf } from "./slug.js";
import { goalWords } from "./verdicts.js";

/** One scenario file against the baseline. There is no scenario for a file that is gone. */
export interface FileCheck extends Difference {
  readonly file: string;
  readonly scenario?: Scenario;
  readonly goals: readonly Judgement[];
}

export interface CheckOutcome {
  /** Nothing changed, and every goal is met. */
  readonly passed: boolean;
  readonly files: readonly FileCheck[];
  readonly cases: number;
  readonly sampledCases: number;
  /** It was run with `--set`. */
  readonly preview: boolean;
}

const MOST_EFFECTS = 12;
const MOST_LISTED = 12;

export function patchNotes(
  { passed, files, cases, sampledCases, preview }: CheckOutcome,
  withCharts = false,
): Block[] {
  const changed = files.filter(differs).length;
  const goals = files.flatMap((file) => file.goals);
  const unmet = goals.filter(({ met }) => !met).length;
  const slugs = slugsOf(files.map(({ file }) => file));
  const within = files.some(({ causes }) => causes.length > 0) ? " beyond the tolerance" : "";
  const verdict = [
    changed > 0
      ? `${counted(changed, "scenario")} changed.`
      : `Nothing changed${within} in ${counted(cases, "case")}.`,
    goals.length > 0 &&
      (unmet > 0
        ? `${counted(unmet, "goal")} of ${goals.length} ${unmet === 1 ? "is" : "are"} not met.`
        : "Every goal is met."),
    changed > 0 &&
      (preview
        ? "This was a preview: to keep it, put the change into the scenario."
        : 'If that was meant, "sneakbench check --update" accepts it.'),
  ];
  const method =
    sampledCases > 0
      ? `${counted(sampledCases, "case")} were sampled, and are compared by a test that fails by chance in fewer than 1 run in ${grouped(1 / FALSE_ALARM_RATE)}. Other figures are exact.`
      : "All figures are exact.";
  return [
    ...files.flatMap((file, index) => fileNotes(file, withCharts ? slugs[index] : undefined)),
    paragraph({ strong: passed ? "Passed." : "Failed." }, ` ${verdict.filter(Boolean).join(" ")}`),
    aside(method),
  ];
}

/** What `check --update` has accepted. A goal is in the scenario, so an update never makes it met. */
export function updateNotes({ files, cases }: CheckOutcome, baseline: string): Block[] {
  const unmet = files.flatMap(({ goals }) => goals).filter(({ met }) => !met).length;
  const warning =
    unmet > 0
      ? ` check will still fail, as ${counted(unmet, "goal")} ${unmet === 1 ? "is" : "are"} not met.`
      : "";
  return [
    ...files.flatMap((file) => fileNotes(file, undefined)),
    paragraph(`Wrote ${counted(cases, "case")} to ${baseline}.${warning}`),
  ];
}

function fileNotes(check: FileCheck, chartSlug: string | undefined): Block[] {
  const { file, scenario, causes, effects, goals } = check;
  const unmet = goals.filter(({ met }) => !met);
  if (!differs(check) && causes.length === 0 && unmet.length === 0) return [];
  if (!scenario)
    return [
      heading(2, file),
      paragraph(`This scenario is gone, with its ${counted(check.gone.length, "case")}.`),
    ];

  const nameOf = ({ rule, at }: CaseName): string =>
    Object.keys(at).length > 0 ? `${rule} (${pointWords(scenario, at)})` : rule;
  const casesWords = (some: readonly CaseName[]): string =>
    listed(
      [...groupBy(some, ({ rule }) => rule)].map(([rule, own]) =>
        own.length > 3 ? `${rule} at ${own.length} points` : listed(own.map(nameOf)),
      ),
    );
  const events: [readonly CaseName[], string][] = [
    [check.added, "New, and not in the baseline"],
    [check.gone, "Gone"],
    [check.startedApplying, "Now applies"],
    ...[...groupBy(check.stoppedApplying, ({ reason }) => reason)].map(
      ([reason, own]): (typeof events)[number] => [own, `No longer applies (${reason})`],
    ),
  ];
  const unexplained =
    effects.length > 0 && causes.length === 0
      ? ["No input or option changed, so the change is in the rule's own code."]
      : [];
  const charts = chartSlug === undefined ? [] : beforeAfterChart(scenario.title, effects, nameOf);

  return [
    heading(2, `${scenario.title} (${file})`),
    ...list([
      ...causes.slice(0, MOST_LISTED).map((cause) => causeWords(cause, scenario)),
      ...(causes.length > MOST_LISTED
        ? [
            `And ${counted(causes.length - MOST_LISTED, "more change")} of inputs, ${causes.slice(MOST_LISTED).filter((cause) => cause.movedNothing).length} of which moved nothing.`,
          ]
        : []),
      ...unexplained,
      ...events.flatMap(([some, what]) => (some.length > 0 ? [`${what}: ${casesWords(some)}.`] : [])),
    ]),
    ...effectBlocks(effects, nameOf),
    ...charts.map((chart) => figure({ ...chart, name: `${chartSlug}--${chart.name}` })),
    ...list(unmet.map((goal) => goalWords(goal, scenario))),
  ];
}

function causeWords({ path, from, to, rules, movedNothing }: Cause, { game, entries }: Scenario): Text {
  const shown = (value: Shown | undefined): string => (value === undefined ? "not given" : signed(value));
  const option = entries.find(({ name }) => name === rules[0])?.rule.options[path.replace(/^with\./, "")];
  const label = path.startsWith("with.") ? option?.label : labelOf(game, path);
  const whose = rules.length < entries.length ? `, for ${listed(rules)}` : "";
  const blind = movedNothing
    ? " That moved no guarded figure: the scenarios have a blind spot here. Add a case in which it matters."
    : "";
  return [
    { code: path },
    `${label && label !== path ? ` (${label})` : ""} went from ${shown(from)} to ${shown(to)}${whose}.${blind}`,
  ];
}

function effectBlocks(effects: readonly Effect[], nameOf: (effect: Effect) => string): Block[] {
  if (effects.length === 0) return [];
  const rows = effects.slice(0, MOST_EFFECTS).map((effect) => {
    const { figure: name, from, to, sampled } = effect;
    // Enough digits to show that the two differ.
    const decimals = Math.min(
      8,
      Math.max(2, Math.ceil(-Math.log10(Math.abs(to - from) * (name === "meanDamage" ? 1 : 100)))),
    );
    const figures =
      name === "meanDamage"
        ? [
            amount(from, decimals),
            amount(to, decimals),
            `${to > from ? "+" : ""}${amount(to - from, decimals)}`,
          ]
        : [percent(from, decimals), percent(to, decimals), `${signedPoints(to - from, decimals)} points`];
    return [
      nameOf(effect),
      `${name === "meanDamage" ? "mean damage" : name}${sampled ? " (sampled)" : ""}`,
      ...figures,
    ];
  });
  const more = effects.length - rows.length;
  return [
    table({ head: ["Rule", "Figure", "Before", "After", "Change"], rows, wordColumns: 2 }),
    ...(more > 0
      ? [aside(`And ${counted(more, "more change")}, of rates by no more than these, or of mean damage.`)]
      : []),
  ];
}
