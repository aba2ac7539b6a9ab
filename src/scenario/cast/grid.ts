/** The text of a CSV or TSV file → its tables, each under its row of headings. */
import Papa from "papaparse";
import { InputError } from "../../faults.js";
import { quoted } from "../../words.js";
import type { SideFile } from "../text/document.js";
import { fitsUnder, isKnownHeading, isNameHeading, type Layout } from "./headings.js";
import type { Table } from "./member.js";

const SEPARATORS = [",", ";", "\t", "|"];
/** The header is looked for in this many rows at the top. */
const ROWS_SEARCHED = 50;
const MOST_ROWS = 100_000;
const MOST_COLUMNS = 1000;

/** A title above the header defeats the library's guess at the separator, so each is tried on the header itself. */
export function tablesInGrid({ file, text }: SideFile, layout: Layout): Table[] {
  const refuse = (cause: string, remedy: string, line?: number): never => {
    throw new InputError({ source: file, line, cause, remedy });
  };
  const plain = text.replace(/\r\n?/g, "\n");
  const knownIn = (row: readonly string[]): number =>
    row.slice(0, MOST_COLUMNS).filter((cell) => isKnownHeading(cell, layout)).length;
  const candidates = SEPARATORS.flatMap((separator) =>
    parsed(plain.slice(0, 100_000), separator, ROWS_SEARCHED).rows.flatMap((row, header) =>
      row.some(isNameHeading) ? [{ separator, header, known: knownIn(row), width: row.length }] : [],
    ),
  );
  const [best] = candidates.toSorted((a, b) => b.known - a.known || b.width - a.width);
  if (!best)
    return refuse(
      'No column is headed "Name".',
      'Put a row of headings at the top, with a Name. If this is a workbook, save it as "CSV UTF-8": renaming it is not enough.',
    );

  const unlike = candidates.find(({ separator, known }) => separator !== best.separator && known > 1);
  if (unlike) {
    const cause = `These headings have another separator than those in row ${best.header + 1}.`;
    refuse(cause, "Put each table in a file of its own, and list them all.", unlike.header + 1);
  }
  const { rows, badQuoteAt } = parsed(plain, best.separator, MOST_ROWS + 1);
  if (rows.length > MOST_ROWS || rows.some(({ length }) => length > MOST_COLUMNS))
    refuse("The table is past the limit of 100,000 rows or 1,000 columns.", "Delete the empty ones.");
  if (badQuoteAt !== undefined) {
    const remedy = 'Put quotes around the whole cell, and double those inside it: """Lefty"" Lou".';
    refuse("A cell in this row opens with a quote, but does not end with one.", remedy, badQuoteAt + 1);
  }

  const headers = rows.flatMap((row, index) =>
    index === best.header || (row.some(isNameHeading) && knownIn(row) > 1) ? [index] : [],
  );
  const [first = 0] = headers;
  const above = rows.slice(0, first).findIndex((cells) => holdsACharacter(cells, rows[first] ?? [], layout));
  if (above >= 0) {
    const cause = `${quoted(rows[above]?.find(Boolean) ?? "")} stands above the first row that has a "Name" heading.`;
    refuse(cause, "Move it below that row or, if it is a remark, start it with #.", above + 1);
  }
  return headers.map((header, index) => ({
    headings: (rows[header] ?? []).map((heading) => heading.replace(/\s+/g, " ")),
    headingRow: header + 1,
    rows: rows.slice(header + 1, headers[index + 1]),
  }));
}

/** A title may stand above the headings. A row with several figures is none, and nor is one that fits under them. */
function holdsACharacter(cells: readonly string[], headings: readonly string[], layout: Layout): boolean {
  const [first, ...values] = cells.flatMap((cell, column) =>
    cell ? [{ cell, heading: headings[column] ?? "" }] : [],
  );
  const figures = values.filter(({ cell }) => /^[+-]?\d+(d\d+.*)?$/i.test(cell));
  const fits = values.length > 0 && values.every(({ cell, heading }) => fitsUnder(heading, cell, layout));
  return !first?.cell.startsWith("#") && (figures.length > 1 || fits);
}

function parsed(text: string, delimiter: string, preview: number): { rows: string[][]; badQuoteAt?: number } {
  // The library takes a quote for text unless it is the first thing in its cell.
  const tight = text.replace(new RegExp(`(^|[${delimiter}]) +"(?!")`, "gm"), '$1"');
  const { data, errors } = Papa.parse<string[]>(tight, { delimiter, newline: "\n", preview });
  return { rows: data.map((row) => row.map((cell) => cell.trim())), badQuoteAt: errors[0]?.row };
}
