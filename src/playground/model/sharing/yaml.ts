/** Writes a scenario as YAML, afresh or into the text that it came from. */
import { Document, isMap, isScalar, isSeq, Lexer, parseDocument, visit } from "yaml";
import { matchName } from "../../../names.js";
import { isValues } from "../../../schema/fields.js";
import { isSame, type Mapping, respelt } from "../draft.js";

/** Scenario files are read with every scalar as text, so no number needs quotes to stay what it was. */
const AS_TEXT = { schema: "failsafe", aliasDuplicateObjects: false, logLevel: "silent" } as const;

function documentOf(data: unknown): Document {
  const asText = (_: unknown, value: unknown): unknown =>
    typeof value === "object" ? (value ?? "") : value?.toString();
  const isShort = (item: unknown): boolean => isScalar(item) && !String(item.value).includes("\n");
  const document = new Document(data, asText, AS_TEXT);
  visit(document, {
    Collection(_, collection) {
      collection.flow = isSeq(collection) && collection.items.every(isShort);
    },
  });
  return document;
}

export function yamlText(data: unknown): string {
  return documentOf(data).toString({ lineWidth: 0, flowCollectionPadding: false });
}

/** `before` is what the text says, in standard spelling. Where it is spelt otherwise, the result may be wrong: check it. */
export function patched(text: string, before: Mapping, after: Mapping): string {
  if (isSame(before, after)) return text;
  const document = parseDocument(text, AS_TEXT);
  patchedNode(document.contents, before, after);
  return document.toString({ lineWidth: 0 });
}

/** Only what differs is replaced, so that comments stay where their author put them. */
function patchedNode(node: unknown, written: unknown, after: unknown): unknown {
  if (isSame(written, after)) return node;
  if (isMap(node) && isValues(written) && isValues(after)) {
    const before = respelt(written, Object.keys(after));
    for (const key of Object.keys({ ...before, ...after })) {
      if (isSame(before[key], after[key])) continue;
      const pair = node.items.find((one) => matchName(String(one.key), [key]));
      if (after[key] === undefined) node.delete(pair?.key);
      else node.set(pair?.key ?? key, patchedNode(pair?.value, before[key], after[key]));
    }
    return node;
  }
  if (isSeq(node) && Array.isArray(written) && Array.isArray(after) && after.length >= written.length) {
    node.items = after.map((item, index) => patchedNode(node.items[index], written[index], item));
    return node;
  }
  return Object.assign(documentOf(after).contents as object, isScalar(node) && { comment: node.comment });
}

export function commentsIn(text: string): string[] {
  return [...new Lexer().lex(text)].filter((token) => /^#[^\n]*$/.test(token));
}
