/** `listed(["a", "b", "c"], "or")` is "a, b or c". */
export function listed(items: readonly unknown[], conjunction: "and" | "or" = "and"): string {
  return items.length < 2
    ? items.join("")
    : `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}

/** A number with commas between thousands. `toLocaleString` would add 20 ms to every start. */
export function grouped(count: number): string {
  return String(count).replace(/\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ","));
}

/** `counted(2, "round")` is "2 rounds". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${grouped(count)} ${count === 1 ? one : many}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A label inside a sentence: "life points". One with more capitals is a name, and keeps them: "Precise Strike". */
export function inSentence(label: string): string {
  return /^\p{Lu}\p{Ll}*[ -]?\p{Lu}/u.test(label) ? label : label.charAt(0).toLowerCase() + label.slice(1);
}

/** A user's text in quotes, cut short so that a message stays readable. */
export function quoted(text: string): string {
  return `"${text.length > 60 ? `${text.slice(0, 57)}…` : text}"`;
}

/** Word processors and web pages turn a hyphen into one of these. */
export function withPlainDashes(text: string): string {
  return text.replace(/[\u2010-\u2015\u2212]/g, "-");
}

/**
 * Names match whatever their case, spaces, hyphens or underscores, and "armor" is "armour".
 * But "A-" is not "A", "mod -1" is not "mod 1", and "1-2" is not "12".
 */
export function plainName(name: string): string {
  // Most are letters alone, and every name that is read comes here many times.
  const lowered = /^[a-z]*$/i.test(name) ? name.toLowerCase() : withoutSeparators(name);
  return lowered.replaceAll("armor", "armour");
}

function withoutSeparators(name: string): string {
  const lowered = withPlainDashes(name.normalize("NFKC")).toLowerCase();
  return lowered.replace(/\p{Cf}/gu, "").replace(/[\s_-]+/g, meaningOf);
}

/** What a run of separators means where it stands: a minus, a break between two numbers, or nothing. */
function meaningOf(run: string, at: number, name: string): string {
  const [before = "", after = ""] = [name[at - 1], name[at + run.length]];
  if (!before || !after) return run.replace(/[^-]/g, "");
  if (!/\d/.test(after)) return "";
  const minus = /.-$/.test(run) ? "-" : "";
  return /\d/.test(before) ? `_${minus}` : minus;
}

/** A file's name without its folder and its ending. The playground has no `node:path`. */
export function stemOf(file: string): string {
  return file.replace(/^.*[\\/]|\.\w+$/g, "");
}

/** "The Drop" keeps its article, which is part of its name. */
export const ARTICLE = /^(?:[Tt]he|[Aa]n?) (?=\p{Ll})/u;

/** "heavy dagger", for `heavy-dagger`. */
export function spaced(name: string): string {
  return name.replaceAll("-", " ");
}
