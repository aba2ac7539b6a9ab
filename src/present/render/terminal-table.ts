/**
 * A table that fits a terminal, with every figure in it. Headings wrap first, then names. Columns that still do not
 * fit go into a further table, beside the same names. Where not even one does, each row becomes a few lines of text.
 */
import { fitted, widthOf } from "./cells.js";

/** A `Table` whose cells are plain text. */
export interface PlainTable {
  readonly head: readonly string[];
  readonly rows: readonly (readonly string[])[];
  readonly wordColumns: number;
}

interface Column {
  readonly index: number;
  readonly width: number;
}

const GAP = "  ";
/** Names are hard to read in a narrower column. */
const NARROWEST_NAMES = 12;
/** Before a table is split, its names may wrap to this. */
const ROOMY_NAMES = 24;
/** A longer word in a heading is broken. */
const LONGEST_WORD = 20;

export function tableLines(table: PlainTable, width: number): string[] {
  const parts = layoutOf(table, width);
  return parts
    ? parts.flatMap((columns) => ["", ...drawn(table, columns, width)]).slice(1)
    : [asLines(table, width)];
}

const across = (columns: readonly Column[]): number =>
  columns.reduce((total, { width }) => total + width + GAP.length, -GAP.length);

/** The columns of each part of the table. */
function layoutOf({ head, rows, wordColumns }: PlainTable, room: number): Column[][] | undefined {
  const full = rows.filter((row) => row.length > 1 || head.length === 1);
  const columnsWith = (headingWidth: (title: string) => number): Column[] =>
    head.map((title, index) => ({
      index,
      width: full.reduce((widest, row) => Math.max(widest, widthOf(row[index] ?? "")), headingWidth(title)),
    }));
  const natural = columnsWith(widthOf);
  if (across(natural) <= room) return [natural];

  const tight = columnsWith((title) =>
    Math.min(LONGEST_WORD, Math.max(Math.ceil(title.length / 4), ...title.split(" ").map(widthOf))),
  );
  const [names, figures] = [tight.slice(0, wordColumns), tight.slice(wordColumns)];
  const roomBeside = (others: readonly Column[]): number => room - across(others) - GAP.length;
  const whole = narrowed(names, roomBeside(figures), figures.length > 0 ? ROOMY_NAMES : NARROWEST_NAMES);
  if (whole) return [widened([...whole, ...figures], natural, room)];

  const widest = figures.toSorted((a, b) => b.width - a.width).slice(0, 1);
  const repeated =
    narrowed(names, Math.min(room / 2, roomBeside(widest)), ROOMY_NAMES) ??
    narrowed(names, roomBeside(widest), NARROWEST_NAMES);
  if (!repeated || figures.length === 0) return undefined;
  return sharedOut(figures, roomBeside(repeated)).map((some) =>
    widened([...repeated, ...some], natural, room),
  );
}

/** The widest columns give way first, but none to less than `least`. */
function narrowed(columns: readonly Column[], room: number, least: number): Column[] | undefined {
  for (let most = Math.max(least, Math.floor(room)); most >= least; most--) {
    const capped = columns.map(({ index, width }) => ({ index, width: Math.min(width, most) }));
    if (across(capped) <= room) return capped;
  }
  return undefined;
}

/** Gives spare room back, so that as few headings wrap as can be. */
function widened(columns: readonly Column[], natural: readonly Column[], room: number): Column[] {
  let spare = room - across(columns);
  return columns.map(({ index, width }) => {
    const lack = (natural[index] as Column).width - width;
    if (lack > spare) return { index, width };
    spare -= lack;
    return { index, width: width + lack };
  });
}

/** As few parts as will fit. Each column fits by itself. */
function sharedOut(columns: readonly Column[], room: number): Column[][] {
  const parts: Column[][] = [];
  for (const column of columns) {
    const last = parts.at(-1);
    if (last && across([...last, column]) <= room) last.push(column);
    else parts.push([column]);
  }
  return parts;
}

function drawn({ head, rows, wordColumns }: PlainTable, columns: readonly Column[], room: number): string[] {
  const linesOf = (row: readonly string[], isHead = false): string[] => {
    if (row.length === 1 && head.length > 1) return ["", ...fitted(row[0] ?? "", room)];
    const cells = columns.map(({ index, width }) => {
      const text = row[index] ?? "";
      return widthOf(text) <= width ? [text] : fitted(text, width);
    });
    const height = Math.max(...cells.map(({ length }) => length));
    return Array.from({ length: height }, (_, line) => {
      const padded = columns.map(({ index, width }, place) => {
        const own = cells[place] as string[];
        // Headings stand on the line under them.
        const text = own[isHead ? line - height + own.length : line] ?? "";
        const gap = " ".repeat(Math.max(0, width - widthOf(text)));
        return index < wordColumns ? text + gap : gap + text;
      });
      return padded.join(GAP).trimEnd();
    });
  };
  const rule = columns
    .map(({ width }, place) => "─".repeat(place === columns.length - 1 ? Math.min(width, 40) : width))
    .join(GAP);
  const body = rows.flatMap((row) => linesOf(row));
  return [...linesOf(head, true), rule, ...(body[0] === "" ? body.slice(1) : body)];
}

function asLines({ head, rows }: PlainTable, room: number): string {
  const records = rows.map((row) => {
    const cells = row.flatMap((cell, index) => {
      const title = row.length > 1 ? head[index] : "";
      return cell === "" ? [] : [title ? `${title}: ${cell}` : cell];
    });
    return cells.map((cell) => fitted(cell, room - GAP.length).join(`\n${GAP}`)).join("\n");
  });
  return records.join("\n\n");
}
