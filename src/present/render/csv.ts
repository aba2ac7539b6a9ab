/** `run --csv`, and `results.csv`: one row for each rule at each sweep point. */

import { stringify } from "csv-stringify/sync";
import { hasFights, whyNoFight } from "../../analysis/fights.js";
import type { FightFigures, Fights } from "../../analysis/figures.js";
import type { Estimate } from "../../analysis/interval.js";
import { alarmsAt, membersDown } from "../../analysis/raids.js";
import { type Applicable, isApplicable, type Result, sampleOf } from "../../analysis/results.js";
import { FIGHT_MEANS, FIGHT_RATES } from "../../scene/fight-tally.js";
import { type FigureKey, figureNamed } from "../../scene/figures.js";
import { RATES } from "../../scene/rates.js";
import { printable } from "../words/format.js";

type Cell = string | number | boolean | undefined;
type Column<T = Applicable> = readonly [name: string, cell: (result: T) => Cell];

export const CSV_OPENING = "scenario,rule,applicable,";
const ROWS_A_PIECE = 100;

/** Without it, Excel reads UTF-8 in the computer's own code page. */
const BYTE_ORDER_MARK = "\uFEFF";

/** For a program, and so without the byte order mark of a file. */
export function toCsv(results: readonly Result[]): string {
  return [...csvPieces(results)].join("").slice(BYTE_ORDER_MARK.length);
}

/** A few rows at a time, so that a large table is never in memory as a whole. */
export function* csvPieces(results: readonly Result[]): Generator<string> {
  const columns = columnsFor(results);
  const rowOf = (result: Result): Cell[] => columns.map(([, cell]) => cell(result));
  const textOf = (rows: Cell[][]): string => stringify(rows, { cast: { boolean: String, string: asText } });
  yield BYTE_ORDER_MARK + textOf([columns.map(([name]) => name)]);
  for (let first = 0; first < results.length; first += ROWS_A_PIECE)
    yield textOf(results.slice(first, first + ROWS_A_PIECE).map(rowOf));
}

/** A column for each name. `{}` in its heading stands for that name. */
function each<Name extends string, T = Applicable>(
  heading: string,
  names: Iterable<Name>,
  cell: (result: T, name: Name) => Cell,
): Column<T>[] {
  return [...new Set(names)].map((name) => [heading.split("{}").join(name), (result) => cell(result, name)]);
}

function columnsFor(results: readonly Result[]): Column<Result>[] {
  const paths = results.flatMap(({ at }) => Object.keys(at));
  const labelled = results.flatMap(({ labels = {} }) => Object.keys(labels));
  return [
    ...each("{}", ["scenario", "rule", "applicable"] as const, (result: Result, key) => result[key]),
    ...each("{}", paths, ({ at }: Result, path) => at[path]),
    ...figureColumns(results.filter(isApplicable)).map(
      ([name, cell]): Column<Result> => [name, (result) => (result.applicable ? cell(result) : undefined)],
    ),
    ["reason", (result) => (result.applicable ? undefined : result.reason)],
    ...each("{}_label", labelled, ({ at, labels }: Result, path) => labels?.[path] ?? at[path]),
  ];
}

function figureColumns(results: readonly Applicable[]): Column[] {
  const measures = results.flatMap((result) => Object.keys(result.measures));
  const sentries = results.flatMap((result) => [...alarmsAt(result).keys()]);
  return [
    ...each("{}", ["method", "trials", "seed"] as const, (result, key) => result[key]),
    ...RATES.flatMap((rate) => shareColumns(rate, ({ rates }) => rates[rate])),
    ...each("{}_given_unnoticed", RATES, ({ givenUnnoticed }, rate) => givenUnnoticed?.[rate].p),
    ["difference_from", ({ difference }) => difference?.from],
    ...each("{}_difference", RATES, ({ difference }, rate) => difference?.rates[rate].p),
    ["damage_mean", ({ damage }) => damage.mean],
    ...each("damage_{}", ["p5", "median", "p95"] as const, ({ damage }, key) => damage.quantiles[key]),
    ...each("{}_mean", measures, (result, name) => result.measures[name]?.mean),
    ...each("alert_{}", sentries, (result, name) => alarmsAt(result).get(name)?.p),
    ...(results.some(({ fight }) => fight) ? fightColumns(results) : []),
  ];
}

function shareColumns(name: string, of: (result: Applicable) => Estimate | undefined): Column[] {
  return [
    [name, (result) => of(result)?.p],
    [`${name}_low`, (result) => of(result)?.low],
    [`${name}_high`, (result) => of(result)?.high],
  ];
}

function fightColumns(results: readonly Applicable[]): Column[] {
  const party = results.flatMap((result) => [...membersDown(result).keys()]);
  const isGiven = (name: FigureKey): boolean => party.length > 0 || !figureNamed(name).needsParty;
  const columnsOf = (prefix: string, which: (fights: Fights) => FightFigures): Column[] => {
    const fightIn = (result: Applicable) => (hasFights(result) ? which(result.fight) : undefined);
    const memberIn = (result: Applicable, own: string) =>
      fightIn(result)?.party?.find(({ name }) => name === own);
    return [
      ...FIGHT_RATES.filter(isGiven).flatMap((rate) =>
        shareColumns(`${prefix}_${rate}`, (result) => fightIn(result)?.rates[rate]),
      ),
      ...each(
        `${prefix}_{}_mean`,
        FIGHT_MEANS.filter(isGiven),
        (result, key) => fightIn(result)?.[key]?.mean,
      ),
      ...each(`${prefix}_down_{}`, party, (result, name) => memberIn(result, name)?.down.p),
    ];
  };
  return [
    ...columnsOf("fight", (fights) => fights),
    ...columnsOf("open_fight", ({ open }) => open),
    ["fight_reason", whyNoFight],
    ["fight_method", (result) => (hasFights(result) ? (result.fight.method ?? result.method) : undefined)],
    ["fight_trials", (result) => (hasFights(result) ? sampleOf(result)?.trials : undefined)],
  ];
}

/**
 * A spreadsheet would run text that starts like a formula, and make a date of `12/12/12` or `1-1`. Numbers do not
 * come here, so a minus sign is safe.
 */
function asText(text: string): string {
  return printable(text).replace(/^\s*[=+\-@＝＋－＠]|^\d+([/-]\d+){1,2}$/, "'$&");
}
