/** Results go to standard output; progress, notes and errors go to standard error. */
import { RunError } from "../faults.js";
import { printable } from "../present/words/format.js";

const PIECE = 1 << 16;

export async function print(output: string | Iterable<string>): Promise<void> {
  let pending = "";
  for (const piece of typeof output === "string" ? [output] : output) {
    pending += piece;
    if (pending.length < PIECE) continue;
    await write(pending);
    pending = "";
  }
  await write(pending);
}

function write(text: string): Promise<void> {
  return new Promise((resolve, reject) => {
    process.stdout.write(text, (error?: NodeJS.ErrnoException | null) => {
      if (!error) return resolve();
      const cause =
        { EPIPE: "the pipe was closed", ENOSPC: "the disk is full" }[error.code ?? ""] ?? error.message;
      reject(new RunError(`The output is not complete: ${cause}.`));
    });
  });
}

/** On a terminal, a progress bar may be standing on the line. */
export function tell(message: string): void {
  process.stderr.write(`${process.stderr.isTTY ? "\r\x1b[K" : ""}${printable(message)}\n`);
}
