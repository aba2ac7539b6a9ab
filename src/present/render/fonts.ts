/**
 * The font of a PNG. Resvg reads a font's whole file again for each letter that it draws, so the build makes a small
 * copy, with just the letters that most charts need.
 */
import { createRequire } from "node:module";
import { packagePath } from "../../package-path.js";

export const FONT_FAMILY = "DejaVu Sans Condensed";
const FILES = ["", "-Bold", "-Oblique"].map((style) => `DejaVuSansCondensed${style}.ttf`);

export const WHOLE_FONT = FILES.map((file) =>
  createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/ttf/${file}`),
);
export const SMALL_FONT = FILES.map((file) => packagePath(`dist/bundles/${file}`));

/** Latin letters, punctuation, and the signs that charts use. */
export const SMALL_FONT_LETTERS = `${lettersFrom(0, 0x17f)}${lettersFrom(0x2000, 0x2026)}−≈→`;

function lettersFrom(first: number, last: number): string {
  return String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, place) => first + place));
}
