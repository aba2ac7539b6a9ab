/** YAML or JSON text → its syntax tree. What the parser would labour over is refused on the way. */
import { Composer, CST, isScalar, Lexer, LineCounter, type ParsedNode, Parser, type YAMLError } from "yaml";
import { InputError } from "../../faults.js";
import { grouped } from "../../words.js";

interface Syntax {
  readonly root: ParsedNode | null;
  /** The text that the tree's offsets refer to. */
  readonly text: string;
  lineAt(offset: number): number;
}

const MOST_NESTING = 50;
const RULE_WITH_NO_BAR = /^rulebook:(?: *(?:#.*)?\n)* *(?:rule|game|define|table) .*:/im;
const LAYOUT = new Set<string | null>(["space", "newline", "comment", "scalar"]);

type Fault = readonly [cause: string, remedy: string];
type Refuse = (offset: number, fault: Fault) => void;

const NO_BAR: Fault = [
  "Rule text needs a | after rulebook, which keeps its lines as they are.",
  'Write "rulebook: |", with the rule indented under it.',
];
const SECOND_DOCUMENT: Fault = ["A second scenario starts here, after ---.", "Give each a file of its own."];
const TOO_DEEP: Fault = [
  `Lists and keys nest past the limit of ${MOST_NESTING}.`,
  "Check the indentation, and close the brackets.",
];
const UNCLEAR_KEY: Fault = [
  "A key and its value cannot be told apart here.",
  "Write key: value, with a space after the colon. Line up the keys that belong together, and put text that has a colon in quotes.",
];
const EXPLAINED: Partial<Record<YAMLError["code"], Fault>> = {
  TAB_AS_INDENT: ["This line is indented with a tab.", "Indent with spaces."],
  TAG_RESOLVE_FAILED: ["A word that starts with ! would be lost.", "Put the text in quotes."],
  BAD_DQ_ESCAPE: [
    "Between double quotes, a backslash starts a code.",
    "Write it twice, or use single quotes.",
  ],
  BLOCK_AS_IMPLICIT_KEY: UNCLEAR_KEY,
  MULTILINE_IMPLICIT_KEY: UNCLEAR_KEY,
};

/** Every scalar stays text, and the field that it belongs to says what it means: `title: 1.10` is not 1.1. */
const YAML_OPTIONS = { schema: "failsafe", uniqueKeys: false } as const;

/** The parser needs about 2 kB for each token, so without `mostTokens` a megabyte of commas would take gigabytes. */
export function parseSyntax(pasted: string, file: string, mostTokens: number): Syntax {
  const text = withoutPastedClutter(pasted);
  const lines = new LineCounter();
  const lineAt = (offset: number): number => lines.linePos(offset).line;
  const refuse: Refuse = (offset, [cause, remedy]) => {
    throw new InputError({ source: file, line: text.slice(0, offset).split("\n").length, cause, remedy });
  };

  const bare = RULE_WITH_NO_BAR.exec(text);
  if (bare) refuse(bare.index, NO_BAR);
  lines.addNewLine(0);
  const tokens = tokensOf(text, new Parser(lines.addNewLine), mostTokens, refuse);
  let root: ParsedNode | null = null;
  for (const { contents, errors, warnings, range } of new Composer(YAML_OPTIONS).compose(tokens, true)) {
    // After one syntax error, the parser's other complaints are mostly its echoes.
    const [fault] = [...errors, ...warnings];
    if (fault) refuse(fault.pos[0], explained(fault));
    if (isScalar(contents) && contents.value === "") continue;
    if (root) refuse(range[0], SECOND_DOCUMENT);
    root = contents;
  }
  return { root, text, lineAt };
}

/** Clears what pasting brings along: non-breaking spaces, a code fence, `//` comments. Lines keep their numbers. */
function withoutPastedClutter(text: string): string {
  const plain = text
    .replace(/\r\n?/g, "\n")
    .replace(/^[ \u3000]+|[\u00a0\u2000-\u200a\u202f]/gm, (spaces) => " ".repeat(spaces.length))
    .replace(/^```.*/gm, "");
  return withoutSlashComments(plain);
}

/** A line that starts with `//` is a comment wherever one that starts with `#` would be: not inside a text. */
function withoutSlashComments(text: string): string {
  const withHashes = text.replace(/^([ \t]*)\/\//gm, "$1# ");
  if (withHashes === text) return text;
  const commentEnds = new Set<number>();
  let offset = 0;
  for (const lexeme of new Lexer().lex(withHashes)) {
    // The lexer's own signals are not in the text.
    if (withHashes.startsWith(lexeme, offset)) offset += lexeme.length;
    if (CST.tokenType(lexeme) === "comment") commentEnds.add(offset);
  }
  return text.replace(/^[ \t]*\/\/[^\n]*/gm, (line, start) =>
    commentEnds.has(start + line.length) ? "" : line,
  );
}

function* tokensOf(text: string, parser: Parser, mostTokens: number, refuse: Refuse): Generator<CST.Token> {
  const tooLong = `The file is past the limit of ${grouped(mostTokens)} keys, values and signs.`;
  let count = 0;
  for (const lexeme of new Lexer().lex(text)) {
    // Each escape in a quoted text can be an error of its own, and costs as much as a token.
    if (!LAYOUT.has(CST.tokenType(lexeme))) count += lexeme.split("\\").length;
    if (count > mostTokens) refuse(parser.offset, [tooLong, "Split it into several files."]);
    if (parser.stack.length > MOST_NESTING) refuse(parser.offset, TOO_DEEP);
    yield* parser.next(lexeme);
  }
  yield* parser.end();
}

function explained({ code, message }: YAMLError): Fault {
  const remedy =
    "Check the indentation and the brackets, and put text with a colon or a leading sign in quotes.";
  return EXPLAINED[code] ?? [`This is not valid YAML or JSON: ${message.slice(0, 200)}.`, remedy];
}
