/** A text → its lines without comments, each with the lines that are indented under it. */
import { MOST_NESTING } from "../limits.js";
import { Mistakes } from "../mistakes.js";
import { QUOTED } from "./words.js";

export interface Line {
  readonly number: number;
  text: string;
  /** The number of its last line, if it goes on over several. */
  last: number;
  readonly under: Line[];
}

interface Written {
  readonly number: number;
  readonly margin: string;
  readonly text: string;
}

const QUOTED_OR_COMMENT = new RegExp(`(${QUOTED.source})|#.*`, "gu");
const TAB_WIDTHS = [4, 8, 2];

export function splitLines(text: string): string[] {
  return text.split(/\r\n?|\n/);
}

/** `firstLine` is the number of the text's first line in its file. */
export function linesOf(text: string, firstLine: number, mistakes: Mistakes): Line[] {
  const written = splitLines(text).flatMap((raw, index): Written[] => {
    const line = raw
      .replace(/[\u200b\ufeff]/g, "")
      .replace(QUOTED_OR_COMMENT, "$1")
      .trimEnd();
    const words = line.trimStart();
    return words ? [{ number: firstLine + index, margin: line.slice(0, -words.length), text: words }] : [];
  });
  const [tabbed, spaced] = [/\t/, /[^\t]/].map((space) => written.find(({ margin }) => space.test(margin)));
  if (!tabbed || !spaced) return nested(written, 4, mistakes);

  // Editors show a tab at different widths. Where just one reading makes sense, that is the one meant.
  const readings = TAB_WIDTHS.flatMap((width) => {
    const trial = new Mistakes("", []);
    const lines = nested(written, width, trial);
    return trial.problems.length === 0 && !hasEmptyBlock(lines) ? [lines] : [];
  });
  if (new Set(readings.map((lines) => JSON.stringify(lines))).size !== 1) {
    mistakes.add(
      Math.max(tabbed.number, spaced.number),
      "Some lines are indented with tabs and some with spaces, so it is unclear which belong together.",
      "Indent them all with spaces.",
    );
  }
  return readings[0] ?? nested(written, 4, new Mistakes("", []));
}

function hasEmptyBlock(lines: readonly Line[]): boolean {
  return lines.some(({ text, under }) => (under.length === 0 ? text.endsWith(":") : hasEmptyBlock(under)));
}

function widthOf(margin: string, tab: number): number {
  return [...margin].reduce((width, space) => (space === "\t" ? width + tab - (width % tab) : width + 1), 0);
}

/** A line goes on in the next, indented one after a comma or an operator, or inside a bracket. */
function goesOn(text: string): boolean {
  const code = text.replace(QUOTED_OR_COMMENT, '""');
  const count = (sign: RegExp): number => code.match(sign)?.length ?? 0;
  return !code.endsWith(":") && (/([,+*/=-]|\b(and|or))$/i.test(code) || count(/[([]/g) > count(/[)\]]/g));
}

function nested(written: readonly Written[], tab: number, mistakes: Mistakes): Line[] {
  const top: Line[] = [];
  const open = [{ width: widthOf(written[0]?.margin ?? "", tab), lines: top }];
  for (const { number, margin, text } of written) {
    const width = widthOf(margin, tab);
    let level = open.at(-1) as (typeof open)[number];
    const above = level.lines.at(-1);
    if (above && width > level.width) {
      if (above.text.length < 5000 && goesOn(above.text)) {
        above.text += ` ${text}`;
        above.last = number;
        continue;
      }
      if (open.length > MOST_NESTING + 1) {
        const cause = `This line is past the limit of ${MOST_NESTING} blocks, one inside another.`;
        mistakes.add(number, cause, "Move part of it into a define.");
        return [];
      }
      level = { width, lines: above.under };
      open.push(level);
    }
    const inner = level.width;
    while (open.length > 1 && width <= (open.at(-2)?.width ?? 0)) open.pop();
    level = open.at(-1) as (typeof open)[number];
    if (width !== level.width) {
      const widths = [...new Set([open.at(-2)?.width ?? level.width, level.width, inner])];
      mistakes.add(
        number,
        `This line is indented by ${width}, which lines up with no line above it.`,
        `Indent it by ${widths.join(" or ")} spaces, as far as the lines that it belongs with.`,
      );
    }
    level.lines.push({ number, text, last: number, under: [] });
  }
  return top;
}

export function lastLineOf(line: Line): number {
  const last = line.under.at(-1);
  return last ? lastLineOf(last) : line.last;
}
