/** SVG text → a PNG, with the letters that no font here can draw. */
import { createRequire } from "node:module";
import { Resvg, type ResvgRenderOptions } from "@resvg/resvg-js";
import { packagePath } from "../../package-path.js";

const FONT_FAMILY = "DejaVu Sans Condensed";
const FONT_FILES = ["", "-Bold", "-Oblique"].map((style) => `DejaVuSansCondensed${style}.ttf`);
export const WHOLE_FONT = FONT_FILES.map((file) =>
  createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/ttf/${file}`),
);
/** Resvg reads a font's whole file again for each letter that it draws, so the build makes this small copy. */
export const SMALL_FONT = FONT_FILES.map((file) => packagePath(`dist/bundles/${file}`));
/** Latin letters, punctuation, and the signs that charts use. */
export const SMALL_FONT_LETTERS = `${lettersFrom(0, 0x17f)}${lettersFrom(0x2000, 0x2026)}−≈→✗`;

function lettersFrom(first: number, last: number): string {
  return String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, place) => first + place));
}

export interface Png {
  readonly png: Uint8Array;
  /** Each shows as a box. */
  readonly missingLetters: readonly string[];
}

const INVISIBLE = /[\p{Z}\p{Cf}\p{Variation_Selector}]/u;
/** No font has this. */
const NO_LETTER = "\u{10fffd}";
const CELL = 32;
const MOST_CHECKED = 1000;

export function toPng(svg: string): Png {
  const rare = [...new Set(svg)].filter((letter) => !SMALL_FONT_LETTERS.includes(letter));
  const foreign = undrawable(rare.filter((letter) => !INVISIBLE.test(letter)).slice(0, MOST_CHECKED), false);
  // Looking through the system's fonts is slow, and is needed only for letters that our own font lacks.
  const options = optionsWith(rare.length > 0 ? WHOLE_FONT : SMALL_FONT, foreign.length > 0);
  const png = new Resvg(svg, { ...options, fitTo: { mode: "zoom", value: 2 } }).render().asPng();
  return { png, missingLetters: undrawable(foreign, true) };
}

function optionsWith(fontFiles: string[], loadSystemFonts: boolean): ResvgRenderOptions {
  return { font: { fontFiles, defaultFontFamily: FONT_FAMILY, loadSystemFonts }, logLevel: "off" };
}

/** Draws the letters one under another, and finds those that look like a letter that does not exist. */
function undrawable(letters: readonly string[], loadSystemFonts: boolean): string[] {
  if (letters.length === 0) return [];
  const texts = [NO_LETTER, ...letters].map(
    (letter, row) => `<text x="8" y="${CELL * row + 20}" font-size="12">${letter}</text>`,
  );
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${CELL}" height="${CELL * texts.length}">${texts.join("")}</svg>`;
  const { pixels } = new Resvg(svg, optionsWith(WHOLE_FONT, loadSystemFonts)).render();
  const size = pixels.length / texts.length;
  const cell = (row: number): Buffer => pixels.subarray(row * size, (row + 1) * size);
  return letters.filter((_, index) => cell(index + 1).equals(cell(0)));
}
