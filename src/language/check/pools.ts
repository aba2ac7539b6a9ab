/** `[6d6]`, and the functions that read such a pool. */
import { LARGEST_NUMBER } from "../../dice/notation/modifiers.js";
import { MOST_DICE_A_POOL, type Pool, sorted } from "../../dice/notation/pool.js";
import { effort } from "../../dice/solve/effort.js";
import { grouped, listed } from "../../words.js";
import { refuse } from "../mistakes.js";
import { COMPARISONS, cleared, countOf } from "../operations.js";
import { type KnownSort, type Node, nodeOf, POOL } from "../program.js";
import type { Comparison, Expression } from "../syntax/tree.js";
import type { Context } from "./context.js";
import { countOfDice, expectUnrolled } from "./misreadings.js";
import { isAmount, NUMBER, sortWords, wrongSort } from "./sorts.js";
import { checkNumber, checkValue, operation, UNKNOWN } from "./values.js";

type Read = (pool: Pool, ...numbers: number[]) => number | Pool;
type Describe = (pool: string, ...numbers: string[]) => string;

const kept = (count: number): number => countOf(count, "dice of a pool", 0, LARGEST_NUMBER);

const POOL_FUNCTIONS = {
  count: [(pool) => pool.length, (pool) => `dice in ${pool}`],
  sum: [(pool) => pool.reduce((total, face) => total + face, 0), (pool) => `the sum of ${pool}`],
  max: [(pool) => pool[0] ?? 0, (pool) => `the highest of ${pool}`],
  min: [(pool) => pool.at(-1) ?? 0, (pool) => `the lowest of ${pool}`],
  mostAlike: [mostAlike, (pool) => `the most alike in ${pool}`],
  item: [(pool, place) => pool[kept(place) - 1] ?? 0, (pool, place) => `die ${place} of ${pool}`],
  highest: [(pool, count) => pool.slice(0, kept(count)), (pool, count) => `the ${count} highest of ${pool}`],
  lowest: [
    (pool, count) => pool.slice(Math.max(0, pool.length - kept(count))),
    (pool, count) => `the ${count} lowest of ${pool}`,
  ],
} satisfies Record<string, [Read, Describe]>;

/** Each comparison in words, and with its sides swapped. */
const FACES: Readonly<Record<Comparison, readonly [words: string, swapped: Comparison]>> = {
  "=": ["", "="],
  "!=": ["other than ", "!="],
  "<": ["less than ", ">"],
  "<=": ["at most ", ">="],
  ">": ["more than ", "<"],
  ">=": ["at least ", "<="],
};

function mostAlike(pool: Pool): number {
  let most = 0;
  for (let at = 0; at < pool.length; at++) if (pool[at] === pool[at - most]) most++;
  return most;
}

function poolOperation(read: Read, describe: Describe, sort: KnownSort, operands: readonly Node[]): Node {
  const apply: Read = (pool, ...numbers) => {
    effort.spent += pool.length;
    return read(pool, ...numbers);
  };
  return nodeOf({ kind: "operation", operation: "pool", apply, describe }, sort, operands);
}

/** The first operand is the pool. */
export function readPool(name: keyof typeof POOL_FUNCTIONS, ...operands: Node[]): Node {
  const [read, describe] = POOL_FUNCTIONS[name];
  return poolOperation(read, describe, name === "highest" || name === "lowest" ? POOL : NUMBER, operands);
}

/** For a function that was given something else than a pool. */
export function notAPool(name: string, { written, kind }: Expression, sort: KnownSort): never {
  refuse(
    `${name} takes a pool, and ${written} is ${sortWords(sort)}.`,
    kind === "dice" || sort.is === "dice"
      ? `In square brackets, dice keep their faces: write [${written}].`
      : "Put dice in square brackets where they are rolled, as in faces = [6d6], so that they keep their faces.",
  );
}

/** What stands in `count(pool >= 5)` or `count(pool in [1, 2])`. Nothing if it is no such test. */
export function countFaces(test: Expression, context: Context): Node | undefined {
  const among = test.kind === "not" ? test.of : test;
  if (among.kind === "in") {
    const wanted = among === test;
    const isAmong = (face: number, others: number[]) => others.some((other) => COMPARISONS["="](face, other));
    return poolOperation(
      (pool, ...others) => pool.filter((face) => isAmong(face, others) === wanted).length,
      (pool, ...others) => `dice in ${pool} that ${wanted ? "show" : "do not show"} ${listed(others, "or")}`,
      NUMBER,
      [checkPool("count", among.value, context), ...among.items.map((item) => checkNumber(item, context))],
    );
  }
  if (test.kind !== "binary") return undefined;
  if (test.operator === "and" || test.operator === "or") {
    countFaces(test.left, context);
    refuse("count takes one comparison.", "For several faces, list them, as in count(POOL in [A, B]).");
  }
  if (!(test.operator in FACES)) return undefined;
  const [left, right] = [checkValue(test.left, context), checkValue(test.right, context)];
  if (left.sort.is === "unknown" || right.sort.is === "unknown") return UNKNOWN;
  const isSwapped = right.sort.is === "pool" && left.sort.is !== "pool";
  const [pool, face] = isSwapped ? [right, left] : [left, right];
  if (pool.sort.is !== "pool") notAPool("count", test.left, pool.sort);
  if (!isAmount(face.sort)) wrongSort((isSwapped ? test.left : test.right).written, face.sort);
  const sign = isSwapped ? FACES[test.operator as Comparison][1] : (test.operator as Comparison);
  const holds = COMPARISONS[sign];
  return poolOperation(
    (faces, number) => faces.reduce((count, one) => count + Number(holds(one, number)), 0),
    (faces, number) => `dice in ${faces} that show ${FACES[sign][0]}${number}`,
    NUMBER,
    [pool, face],
  );
}

export function checkPool(taker: string, expression: Expression, context: Context): Node {
  const node = checkValue(expression, context);
  return node.sort.is === "pool" || node.sort.is === "unknown"
    ? node
    : notAPool(taker, expression, node.sort);
}

/** Joined two at a time, so that the solver merges equal pools before it rolls the next dice. */
export function poolOfItems(items: readonly Expression[], context: Context): Node {
  const [first, ...others] = items.map((item) => asPool(item, context));
  if (!first) return nodeOf({ kind: "constant", value: [] }, POOL);
  return others.reduce((soFar, next) => operation("list", bothPools, POOL, [soFar, next]), first);
}

function bothPools(one: Pool, other: Pool): Pool {
  effort.spent += 4 * (one.length + other.length);
  if (one.length + other.length <= MOST_DICE_A_POOL) return sorted(one.concat(other));
  throw new Error(`it made a pool of more than ${grouped(MOST_DICE_A_POOL)} dice`);
}

function asPool(item: Expression, context: Context): Node {
  const [node, { written }] = [checkValue(item, context), item];
  if (node.sort.is === "pool") return node;
  if (node.sort.is === "dice") {
    expectUnrolled(node, written, "the pool", context);
    return nodeOf({ kind: "roll" }, POOL, [node], node.label);
  }
  if (!isAmount(node.sort)) wrongSort(written, node.sort);
  if (node.kind === "dice" && !node.modifiers.pooling) return { ...node, sort: POOL };
  if (countOfDice(node) > 1)
    refuse(
      `In a pool, ${written} could be several dice, or one that shows their result.`,
      `For several, write only dice, with commas between them, and keep some with highest(pool, 2). For one, name it on a line of its own, as in result = ${written}.`,
    );
  return operation("list", (face: number) => [cleared(face) + 0], POOL, [node]);
}
