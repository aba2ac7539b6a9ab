/** Rule text for CodeMirror: its colours and its indenting. */
import { HighlightStyle, indentService, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { tags } from "@lezer/highlight";
import { ENDING_WORDS } from "../../../language/syntax/tree.js";
import { isReserved, NAME, QUOTED } from "../../../language/syntax/words.js";
import { matchName } from "../../../names.js";
import { ACTIONS } from "../../../scene/turn.js";
import { LANGUAGE_WORDS } from "./completions.js";

const atStart = ({ source }: RegExp): RegExp => new RegExp(`^(?:${source})`, "u");
const [A_NAME, A_TEXT] = [atStart(NAME), atStart(QUOTED)];
const NUMBER_OR_DICE = /^((\d*[dw](\d+|%)|\d+df)(!|k[hl]\d*|cs)?|\d+(\.\d+)?)(?![\p{L}\d])/iu;

/** They mean something only in the headings of a fight and its states. */
const FIGHT_PHRASE = /^(by +side|each +(round|turn)|lasts(?= +\d))\b/i;

const language = StreamLanguage.define({
  languageData: { commentTokens: { line: "#" } },
  token(stream) {
    if (stream.eatSpace()) return null;
    if (stream.match(/^#.*/)) return "comment";
    if (stream.match(A_TEXT)) return "string";
    if (stream.match(NUMBER_OR_DICE)) return "number";
    if (stream.match(FIGHT_PHRASE)) return "keyword";
    if (stream.match(/^(attacker|target)(\.[\p{L}\p{N}_]+)+/iu)) return "propertyName";
    if (!stream.match(A_NAME)) {
      stream.next();
      return null;
    }
    const word = stream.current();
    if (matchName(word, ENDING_WORDS)) return "atom";
    const isCalled = stream.match(/^ *\(/, false);
    if (isCalled && matchName(word, ACTIONS)) return "atom";
    // The words that start a declaration are free for use as names.
    const declares = stream.column() === stream.indentation() && !stream.match(/^( *=|\()/, false);
    return isReserved(word) || (declares && matchName(word, LANGUAGE_WORDS)) ? "keyword" : null;
  },
});

const colours = HighlightStyle.define([
  { tag: tags.comment, color: "var(--faint)", fontStyle: "italic" },
  { tag: tags.string, color: "light-dark(#0a6b50, #7fd8b0)" },
  { tag: tags.number, class: "code-number" },
  { tag: tags.propertyName, color: "var(--link)" },
  { tag: tags.keyword, color: "var(--keyword)" },
  { tag: tags.atom, color: "var(--keyword)", fontWeight: "bold" },
]);

const indenting = indentService.of((context, at) => {
  const above = context.lineAt(at, -1);
  return context.lineIndent(above.from) + (/:\s*(#.*)?$/.test(above.text) ? context.unit : 0);
});

export const RULE_LANGUAGE: Extension = [language, syntaxHighlighting(colours), indenting];
