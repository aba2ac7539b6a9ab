/** What to say of a name that means nothing where it stands. */
import { matchName, nearestName, someOf } from "../../names.js";
import { type Sort, sortOf } from "../../scene/procedure.js";
import { OF_A_FIGHTER } from "../../scene/turn.js";
import { choicesOf, type Field, pathsOf } from "../../schema/fields.js";
import { plainName, quoted } from "../../words.js";
import { type Mistake, refuse } from "../mistakes.js";
import { ADVANTAGE, COMPARING } from "../syntax/hints.js";
import { parametersOf } from "./calls.js";
import type { Context } from "./context.js";
import { optionNames } from "./names.js";
import { optionsIn } from "./scope.js";
import { hasNoParts } from "./sorts.js";

export function notYetSet(typed: string, name: string, isSetOnSomeWays: boolean, context: Context): never {
  const setting = (value: string): string =>
    `Give it a first value further up, such as ${name} = ${value}, outside any if or loop.`;
  if (isSetOnSomeWays) refuse(`${typed} is not set on every way to this line.`, setting("0"));
  const hint = (context.purpose === "turn" && sceneRemedy(typed, context)) || handingOver(context);
  refuse(
    `${typed} is read before it is set.`,
    hint ?? setting(fieldsCalled(typed, context).join(" or ") || "0"),
  );
}

export function noSuchName(name: string, asDice: Mistake | undefined, context: Context): never {
  const key = plainName(name);
  if (key === "attacker" || key === "target") {
    const paths = Object.keys(context.game.fields[key].fields).map((field) => `${key}.${field}`);
    refuse(`${name} needs a dot and a field after it.`, `Use ${someOf(paths)}.`);
  }
  const [parameters, fields] = [parametersOf(name, context), someOf(fieldsCalled(name, context))];
  const call = parameters && `${name}(${parameters.join(", ")})`;
  if (call && fields)
    refuse(
      `${name} is both a field and a procedure.`,
      `For the field, write ${fields}. To call the procedure, write ${call}.`,
    );
  if (call) refuse(`${name} needs its brackets.`, `Write ${call}.`);
  if (asDice) throw asDice;
  refuse(`Nothing is called ${name}.`, remedyFor(name, fields, context));
}

function remedyFor(name: string, fields: string, context: Context): string {
  const key = plainName(name);
  if (matchName(name, allWords(context))) return `A word needs quotes: write ${quoted(name)}.`;
  const ofTheScene = sceneRemedy(name, context);
  if (ofTheScene) return ofTheScene;
  if (fields) return `Did you mean ${fields}?${inAFight(name, "target", context)}`;
  if (/^(dis)?advantage$/.test(key)) return ADVANTAGE;
  if (/^(more|higher|better|above|over|less|lower|fewer|worse|below|under)$/.test(key)) return COMPARING;
  if (key === "df") return "A Fate die needs its count: write 1dF.";
  if (context.rule.measures.has(key))
    return `A measure cannot be read. Write ${name} = … first, and then measure ${name} = ${name}.`;

  const known = [...context.names.spellings, ...optionNames(context), "attacker", "target", "approach"];
  const nearest = nearestName(name, known);
  // It was meant to be read here, so it is not also called unused.
  if (nearest) context.names.read.add(plainName(nearest));
  if (nearest && name.length > 1) return `Did you mean ${nearest}?`;
  return handingOver(context) ?? `Set it first, as in ${name} = …, or declare it, as in tweak ${name} = …`;
}

/** Every word that a field, an option, a procedure's argument or a state can be. */
function allWords({ game, scope, fight }: Context): string[] {
  const fields = [
    ...pathsOf(game.fields).map(([, field]) => field),
    ...optionsIn(scope).flatMap(({ field }) => field ?? []),
  ];
  const taken = Object.values(game.procedures ?? {}).flatMap(({ takes = {} }) => Object.values(takes));
  return [
    ...fields.flatMap(choicesOf),
    ...taken.flatMap((sort) => (sort.is === "words" ? sort.words : [])),
    ...fight.states.flatMap(({ holds }) => (typeof holds === "string" ? [] : holds)),
  ].map(String);
}

/** `guard.life`: a rule knows nobody by name. */
export function refuseUnknownOwner(name: string, part: string, context: Context): void {
  const { names, fight } = context;
  if (names.all.has(plainName(name)) || matchName(name, optionNames(context)) || parametersOf(name, context))
    return;
  if (names.sortOf(nearestName(name, names.spellings) ?? "")?.is === "parts") return;
  const state = fight.states.find((one) => matchName(part, [one.name]))?.name;
  const meant =
    someOf(fieldsCalled(name, context).map((path) => `${path}.${part}`)) ||
    someOf(fieldsCalled(part, context)) ||
    (state && `attacker.${state} or target.${state}`);
  const otherwise =
    handingOver(context) ?? `A rule knows two characters: write attacker.${part} or target.${part}.`;
  refuse(`Nothing is called ${name}.`, meant ? `Did you mean ${meant}?` : otherwise);
}

export function noSuchField(path: string, parent: Field, name: string, context: Context): never {
  if (parent.kind !== "group") hasNoParts(path, sortOf(parent) as Sort, name);
  const cause = `${path} has no field ${name}.`;
  const ofTheScene = /^(attacker|target)$/.test(path) && sceneRemedy(name, context, path);
  if (ofTheScene) refuse(cause, ofTheScene);
  const [keys, elsewhere] = [Object.keys(parent.fields), fieldsCalled(name, context)];
  const nearest =
    elsewhere.find((other) => other.startsWith(`${path}.`))?.slice(path.length + 1) ??
    nearestName(name, [...keys, ...context.fight.states.map((one) => one.name)]);
  if (nearest) refuse(cause, `Did you mean ${path}.${nearest}?${inAFight(name, path, context)}`);
  const others =
    elsewhere.length > 0 ? `Did you mean ${someOf(elsewhere)}?` : `It has ${someOf(keys) || "none"}.`;
  refuse(cause, `${others} To add it, write: field ${path}.${name} = …`);
}

/** How to write a state, or what the scene knows, where its bare name was typed. */
export function sceneRemedy(name: string, { fight, purpose }: Context, owner?: string): string | undefined {
  const state = fight.states.find((one) => matchName(name, [one.name]))?.name;
  if (state && !owner) return `Did you mean attacker.${state} or target.${state}?`;
  if (purpose === "attempt")
    return fight.initiative && matchName(name, ["goesFirst"]) && "Write goesFirst().";
  const variable = matchName(name, OF_A_FIGHTER);
  const calls = (owner ? [owner] : ["attacker", "target"]).map((who) => `${variable}(${who})`);
  return variable && `Write ${someOf(calls)}.`;
}

function handingOver({ rule }: Context): string | undefined {
  if (rule.calling.length === 0) return undefined;
  return "A define sees only its own names: hand it this one in its brackets, or set it first.";
}

/** A field holds the total, which in a turn is seldom what is meant. */
function inAFight(name: string, who: string, { purpose }: Context): string {
  const isHitPoints =
    purpose === "turn" && /^(current)?(hp|hitpoints|health|life(points)?)$/.test(plainName(name));
  return isHitPoints ? ` That is the total. For what is left of it, write left(${who}).` : "";
}

/** The paths of the fields that go by this name: as their key, their whole path, their label or in stat blocks. */
function fieldsCalled(name: string, { game }: Context): string[] {
  return pathsOf(game.fields).flatMap(([path, { label, alsoCalled = [] }]) =>
    matchName(name, [path.replace(/.*\./, ""), path.replaceAll(".", ""), label, ...alsoCalled]) ? path : [],
  );
}
