/** What `weigh` prints, which a report's page has too. */
import { isSampled } from "../../analysis/interval.js";
import { extremesOf, type WeighedThing, type Weighing, weightOf } from "../../analysis/weigh.js";
import { groupBy } from "../../collections.js";
import { caveatsOf } from "../words/describe.js";
import { prose } from "../words/lists.js";
import { ruleLabel } from "../words/names.js";
import {
  changeWords,
  moveWords,
  ownLabels,
  thingLabel,
  weighedWords,
  weightWords,
} from "../words/weights.js";
import { aside, asides, type Block, blocksOf, list, table, tableOf, titled } from "./blocks.js";

const MOST_OWN_VALUES = 3;

export function weighBlocks(all: readonly Weighing[]): Block[] {
  return [...groupBy(all, ({ scenario }) => scenario)].flatMap(([scenario, own]) => {
    const rules = own.map((one) =>
      titled(2, ruleLabel(scenario, one.rule), weightSummary(one), weightTable(one, true)),
    );
    return titled(1, scenario.title, rules, asides(caveatsOf(scenario)));
  });
}

export function weightSummary(weighing: Weighing): Block[] {
  return blocksOf(weighedWords(weighing), list(weightWords(weighing)));
}

/** Each thing that moves the figure, with its move at each end. `withPaths` gives what to type, in place of its label. */
export function weightTable(weighing: Weighing, withPaths = false): Block[] {
  const { scenario, name, cases, figure } = weighing;
  const things = weighing.things.filter((thing) => weightOf(thing) > 0);
  if (!figure || things.length === 0) return [];
  const nowCell = (thing: WeighedThing): string => {
    const own = ownLabels(thing, cases);
    return own.length > MOST_OWN_VALUES || own.join().length > 20 ? "varies" : own.join(", ");
  };
  const endCell = (thing: WeighedThing, end: "lowest" | "highest"): string => {
    const move = extremesOf(thing)[end];
    if (!move?.change) return "";
    return `${changeWords(name, move.change)} at ${moveWords(thing, move)}${move.stopsApplying > 0 ? "*" : ""}`;
  };
  const moves = tableOf(things, [
    ["", (thing) => (withPaths ? thing.pathToSet : thingLabel(scenario, thing))],
    ["Now", nowCell],
    ["Lowers it most", (thing) => endCell(thing, "lowest")],
    ["Raises it most", (thing) => endCell(thing, "highest")],
  ]);
  const key = prose(
    `Each change is ${name.mean ? "that of the mean" : "in percentage points"}, with all else as it is.`,
    cases.length > 1 && `It is the mean over ${cases.length} cases.`,
    moves.rows.flat().some((cell) => String(cell).endsWith("*")) &&
      "A * leaves out cases that then have no figure.",
    isSampled(figure) || things.some(({ moves }) => moves.some(({ change }) => change && isSampled(change)))
      ? "The figures are sampled, and only changes that are too large for chance are listed."
      : "Exact.",
  );
  return [table(moves), aside(key)];
}
