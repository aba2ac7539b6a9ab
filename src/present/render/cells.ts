/** Text as a terminal lays it out, in cells. */
import stringWidth from "string-width";
import { printable } from "../words/format.js";

/** Latin letters and our own signs, which take one cell each. */
const ONE_CELL_EACH = /^[ -~¡-¬®-ɏ–—‘’“”•…→−≈≤≥]*$/;

/** As it will be printed. The library takes 40 ms to start, so it is called only for other scripts and for emoji. */
export function widthOf(text: string): number {
  return ONE_CELL_EACH.test(text) ? text.length : stringWidth(printable(text));
}

/** Breaks at spaces only, so a word that is too long has a line to itself. */
export function wrapped(text: string, width: number): string[] {
  const lines: string[][] = [];
  let room = 0;
  for (const word of text.split(" ")) {
    const cells = widthOf(word);
    if (lines.length === 0 || cells > room) {
      lines.push([]);
      room = width;
    }
    lines.at(-1)?.push(word);
    room -= cells + 1;
  }
  return lines.map((words) => words.join(" "));
}

/** As `wrapped`, but a word that is too long is broken too: after a hyphen or a dot if it has one. */
export function fitted(text: string, width: number): string[] {
  return wrapped(text, width).flatMap((line) => {
    if (widthOf(line) <= width) return line;
    const pieces = line
      .split(/(?<=\D[-./])/)
      .flatMap((piece) => (widthOf(piece) > width ? lettersOf(piece) : piece));
    const lines = [""];
    for (const piece of pieces) {
      if (widthOf(lines.at(-1) + piece) <= width) lines[lines.length - 1] += piece;
      else lines.push(piece);
    }
    return lines.filter(Boolean);
  });
}

function lettersOf(text: string): string[] {
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}
