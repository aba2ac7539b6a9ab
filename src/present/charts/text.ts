/** Text widths without a canvas. They are those of DejaVu Sans Condensed, which is a little wider than Arial. */

/** How much wider bold text is. */
export const BOLD = 1.13;

function emsOf(letter: string): number {
  if (/[ijlI.,:;'|!]/.test(letter)) return 0.27;
  if (/[ftr ()/-]/.test(letter)) return 0.34;
  if (/[mwMW%@]/.test(letter)) return 0.86;
  if (/[A-Z±−+<>=×]/.test(letter)) return 0.66;
  return letter >= "\u2e80" ? 1 : 0.565;
}

export function textWidth(text: string, fontSize: number): number {
  let ems = 0;
  for (const letter of text) ems += emsOf(letter);
  return ems * fontSize;
}

/** Breaks at spaces and after hyphens. */
export function wrapText(text: string, width: number, fontSize: number): string[] {
  const lines = [""];
  for (const word of text.replace(/\s+/g, " ").split(/(?<=[ -]|[\u2e80-\u9fff])/)) {
    const line = lines.at(-1) as string;
    if (line === "" || textWidth((line + word).trimEnd(), fontSize) <= width) lines[lines.length - 1] += word;
    else lines.push(word);
  }
  return lines.map((line) => line.trimEnd());
}
