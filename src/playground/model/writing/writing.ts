/** Writing a rule in the page. The draft only ever holds text that works: text with mistakes waits beside it. */
import { InputError, messageOf, type Problem } from "../../../faults.js";
import type { Catalogue } from "../../../games/catalogue.js";
import { withRuleTexts } from "../../../games/own-rules.js";
import { isTextGame } from "../../../language/games.js";
import type { RuleText } from "../../../language/read.js";
import { matchName } from "../../../names.js";
import { copyOf } from "../../../scenario/generate/rule-copy.js";
import { baseOf, type Rule, type TextRule } from "../../../scene/rule.js";
import { withLabels } from "../../fault-words.js";
import { type Draft, type DraftEntry, type Mapping, plainEntry, withKey } from "../draft.js";
import { freeName } from "../naming.js";
import { scenarioFrom } from "../read-draft.js";
import { withRule, withTick } from "../rule-list.js";
import { type Scene, type State, sceneOf, startOn, type TextMistake, type Writing } from "../state.js";
import { withoutMisfits, withRulesReplaced, withTypedFields } from "./fitting.js";
import { fightLinesOf, STARTER_GAME, starterRule } from "./starters.js";

function textsIn({ rulebook = [] }: Draft): string[] {
  return [rulebook].flat() as string[];
}

export function openText({ draft, writing }: State): string | undefined {
  return writing && (writing.unfinished ?? textsIn(draft)[writing.index]);
}

export const isUnfinished = ({ writing }: State): boolean => writing?.unfinished !== undefined;

/** The rules in force that one of the scenario's texts holds. */
export function rulesIn({ scenario: { rulebook } }: Scene, index: number): Rule[] {
  return rulebook?.rules.filter(({ text }) => text?.file === rulebook.texts[index]?.file) ?? [];
}

/** Which of the scenario's texts this is, or -1. */
function placeOf({ scenario: { rulebook } }: Scene, text?: { readonly file: string }): number {
  return rulebook?.texts.findIndex(({ file }) => file === text?.file) ?? -1;
}

const ruleOf = ({ scenario }: Scene, entry: DraftEntry): TextRule =>
  scenario.rules.find(({ name }) => name === entry.rule) as TextRule;

/** The scenario's own text is opened as it is, and its rule ticked. Any other is copied, with the settings that its entry has. */
export function editingRule(state: State, scene: Scene, entry: DraftEntry): State {
  const rule = ruleOf(scene, entry);
  const index = placeOf(scene, rule.text);
  if (index === state.writing?.index) return state;
  if (index < 0) {
    const copy = copyOf(rule);
    const name = freeRuleName(copy.name, scene);
    const listed = withRule(closed(state), scene, { ...entry, rule: name }, name);
    return withNewText(listed, copy.text.replace(`rule ${copy.name}`, `rule ${name}`), rule.name);
  }
  const [, original] = /^my-(.*?)(-\d+)?$/.exec(rule.name) ?? [];
  const isListed = state.draft.rules.some(({ name }) => name === entry.name);
  const shown = isListed ? withTick(state, entry.name, true) : withRule(state, scene, entry);
  return { ...closed(shown), writing: { index, original } };
}

/** Opens the text that has the rule's turn, and ticks the fight. A turn of the game's is copied into the rule first. */
export function editingFight(before: State, scene: Scene, entry: DraftEntry): State {
  const ticked = { ...before, draft: { fight: true, ...before.draft } };
  const rule = ruleOf(scene, entry);
  const game = baseOf(rule.game);
  const hasItsOwn = rule.fight.turn !== game.fight?.().turn;
  const ofGame = isTextGame(game) ? placeOf(scene, game.written.book) : -1;
  if (!hasItsOwn && ofGame >= 0) return { ...closed(ticked), writing: { index: ofGame } };

  const state = editingRule(ticked, scene, entry);
  if (hasItsOwn || isUnfinished(state)) return state;
  // The fight goes at the end of the rule's block, indented as the block is.
  const lines = (openText(state) as string).trimEnd().split("\n");
  const heading =
    placeOf(scene, rule.text) >= 0 ? rule.text.line : lines.findIndex((line) => /^rule /i.test(line)) + 1;
  const next = lines.findIndex((line, place) => place >= heading && /^[^\s#]/.test(line));
  const indent = /^\s+/.exec(lines.slice(heading).find((line) => line.trim()) ?? "")?.[0];
  lines.splice(next < 0 ? lines.length : next, 0, "", fightLinesOf(game, rule, indent), "");
  return withText(state, sceneOf(state, scene.catalogue), lines.join("\n"));
}

/** A file of rule text opens in the editor: as a new game, or else as a new rule in a scenario of its game. */
export function withImportedRules(text: string, states: readonly State[], catalogue: Catalogue): State {
  const system = /^rule +\S+ +for +([^\s:]+)/im.exec(text)?.[1] ?? "";
  const host = states.find(({ draft }) => matchName(system, [String(draft.system)])) ?? (states[0] as State);
  const state = GAME_HEADING.test(text) ? newGame(catalogue) : withNewRule(host, sceneOf(host, catalogue));
  const hasNoFight = GAME_HEADING.test(text) && !/^\s+turn\b/im.test(text);
  const start = hasNoFight ? { ...state, draft: withKey(state.draft, "fight", undefined) } : state;
  return withText(start, sceneOf(start, catalogue), text.replace(/\r\n?/g, "\n"));
}

export function withNewRule(state: State, scene: Scene): State {
  const name = freeRuleName("my-rule", scene);
  const listed = withRule(closed(state), scene, plainEntry(name));
  return withNewText(listed, starterRule(name, scene.scenario.game));
}

export function newGame(catalogue: Catalogue): State {
  return { ...startOn(scenarioFrom({ data: STARTER_GAME }, { catalogue })), writing: { index: 0 } };
}

/** Text with mistakes stays open, so that it is neither lost nor forgotten. */
export function closed(state: State): State {
  if (!isUnfinished(state)) return { ...state, writing: undefined };
  throw new InputError({
    cause: "The text in the editor still has mistakes.",
    remedy: "Mend them first, or go back to the last text that worked.",
  });
}

export function withLastGoodText({ writing, ...state }: State): State {
  return { ...state, writing: writing && { index: writing.index, original: writing.original } };
}

/** Deletes the open text, and the rules in it. */
export function withoutText(state: State, scene: Scene): State {
  const { index } = state.writing as Writing;
  const rules = rulesIn(scene, index).filter(({ game }) => game.name === scene.scenario.game.name);
  const { draft, ...rest } = withRulesReplaced(state, scene, rules, []);
  const fitted = withoutMisfits(withTexts(draft, textsIn(draft).toSpliced(index, 1)), scene.catalogue);
  return { ...rest, draft: fitted.draft, writing: undefined };
}

/**
 * The state with this in place of the open text. If it has mistakes, the figures' text is still that of `latest`:
 * typing goes on from where it began, but sliders that it has made since must not come and go.
 */
export function withText(state: State, scene: Scene, text: string, latest = state): State {
  const { index, original } = state.writing as Writing;
  const { catalogue, scenario } = scene;
  const texts = textsWith(state.draft, index, text);
  // Named as the scenario's reader names them, they are checked only once.
  const named = texts.map((one, place) => ({ file: scenario.rulebook?.texts[place]?.file ?? "", text: one }));
  try {
    const { added, problems } = withRuleTexts(catalogue, named);
    if (problems.length > 0) throw new InputError(...problems);
    const written = added.filter((rule) => rule.text?.file === named[index]?.file);
    const system = systemWith(written, scene, index);
    const ofGame = (rules: readonly Rule[], name: string): Rule[] =>
      rules.filter(({ game }) => game.name === name);
    const before = ofGame(rulesIn(scene, index), scenario.game.name);
    const next = withRulesReplaced(state, scene, before, ofGame(written, system));
    const { draft: fitted, dropped } = withoutMisfits(withTexts({ ...next.draft, system }, texts), catalogue);
    const draft = withTypedFields(scenario.game, sceneOf({ ...next, draft: fitted }, catalogue));
    return { ...next, draft, writing: { index, original, ...(dropped.length > 0 && { dropped }) } };
  } catch (thrown) {
    // Even if the fault is ours, the typing is kept, and the old figures do not pass for its own.
    const mistakes =
      thrown instanceof InputError
        ? thrown.problems.map((problem) => mistakeOf(problem, named[index] as RuleText, scene))
        : [{ words: `This text cannot be read: ${messageOf(thrown)}` }];
    return { ...latest, writing: { index, original, unfinished: text, mistakes } };
  }
}

const GAME_HEADING = /^game +([^\s:]+)/im;

/** The texts with one replaced. Where that renames its game, the rules in the others follow. */
function textsWith(draft: Draft, index: number, text: string): string[] {
  const [old, name] = [textsIn(draft)[index] ?? "", text].map((one) => GAME_HEADING.exec(one)?.[1]);
  const follow = (game: string): string => (old && name && matchName(game, [old]) ? name : game);
  return textsIn(draft).map((one, place) =>
    place === index ? text : one.replace(/(?<=^rule +\S+ +for +)[^\s:]+/gim, follow),
  );
}

/** The scenario follows a game that its text renames. */
function systemWith(written: readonly Rule[], scene: Scene, index: number): string {
  const { game } = scene.scenario;
  const [first] = written;
  const wasOfGame = rulesIn(scene, index).some((rule) => rule.game.name === game.name);
  if (!first || !wasOfGame || written.some((rule) => rule.game.name === game.name)) return game.name;
  if (scene.scenario.rules.every((rule) => placeOf(scene, rule.text) >= 0)) return first.game.name;
  throw new InputError({
    source: first.text?.file,
    line: first.text?.line,
    cause: `This scenario is for ${game.title}.`,
    remedy: `Write "for ${game.name}" here, or choose the other game at the top of the page.`,
  });
}

function mistakeOf({ source, line, cause, remedy }: Problem, { file }: RuleText, scene: Scene): TextMistake {
  if (source === file) return { line, words: `${cause} ${remedy}` };
  if (line !== undefined) return { words: `In another rule's text, at line ${line}: ${cause} ${remedy}` };
  return { words: withLabels(`${cause} ${remedy}`, scene.scenario) };
}

function withTexts(draft: Draft, texts: readonly string[]): Draft {
  return withKey(draft, "rulebook", texts.length > 1 ? texts : texts[0]);
}

function withNewText(state: State, text: string, original?: string): State {
  const texts = [...textsIn(state.draft), text];
  return { ...state, draft: withTexts(state.draft, texts), writing: { index: texts.length - 1, original } };
}

function freeRuleName(wanted: string, { scenario: { rules }, draft }: Scene): string {
  const taken = [...rules, ...draft.rules].map(({ name }) => name);
  return freeName(wanted, `${wanted}-`, taken);
}

/** Opens the editor as a link or a file says. Anybody may have written those, so the text is checked again. */
export function withWriting(state: State, given: Mapping, catalogue: Catalogue): State {
  const { index, original, unfinished } = given;
  if (typeof index !== "number" || textsIn(state.draft)[index] === undefined) return state;
  const opened = { ...state, writing: { index, original: original ? String(original) : undefined } };
  if (typeof unfinished !== "string") return opened;
  return withText(opened, sceneOf(state, catalogue), unfinished);
}
