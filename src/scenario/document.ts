/** A scenario file's text as plain data, with the line of every value. */
import {
  type Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
  visit,
  type YAMLError,
} from "yaml";
import { InputError, messageOf, type Problem } from "../faults.js";
import { plainName, quoted } from "../words.js";
import type { Trail } from "./place.js";

export interface ScenarioDocument {
  /** Where it came from, as messages should name it. */
  readonly file: string;
  /** Its absolute path, if it is on disk. */
  readonly path?: string;
  readonly data: unknown;
  readonly lineOf?: (trail: Trail) => number | undefined;
}

export const MOST_BYTES = 1_000_000;
const MOST_NESTING = 50;

/** Every scalar stays text, and the field that it belongs to says what it means: `title: 1.10` is not 1.1. */
const YAML_OPTIONS = {
  schema: "failsafe",
  merge: true,
  uniqueKeys: false,
  prettyErrors: false,
  logLevel: "error",
} as const;

export function tooLarge(file: string): InputError {
  const remedy = "Split it into several scenarios, and write long sweeps as ranges such as 0..16.";
  return new InputError({
    source: file,
    cause: "The file is past the limit of 1 MB for a scenario.",
    remedy,
  });
}

export function parseScenarioText(text: string, file: string): ScenarioDocument {
  if (text.length > MOST_BYTES) throw tooLarge(file);
  const misleading = misleadingText(text);
  if (misleading) throw new InputError({ source: file, ...misleading });

  const lines = new LineCounter();
  const document = parseDocument(text, { ...YAML_OPTIONS, lineCounter: lines });
  const lineAt = (offset: number): number => lines.linePos(offset).line;
  // After one syntax error, the parser's other complaints are mostly its echoes.
  const [fault] = [...document.errors, ...document.warnings];
  const problems = fault
    ? [{ line: lineAt(fault.pos[0]), ...explainSyntax(fault) }]
    : silentLosses(document, text, lineAt);
  if (problems.length > 0)
    throw new InputError(...problems.slice(0, 50).map((found) => ({ source: file, ...found })));

  try {
    return { file, data: document.toJS(), lineOf: (trail) => lineAt(offsetOf(document, trail)) };
  } catch (thrown) {
    const cause = `Its aliases (*name) cannot be followed: ${messageOf(thrown)}.`;
    throw new InputError({
      source: file,
      cause,
      remedy: "Write the values out, and put text that starts with * in quotes.",
    });
  }
}

/** A value typed after a flag, such as `club` or `{ technique: impact, damage: 1d6 }`. */
export function parseTypedValue(text: string): unknown {
  if (!/^\s*[[{"']/.test(text)) return text.trim();
  try {
    return parseScenarioText(text, "").data;
  } catch (thrown) {
    // As plain text, it gets the message of the field that it was meant for.
    if (thrown instanceof InputError) return text;
    throw thrown;
  }
}

/** What the parser would misread without complaint, or labour over. */
function misleadingText(text: string): Problem | undefined {
  const lineAt = (offset: number): number => text.slice(0, offset).split("\n").length;
  if (text.includes("\0"))
    return { cause: "The file is UTF-16, or is not text.", remedy: "Save it as UTF-8." };

  const oddSpace = /^[ \t]*[\u00a0\u2000-\u200b\u202f\u3000]|(?<=^[^"'#:\n]{1,80}:|^ *-)[\u00a0\u202f]/m.exec(
    text,
  );
  if (oddSpace) {
    const cause = "This line is laid out with a non-breaking space, as text pasted from a web page often is.";
    return { line: lineAt(oddSpace.index), cause, remedy: "Replace it with an ordinary space." };
  }
  let depth = 0;
  for (const { 0: bracket, index } of text.matchAll(/[[\]{}]/g)) {
    depth = Math.max(0, depth + ("[{".includes(bracket) ? 1 : -1));
    if (depth > MOST_NESTING) {
      return {
        line: lineAt(index),
        cause: `Brackets nest past the limit of ${MOST_NESTING}.`,
        remedy: "Close them.",
      };
    }
  }
  return undefined;
}

function explainSyntax({ code, message }: YAMLError): Problem {
  if (code === "TAB_AS_INDENT")
    return { cause: "This line is indented with a tab.", remedy: "Indent with spaces." };
  if (code === "MULTIPLE_DOCS") {
    return {
      cause: "A second scenario starts here, after ---.",
      remedy: "Give each scenario a file of its own.",
    };
  }
  if (code === "TAG_RESOLVE_FAILED") {
    return { cause: "A word that starts with ! would be lost.", remedy: "Put the text in quotes." };
  }
  return {
    cause: `This is not valid YAML or JSON: ${message.slice(0, 200)}.`,
    remedy: "Check the indentation and the brackets, and put text with a colon or a leading sign in quotes.",
  };
}

/** What is valid YAML, but would drop something that the user wrote. */
function silentLosses(document: Document, text: string, lineAt: (offset: number) => number): Problem[] {
  const problems: Problem[] = [];
  visit(document, {
    Map(_, { items }) {
      const seen = new Set<string>();
      for (const { key, value } of items) {
        if (!isScalar(key)) continue;
        const name = String(key.value);
        const line = lineAt(key.range?.[0] ?? 0);
        if (seen.has(name))
          problems.push({ line, cause: `The key ${quoted(name)} is there twice.`, remedy: "Keep one." });
        seen.add(name);

        const isText = ["title", "says", "about", "name"].includes(plainName(name));
        if (isText && isScalar(value) && value.type === "PLAIN" && value.range) {
          const [, lost] = /^ +(#[^\s#].*)/.exec(text.slice(value.range[1], value.range[2])) ?? [];
          const remedy = "Put the whole text in quotes or, for a comment, a space after the #.";
          if (lost)
            problems.push({ line, cause: `${quoted(lost.trim())} would be dropped as a comment.`, remedy });
        }
      }
    },
  });
  return problems;
}

/** The start of the deepest key on the trail that is in the file. */
function offsetOf(document: Document, trail: Trail): number {
  let node: unknown = document.contents;
  let offset = document.contents?.range?.[0] ?? 0;
  for (const key of trail) {
    if (isAlias(node)) node = node.resolve(document);
    const pair = isMap(node)
      ? node.items.find((item) => isScalar(item.key) && item.key.value === key)
      : undefined;
    const marker = isSeq(node) ? node.items[Number(key)] : pair?.key;
    if (!isNode(marker)) break;
    offset = marker.range?.[0] ?? offset;
    node = pair ? pair.value : marker;
  }
  return offset;
}
