/** Carries the comments of an imported file over to its export. */
import { type Document, isMap, isNode, isScalar, isSeq, type Node, parseDocument } from "yaml";
import { plainName } from "../../words.js";

/** Each comment goes to the value that stands where its own stood or, if that is gone, to the end. */
export function copyComments(source: string, target: Document): void {
  const original = parseDocument(source, { schema: "failsafe", uniqueKeys: false, logLevel: "silent" });
  const homeless: (string | null | undefined)[] = [];

  const copy = (from: unknown, to: unknown): void => {
    if (!isNode(from)) return;
    const { commentBefore, comment } = from;
    if (!isNode(to)) homeless.push(commentBefore, comment);
    else if (isScalar(to) || (isSeq(to) && to.flow)) Object.assign(to, { commentBefore, comment });
    else to.commentBefore = joined([commentBefore, comment]);
    for (const [inner, counterpart] of membersOf(from, to)) copy(inner, counterpart);
  };

  copy(original.contents, target.contents);
  target.commentBefore = original.commentBefore;
  target.comment = joined([...homeless, original.comment]);
}

function membersOf(from: Node, to: unknown): [from: unknown, to: unknown][] {
  if (isSeq(from)) {
    // Items are only ever added at the end, so places still match unless some were taken out.
    const items = isSeq(to) && to.items.length >= from.items.length ? to.items : [];
    return from.items.map((item, index) => [item, items[index]]);
  }
  if (!isMap(from)) return [];
  return from.items.flatMap(({ key, value }): [unknown, unknown][] => {
    const pair = (isMap(to) ? to.items : []).find(
      (one) => plainName(String(one.key)) === plainName(String(key)),
    );
    return [
      [key, pair?.key],
      [value, pair?.value],
    ];
  });
}

function joined(comments: readonly (string | null | undefined)[]): string | null {
  return comments.filter(Boolean).join("\n") || null;
}
