/** What could be typed next in a rule's text. It is asked while the text has mistakes, so it goes by single lines. */
import { type Completion, type CompletionSource, snippetCompletion } from "@codemirror/autocomplete";
import { BUILT_IN } from "../../../language/check/built-ins.js";
import { isTextGame } from "../../../language/games.js";
import { DECLARATION_WORDS, NAME, QUOTED, RESERVED_WORDS } from "../../../language/syntax/words.js";
import type { Sort } from "../../../scene/procedure.js";
import { baseOf, fightOf, type Game, type Rule } from "../../../scene/rule.js";
import type { OF_THE_FIGHT } from "../../../scene/turn.js";
import { choicesOf, type Field, pathsOf } from "../../../schema/fields.js";

/** What the open text had when it last worked. */
export interface Vocabulary {
  readonly game: Game;
  readonly rules: readonly Rule[];
}

export const LANGUAGE_WORDS = [...RESERVED_WORDS, ...DECLARATION_WORDS, "rule", "game"];

const CALLS_OF_THE_SCENE = {
  hurt: [["who", "damage"], "In a turn: it loses so many hit points."],
  heal: [["who", "amount"], "In a turn: it gains so many hit points, up to its total."],
  drop: [["who"], "In a turn: it is down, with no loss of hit points."],
  done: [[], "In a turn: this pass is over."],
  wait: [[], "In a turn: the whole turn is over."],
  left: [["who"], "In a turn: its hit points now."],
  full: [["who"], "In a turn: its hit points when unhurt."],
  helpless: [["who"], "In a turn: whether it is still stunned from the attempt."],
  acted: [["who"], "In a turn: whether it has begun a turn, or has had an attempt made on it."],
  goesFirst: [[], "In an attempt: whether the attacker wins the initiative."],
} as const;

const VALUES_OF_A_TURN: Record<(typeof OF_THE_FIGHT)[number], string> = {
  round: "The round, counted from 1.",
  pass: "The pass of this turn, counted from 1.",
  allies: "How many others of the attacker's side are there and standing.",
  foes: "How many of the other side are there and standing.",
  fallen: "How many of the attacker's side are down.",
};

const DECLARED = new RegExp(`^[ \\t]*(tweak|reading|field) +(${NAME.source}(?:\\.${NAME.source})*)`, "gimu");
const STATE = new RegExp(`^[ \\t]*state +(${NAME.source})`, "gimu");
const HELPER = new RegExp(`^[ \\t]*(define|table) +(${NAME.source})(?:\\(([^()\\n]*)\\))?`, "gimu");
const SET = new RegExp(`^[ \\t]*(${NAME.source}) *= *(?:(${NAME.source})\\()?`, "gmu");

export function completing(vocabulary: () => Vocabulary): CompletionSource {
  return (context) => {
    const { state, pos, explicit } = context;
    const [, name, begun] =
      /([\p{L}\p{N}_.]+) *!?= *"([^"]*)$/u.exec(context.matchBefore(/.*/)?.text ?? "") ?? [];
    if (name !== undefined && begun !== undefined) {
      const closing = state.sliceDoc(pos, pos + 1) === '"' ? "" : '"';
      const options = wordsFor(name, vocabulary()).map((label) => ({ label, apply: label + closing }));
      return { from: pos - begun.length, options };
    }
    const before = state.sliceDoc(state.doc.lineAt(pos).from, pos);
    const typed = /[\p{L}\p{N}_.]*$/u.exec(before.slice(-200))?.[0] ?? "";
    const isProse = /["“#]/.test(before.replace(new RegExp(QUOTED.source, "gu"), ""));
    if (isProse || /^(\d|[dw]\d)/i.test(typed) || (typed.length < 2 && !explicit)) return null;
    const suggestions = suggestionsFor(state.doc.toString(), vocabulary());
    // After a whole word, Enter must start a new line, and not choose a longer one.
    if (!explicit && suggestions.some(({ label, apply }) => label === typed && !apply)) return null;
    return { from: pos - typed.length, options: suggestions };
  };
}

export function suggestionsFor(text: string, vocabulary: Vocabulary): Completion[] {
  const { game } = vocabulary;
  const base = baseOf(game);
  const written = isTextGame(base) ? `${text}\n${base.written.block.text}` : text;
  const states = [
    ...fightOf(game).states.map(({ name }) => name),
    ...[...written.matchAll(STATE)].map(([, name]) => name),
  ];
  const all: Completion[] = [
    ...LANGUAGE_WORDS.map((label) => ({ label })),
    ...Object.entries(BUILT_IN).map(([label, [takes, info]]) => called(label, [takes], info)),
    ...Object.entries(CALLS_OF_THE_SCENE).map(([label, [takes, info]]) => called(label, takes, info)),
    ...Object.entries(VALUES_OF_A_TURN).map(([label, info]) => ({ label, detail: "in a turn", info })),
    ...[...new Set(states)].flatMap((name) =>
      ["attacker", "target"].map((who) => ({ label: `${who}.${name}`, detail: "state" })),
    ),
    ...Object.entries(game.procedures ?? {}).map(([label, { takes = {}, about }]) =>
      called(label, Object.keys(takes), about),
    ),
    ...[...written.matchAll(HELPER)].map(([, , label = "", takes = "x"]) =>
      called(label, takes ? [takes] : []),
    ),
    ...[...written.matchAll(DECLARED)].flatMap(([, detail = "", name = ""]) =>
      (/^field$/i.test(detail) && !name.includes(".") ? [`attacker.${name}`, `target.${name}`] : [name]).map(
        (label) => ({ label, detail }),
      ),
    ),
    ...[...text.matchAll(SET)].flatMap(([, label = "", call = ""]) => [
      { label },
      ...partsOf(label, game.procedures?.[call]?.gives),
    ]),
    ...fieldsIn(vocabulary).map(([label, field]) => ({ label, detail: field.label, info: field.help })),
  ];
  return [...new Map(all.map((one) => [one.label, one])).values()];
}

/** The words that a field or an option can hold. */
export function wordsFor(name: string, vocabulary: Vocabulary): string[] {
  const field = new Map(fieldsIn(vocabulary)).get(name);
  const states = vocabulary.rules.flatMap(({ fight }) => fight.states);
  const holds = states.find((state) => name.endsWith(`.${state.name}`))?.holds;
  return (field ? choicesOf(field) : typeof holds === "object" ? holds : []).map(String);
}

function fieldsIn({ game, rules }: Vocabulary): [name: string, field: Field][] {
  const fields = pathsOf(game.fields).filter(([, { kind }]) => kind !== "group");
  return [...fields, ...rules.flatMap(({ options }) => Object.entries(options))];
}

/** A call comes with its brackets, and with the cursor between them if it takes anything. */
function called(label: string, takes: readonly string[], info?: string): Completion {
  const detail = `(${takes.join(", ")})`;
  return snippetCompletion(`${label}(${takes.length > 0 ? "#{}" : ""})`, { label, detail, info });
}

function partsOf(name: string, sort: Sort | undefined): Completion[] {
  if (sort?.is !== "parts") return [];
  return Object.entries(sort.parts).map(([key, { label }]) => ({ label: `${name}.${key}`, detail: label }));
}
