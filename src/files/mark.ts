/**
 * Tells the files that we wrote from a user's, and an edited one from one that is as we left it. Each carries a mark
 * with its own path and a seal of its contents, so it can be told wherever it travels, and a copy under another name
 * is the user's.
 */
import { createHash } from "node:crypto";
import { crc32 } from "node:zlib";
import { HEAD_BYTES } from "../scenario/text/disk.js";

export type Content = string | Uint8Array | Iterable<string>;

export interface OutputFile {
  /** From the folder that is written to, with `/` between its parts. */
  readonly path: string;
  readonly content: Content;
}

/** The command that writes a file. */
export type Writer = "report" | "check" | "play" | "init";

const SEAL_DIGITS = 16;
const BLANK_SEAL = "0".repeat(SEAL_DIGITS);
const PNG_HEADER_BYTES = 33;
const PNG_CHECKSUM_BYTES = 4;
const MARK = /[ "\0]([^ "\0]+) is written by sneakbench (\w+), seal ([0-9a-f]{16})/;

/** A user may choose a name that would end a comment. */
const encoded = (path: string): string =>
  encodeURIComponent(path).replaceAll("%2F", "/").replaceAll("--", "-%2D");

/** Data for other programs has a fixed form, with no room for a mark. */
export function takesMark({ path, content }: OutputFile): boolean {
  return (
    (typeof content === "string" || content instanceof Uint8Array) &&
    /\.(html?|md|svg|png|vl\.json|schema\.json)$/i.test(path)
  );
}

export function marked(file: OutputFile, writer: Writer): Content {
  if (!takesMark(file)) return file.content;
  const withSeal = (seal: string): Buffer =>
    withComment(file, `${encoded(file.path)} is written by sneakbench ${writer}, seal ${seal}`);
  return withSeal(sealOf([withSeal(BLANK_SEAL).toString("latin1")]));
}

/** What a file's mark says, if it has one for this path. */
export function markIn(head: string, path: string): { writer?: string; seal?: string } | undefined {
  const [, markedPath, writer, seal] = MARK.exec(head) ?? [];
  return markedPath === encoded(path) ? { writer, seal } : undefined;
}

/** A digest of all but the seal itself and carriage returns, which git adds and removes. */
export function sealOf(pieces: Iterable<string>): string {
  const hash = createHash("sha256");
  let isFirst = true;
  for (const piece of pieces) {
    hash.update((isFirst ? withoutSeal(piece) : piece).replaceAll("\r", ""), "latin1");
    isFirst = false;
  }
  return hash.digest("hex").slice(0, SEAL_DIGITS);
}

function withoutSeal(head: string): string {
  const mark = MARK.exec(head.slice(0, HEAD_BYTES));
  if (!mark) return head;
  const end = mark.index + mark[0].length;
  // In a PNG, a checksum of the mark follows it.
  return (
    head.slice(0, end - SEAL_DIGITS) + head.slice(end + (head.startsWith("\x89PNG") ? PNG_CHECKSUM_BYTES : 0))
  );
}

function withComment({ path, content }: OutputFile, comment: string): Buffer {
  if (content instanceof Uint8Array) return withPngComment(content, comment);
  const text = content as string;
  if (path.endsWith(".json")) {
    // JSON has no comments, but JSON Schema and Vega-Lite each have a key for one.
    const note = path.endsWith(".schema.json")
      ? `"$comment": "${comment}"`
      : `"usermeta": { "note": "${comment}" }`;
    return Buffer.from(`{\n ${note},${text.slice(1)}\n`);
  }
  const opening = /^<!doctype html>\n|^<svg[^>]*>/i.exec(text)?.[0] ?? "";
  return Buffer.from(`${opening}<!-- ${comment} -->\n${text.slice(opening.length)}`);
}

function withPngComment(png: Uint8Array, comment: string): Buffer {
  const body = Buffer.from(`tEXtComment\0${comment}`, "latin1");
  const [length, checksum] = [Buffer.alloc(4), Buffer.alloc(PNG_CHECKSUM_BYTES)];
  length.writeUInt32BE(body.length - 4);
  checksum.writeUInt32BE(crc32(body));
  return Buffer.concat([
    png.subarray(0, PNG_HEADER_BYTES),
    length,
    body,
    checksum,
    png.subarray(PNG_HEADER_BYTES),
  ]);
}
