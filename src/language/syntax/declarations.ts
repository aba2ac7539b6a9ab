/** The lines of a rule or a game → its declarations, and the statements among them. */
import { matchName, suggestName } from "../../names.js";
import { choicesOf } from "../../schema/fields.js";
import { capitalised, quoted } from "../../words.js";
import { refuse } from "../mistakes.js";
import { shown } from "../operations.js";
import { Cursor } from "./cursor.js";
import { readDefault, readRolls } from "./defaults.js";
import { readDefine } from "./defines.js";
import { readText } from "./expressions.js";
import { readInitiative, readRequirement, readSeconds, readState, readTurn } from "./fight.js";
import { expectEnd, unexpected } from "./hints.js";
import { addStatement, refuseLinesUnder, takeKeyword } from "./statements.js";
import { readTable } from "./tables.js";
import type { Block, Declared, PresetText } from "./tree.js";
import { DECLARATION_WORDS, joinedUp, labelFor, PATH, TITLE_NAME } from "./words.js";

type OtherWord = Exclude<(typeof DECLARATION_WORDS)[number], "help" | "answer" | keyof typeof EXAMPLES>;
type Heading = Pick<Block, "name" | "game" | "line" | "text">;

const EXAMPLES = {
  tweak: "bonus = 2 from 0 to 10",
  reading: 'ties = "attacker" or "target"',
  field: "strength = 12",
};
const PRESET = "Write, say: preset thug: grit = 7, pool = 3";
const EXPLAINS = /^(help|answer)\b/i;

export function readContents(heading: Heading, lines: readonly Cursor[]): Block {
  const block: Block = {
    ...heading,
    described: {},
    options: [],
    fields: [],
    helpers: [],
    requirements: [],
    statements: [],
    presets: [],
    states: [],
  };
  /** What a help or an answer would belong to. */
  let above: Declared | undefined;
  for (const cursor of lines.flatMap(withHelpBeside)) {
    const word = isCall(cursor) ? undefined : takeKeyword(cursor, ...DECLARATION_WORDS);
    if (word === "help") cursor.noting(() => addHelp(above, readText(cursor, word)));
    else if (word === "answer") cursor.noting(() => addAnswer(above, cursor));
    else if (word === "tweak" || word === "reading" || word === "field") {
      const declared: Declared = { name: "", line: cursor.line };
      cursor.noting(() => fillIn(declared, word, cursor));
      if (declared.name) (word === "field" ? block.fields : block.options).push(declared);
      above = declared;
    } else {
      if (word) cursor.noting(() => addDeclaration(block, word, cursor));
      else addStatement(block.statements, cursor);
      above = undefined;
    }
  }
  return { ...block, fields: block.fields.flatMap(forEachPart) };
}

/** Everybody has a field that names no part. */
function forEachPart(field: Declared): Declared[] {
  if (/^(attacker|target)\./i.test(field.name)) return [field];
  return ["attacker", "target"].map((part) => ({ ...field, name: `${part}.${field.name}` }));
}

/** The words of declarations are not reserved: `help(2)` calls a define. */
function isCall(cursor: Cursor): boolean {
  return !!cursor.nameBefore(/ *\(/y) && !cursor.peek(/requires *\(.*:|requires +\(|turn *\(.*\btimes? *:/iy);
}

/** A declaration's label may stand indented under its colon, and its help and answers likewise. */
function withHelpBeside(cursor: Cursor): Cursor[] {
  if (!cursor.peek(/(tweak|reading|field|state)\b/iy)) return [cursor];
  const { source, under, mistakes } = cursor;
  const label =
    source.text.endsWith(":") && !EXPLAINS.test(under[0]?.plain ?? "") ? under.shift() : undefined;
  if (!under.every(({ plain }) => EXPLAINS.test(plain))) return [cursor];
  const text = label ? `${source.text} ${label.source.text}` : source.text;
  return [new Cursor({ ...source, text, under: [] }, mistakes), ...under];
}

function addHelp(above: Declared | undefined, help: string): void {
  if (!above) refuse("This help belongs to nothing.", "Put it straight under a tweak, a reading or a field.");
  above.field &&= { ...above.field, help: above.field.help ? `${above.field.help} ${help}` : help };
}

/** `answer "target": "the target wins a tie"`. */
function addAnswer(above: Declared | undefined, cursor: Cursor): void {
  if (above && !above.field) return;
  if (!above?.field?.reading) refuse("This answer belongs to no reading.", "Put it straight under one.");
  const { name, field } = above;
  const known = choicesOf(field).map((one) => (typeof one === "boolean" ? shown(one) : String(one)));
  const typed = cursor.takeQuoted() ?? cursor.take(/[^\s:"“']+/y) ?? "";
  const answer =
    matchName(typed, known) ?? refuse(`${name} has no answer ${quoted(typed)}.`, suggestName(typed, known));
  const meaning = readText(cursor, `answer "${answer}":`).replace(/\.$/, "");
  const meanings = { ...field.meanings, [String(choicesOf(field)[known.indexOf(answer)])]: meaning };
  above.field = { ...field, meanings };
}

function addDeclaration(block: Block, word: OtherWord, cursor: Cursor): void {
  const { line } = cursor;
  const earlier = (word === "round" || word === "initiative" || word === "turn") && block[word];
  if (earlier) refuse(`${word} is there twice: see line ${earlier.line}.`, "Take one out.");

  if (word === "define") block.helpers.push(readDefine(cursor));
  else if (word === "table") block.helpers.push(readTable(cursor, block.options));
  else if (word === "preset") block.presets.push(readPreset(cursor));
  else if (word === "requires") block.requirements.push(readRequirement(cursor));
  else if (word === "initiative") block.initiative = readInitiative(cursor);
  else if (word === "turn") block.turn = readTurn(cursor);
  else {
    if (word === "state") block.states.push({ ...readState(cursor), line });
    else if (word === "round") block.round = { seconds: readSeconds(cursor), line };
    else if (word === "official") block.official = true;
    else if (word === "replaces") block.replaces = { name: takeTitle(cursor) ?? "", line };
    else if (word === "hitPoints") block.hitPoints = { ...readHitPoints(cursor), line };
    // A long text may be given in several lines.
    else block.described[word] = [block.described[word], readText(cursor, word)].filter(Boolean).join(" ");
    expectEnd(cursor);
    refuseLinesUnder(cursor.under);
  }
}

function takeTitle(cursor: Cursor): string | undefined {
  return cursor.takeQuoted() ?? cursor.take(TITLE_NAME);
}

function readHitPoints(cursor: Cursor): { path: string; plus: number } {
  return { path: cursor.take(PATH) ?? "", plus: Number(cursor.take(/\+ *\d{1,4}/y)?.slice(1) ?? 0) };
}

/** It keeps its name if the rest has a mistake, so that the lines that read it are no further ones. */
function fillIn(declared: Declared, word: keyof typeof EXAMPLES, cursor: Cursor): void {
  const name = cursor.take(PATH) ?? unexpected(cursor, "a name", `Write, say: ${word} ${EXAMPLES[word]}`);
  if (word !== "field" && name.includes("."))
    refuse(
      `A ${word} belongs to the rule, so its name has no dot.`,
      `For something that a character has, write field ${name}.`,
    );
  declared.name = name;
  if (!cursor.takeSign("=")) {
    const more = cursor.peek(/([\p{L} -]+?) *=/uy)?.[1];
    const example = `Write, say: ${word} ${name} = ${word === "reading" ? "yes or no" : "2"}`;
    if (!more) unexpected(cursor, '"=" and a default', example);
    declared.name += capitalised(joinedUp(more));
    refuse("A name has no spaces or hyphens.", `Write ${declared.name}.`);
  }
  const isList = word === "field" && cursor.peek(/\[/y);
  const field = isList ? readRolls(cursor) : readDefault(cursor, word === "reading");
  const label = (cursor.takeSign(":") && cursor.takeQuoted()) || labelFor(name.replace(/.*\./, ""));
  const common = word === "field" || cursor.takeWord("first") ? { common: true } : {};
  const remedy = cursor.peek(/[-+*/]/y)
    ? `A default cannot be worked out. For a formula, leave out "${word}".`
    : 'A default may be followed by a range and a label, as in: 2 from 0 to 10: "Bonus".';
  if (!cursor.isAtEnd) unexpected(cursor, "the end of the line", remedy);
  declared.field = { ...field, label, ...common, ...(word === "reading" && { reading: true }) };
  refuseLinesUnder(cursor.under);
}

/** Its values may also stand indented under its colon. They are checked later, against the game's fields. */
function readPreset(heading: Cursor): PresetText {
  const name = takeTitle(heading);
  if (!name || !heading.takeSign(":"))
    refuse("A preset needs a name with no spaces, and then a colon.", PRESET);
  const values: PresetText["values"] = [];
  for (const cursor of [heading, ...heading.under]) {
    while (!cursor.isAtEnd) {
      const path = cursor.take(PATH);
      if (!path || !cursor.takeSign("=")) unexpected(cursor, 'a field, "=" and its value', PRESET);
      const list = cursor.take(/\[[^\]]*\]/y)?.slice(1, -1);
      const value = list?.split(",") ?? cursor.takeQuoted() ?? cursor.take(/[^,=]*[^,= ]/y);
      values.push([path, value ?? unexpected(cursor, "a value", PRESET)]);
      if (!cursor.takeSign(",") && !cursor.isAtEnd)
        refuse("A preset's values need commas between them.", PRESET);
    }
  }
  return { name, line: heading.line, values };
}
