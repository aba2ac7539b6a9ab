/** The options, defines and tables of a rule, a game or a file. The inner hide the outer. */
import { plainName } from "../../words.js";
import type { Mistakes } from "../mistakes.js";
import type { Block, Declared, Helper, OnALine } from "../syntax/tree.js";

export interface Scope {
  readonly file: string;
  readonly options: ReadonlyMap<string, Declared>;
  readonly helpers: ReadonlyMap<string, Helper>;
  readonly outer?: Scope;
}

export function scopeOf(
  { helpers, options }: Pick<Block, "helpers" | "options">,
  mistakes: Mistakes,
  outer?: Scope,
): Scope {
  for (const { name, line } of options)
    if (name in Object.prototype)
      mistakes.add(line, `An option cannot be called ${name}.`, "Choose another name.");
  return {
    file: mistakes.file,
    options: byName(options, mistakes),
    helpers: byName(helpers, mistakes),
    outer,
  };
}

/** By their plain names. One that is there twice is a mistake. */
export function byName<T extends OnALine<{ name: string }>>(
  all: readonly T[],
  mistakes: Mistakes,
): Map<string, T> {
  const named = new Map<string, T>();
  for (const one of all) {
    const { line } = named.get(plainName(one.name)) ?? {};
    if (line === undefined) named.set(plainName(one.name), one);
    else
      mistakes.add(one.line, `${one.name} is there twice: see line ${line}.`, "Take one out, or rename it.");
  }
  return named;
}

/** From the innermost out. */
export function scopesFrom(scope: Scope | undefined): Scope[] {
  return scope ? [scope, ...scopesFrom(scope.outer)] : [];
}

/** The innermost option of this name. */
export function optionIn(scope: Scope | undefined, name: string): Declared | undefined {
  return scope && (scope.options.get(plainName(name)) ?? optionIn(scope.outer, name));
}

/** From the outermost in, without those that are hidden. */
export function optionsIn(scope: Scope): Declared[] {
  const all = scopesFrom(scope).toReversed();
  return [...new Map(all.flatMap(({ options }) => [...options])).values()];
}

/** The innermost define or table of this name, and the scope that holds it. */
export function helperIn(scope: Scope | undefined, name: string): [Helper, Scope] | undefined {
  const helper = scope?.helpers.get(plainName(name));
  return scope && (helper ? [helper, scope] : helperIn(scope.outer, name));
}
