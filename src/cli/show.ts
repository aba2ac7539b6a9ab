import type { Block } from "../present/pages/blocks.js";
import { terminalPieces } from "../present/render/terminal.js";
import { print } from "./output.js";

/** Fits a terminal's own width. A pipe has none, and some terminals report 0. */
export function show(blocks: readonly Block[]): Promise<void> {
  return print(terminalPieces(blocks, (process.stdout.isTTY && process.stdout.columns) || undefined));
}
