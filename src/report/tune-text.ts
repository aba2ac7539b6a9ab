/** What `tune` prints. */
import { stringify } from "yaml";
import type { Setting, Tuning } from "../analysis/tune.js";
import { parseTypedValue } from "../scenario/document.js";
import type { Point } from "../scenario/types.js";
import { counted } from "../words.js";
import { aside, type Block, code, heading, list, paragraph, table } from "./blocks.js";
import { signed } from "./describe.js";
import { rateSpan, ratioText, signedPoints, spanText } from "./format.js";
import { criterionWords, goalWords } from "./verdicts.js";

const MOST_TO_PASTE = 3;
const MOST_IN_THE_TABLE = 50;

export interface TuneOutput {
  readonly format: 1;
  readonly settings: readonly { readonly at: Point }[];
  readonly nearest?: { readonly at: Point; readonly unmet: readonly string[] };
}

export function tuningOutput({ scenario, settings, nearest }: Tuning): TuneOutput {
  const unmet = nearest?.goals
    .filter(({ met }) => !met)
    .map(({ criterion }) => criterion.says ?? criterionWords(criterion, scenario));
  return {
    format: 1,
    settings: settings.map(({ at }) => ({ at })),
    nearest: nearest && { at: nearest.at, unmet: unmet ?? [] },
  };
}

export function tuningBlocks({ scenario, tried, settings, nearest }: Tuning): Block[] {
  const describe = (setting: Setting, title: string): Block[] => [
    heading(2, title),
    Object.keys(setting.changed).length > 0
      ? code(linesToPaste(setting))
      : paragraph("Today's values: there is nothing to change."),
    ...list(setting.goals.map((goal) => goalWords(goal, scenario))),
  ];
  const sampled = [...settings, ...(nearest ? [nearest] : [])].some(({ goals }) =>
    goals.some(({ tests }) => tests.some((test) => test.sampled)),
  );
  const method = aside(
    sampled
      ? "Some figures are sampled, so a setting close to a bound may be on either side of it."
      : "All figures are exact.",
  );

  if (nearest) {
    const advice = paragraph(
      "Try more values, vary something else as well, or loosen the goal that is not met.",
    );
    return [
      heading(1, scenario.title),
      paragraph(`None of the ${counted(tried, "setting")} tried meets every goal.`),
      ...describe(nearest, "The nearest"),
      advice,
      method,
    ];
  }
  const has = scenario.settings.length > 0 ? " If it has a set: already, put them under that one." : "";
  return [
    heading(1, scenario.title),
    paragraph(
      `Of ${counted(tried, "setting")} tried, ${settings.length} ${settings.length === 1 ? "meets" : "meet"} every goal. The smallest change comes first. To use one, paste its lines at the end of ${scenario.file}.${has}`,
    ),
    ...settings
      .slice(0, MOST_TO_PASTE)
      .flatMap((setting, index) => describe(setting, `Setting ${index + 1}`)),
    ...(settings.length > MOST_TO_PASTE ? overview(settings) : []),
    method,
  ];
}

function linesToPaste({ at, changed }: Setting): string {
  // A value that stays as it is must still be said again, if a wider path has replaced it.
  const needed = Object.entries(at).filter(([path]) =>
    Object.keys(changed).some((wide) => `${path}.`.startsWith(`${wide}.`) || wide.startsWith("with.")),
  );
  const values = needed.map(([path, value]) => [
    path,
    typeof value === "string" ? parseTypedValue(value) : value,
  ]);
  return stringify({ set: Object.fromEntries(values) }).trimEnd();
}

function overview(settings: readonly Setting[]): Block[] {
  const [{ at, goals }] = settings as [Setting];
  const rows = settings.slice(0, MOST_IN_THE_TABLE).map((setting, index) => [
    String(index + 1),
    ...Object.values(setting.at).map(signed),
    ...setting.goals.map(({ criterion: { versus, across }, tests }) => {
      if (versus === undefined && across === undefined) return rateSpan(tests.map(({ rate }) => rate));
      return spanText(
        tests.map(({ figure }) => figure),
        versus === undefined ? signedPoints : ratioText,
      );
    }),
  ]);
  const more = settings.length - rows.length;
  return [
    heading(2, "All that meet the goals"),
    table({
      head: ["", ...Object.keys(at), ...goals.map((_, index) => `Goal ${index + 1}`)],
      rows,
      wordColumns: 1,
    }),
    ...(more > 0 ? [aside(`And ${more} more, which --json lists.`)] : []),
  ];
}
