/**
 * YAML or JSON text → plain data. The library's `toJS` keeps no lines, lets a second key replace the first,
 * and builds circular data from an alias inside its own anchor.
 */
import { isAlias, isScalar, isSeq, type ParsedNode, type Scalar, type YAMLMap } from "yaml";
import { InputError, type Problem } from "../../faults.js";
import { isValues } from "../../schema/fields.js";
import type { Trail } from "../../schema/place.js";
import { plainName, quoted } from "../../words.js";
import { parseSyntax } from "./syntax.js";

export interface PlainData {
  readonly data: unknown;
  /** The line of the deepest key on the trail that is in the file. */
  locate(trail: Trail): { line: number };
  /** The line on which a text starts, if it is written under a `|`, where each of its lines is one of the file's. */
  firstLineOf(text: string): number | undefined;
  /** What is valid YAML, but drops something that the user wrote. */
  readonly losses: readonly Problem[];
}

/** With its aliases written out, a file may be this large: its characters, and some more for each value. */
const SIZE = { ofAValue: 20, most: 3_000_000 };
const TEXT_KEYS = ["title", "says", "answers", "when", "about", "intro", "name"];

/** JavaScript puts keys such as "2" and "10" before all others, so this keeps their order as well as their lines. */
const lines = new WeakMap<object, Map<string, number>>();

export function keysAsWritten(mapping: object): string[] {
  return [...new Set([...(lines.get(mapping)?.keys() ?? []), ...Object.keys(mapping)])];
}

export function plainDataOf(pasted: string, source: string, mostTokens: number): PlainData {
  const { root, text, lineAt } = parseSyntax(pasted, source, mostTokens);
  const anchors = new Map<string, { value: unknown; size: number }>();
  const firstLines = new Map<string, number>();
  const losses: Problem[] = [];
  let size = 0;

  const lineOfNode = (node: ParsedNode | null): number => lineAt(node?.range[0] ?? 0);
  const at = (node: ParsedNode) => ({ source, line: lineOfNode(node) });

  function read(node: ParsedNode | null): unknown {
    if (!node) return null;
    if (isAlias(node)) return follow(node, node.source);
    const before = size;
    size += SIZE.ofAValue + (isScalar(node) ? node.source.length : 0);
    const value = isScalar(node) ? scalarOf(node) : isSeq(node) ? listOf(node.items) : mappingOf(node);
    if (isScalar(node) && node.type === "BLOCK_LITERAL") firstLines.set(node.source, lineOfNode(node) + 1);
    if (node.anchor) anchors.set(node.anchor, { value, size: size - before });
    return value;
  }

  function follow(alias: ParsedNode, name: string): unknown {
    const anchor = anchors.get(name);
    if (!anchor) {
      const cause = `${quoted(`*${name}`)} is an alias, but no value above it is marked with that name.`;
      throw new InputError({ ...at(alias), cause, remedy: "Put text that starts with * in quotes." });
    }
    size += anchor.size;
    if (size <= SIZE.most) return anchor.value;
    const cause = "With its aliases (*name) written out, the file is past the limit of 1 MB.";
    throw new InputError({ ...at(alias), cause, remedy: "Use fewer aliases." });
  }

  function listOf(items: readonly ParsedNode[]): unknown[] {
    const list = items.map(read);
    lines.set(list, new Map(items.map((item, index) => [String(index), lineOfNode(item)])));
    return list;
  }

  function mappingOf({ items, flow }: YAMLMap.Parsed): object {
    const own = new Map<string, unknown>();
    const ownLines = new Map<string, number>();
    const bases: object[] = [];
    for (const { key, value } of items) {
      const [name, content] = [read(key), read(value)];
      const lose = (cause: string, remedy: string) => losses.push({ ...at(key), cause, remedy });
      if (typeof name !== "string") lose("A key must be a word.", "Write key: value.");
      else if (name === "<<" && [content].flat().every(isValues)) bases.push(...[content as object].flat());
      else if (own.has(name)) lose(`The key ${quoted(name)} is there twice.`, "Keep one.");
      else if (flow && !value && !name.includes(":")) {
        lose(`${quoted(name)} has no key or no value.`, "Put text or a number that has a comma in quotes.");
      } else {
        own.set(name, content);
        ownLines.set(name, lineOfNode(key));
        const comment = TEXT_KEYS.includes(plainName(name)) && commentThatMayBeText(value, text);
        const remedy = "Put the whole text in quotes or, for a comment, a space after the #.";
        if (comment) lose(`${quoted(comment)} would be dropped as a comment.`, remedy);
      }
    }
    const mapping = Object.fromEntries([...bases.reverse().flatMap(Object.entries), ...own]);
    lines.set(mapping, ownLines);
    return mapping;
  }

  const data = read(root);
  const locate = (trail: Trail): { line: number } => {
    let [branch, line] = [data, lineOfNode(root)];
    for (const key of trail) {
      const found = lines.get(branch as object)?.get(String(key));
      if (found === undefined) break;
      [branch, line] = [(branch as Record<string, unknown>)[key], found];
    }
    return { line };
  };
  return { data, locate, firstLineOf: (one) => firstLines.get(one), losses };
}

function scalarOf({ type, source }: Scalar.Parsed): string | null {
  return type === "PLAIN" && (source === "null" || source === "~") ? null : source;
}

/** The `#2` of `title: Rogue #2`. */
function commentThatMayBeText(value: ParsedNode | null, text: string): string | undefined {
  if (!isScalar(value) || value.type !== "PLAIN") return undefined;
  return /^ *(#[^\s#].*)/.exec(text.slice(value.range[1]))?.[1]?.trim();
}
