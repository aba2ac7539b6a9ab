import { expect, test } from "vitest";
import { toPng } from "../../src/present/render/png.js";

const missingIn = (text) =>
  toPng(`<svg xmlns="http://www.w3.org/2000/svg" width="99" height="20"><text y="15">${text}</text></svg>`)
    .missingLetters;

test("a letter that no font has is reported once, and one that ours has is not", () => {
  expect(missingIn("Ærik Жанна Ωμέγα “−≈×…”")).toEqual([]);
  // Unicode has given these two no letter.
  expect(missingIn("Ж \u{50000}\u{50001}\u{50000}")).toEqual(["\u{50000}", "\u{50001}"]);
});

test("text has the same pixels whether or not a rare letter calls for the whole font", () => {
  const texts = ["", 'font-weight="bold"', 'font-style="italic"'].map(
    (style, row) => `<text y="${15 * row + 15}" ${style}>AVA office Łódź 77–95% “−≈→×±…”</text>`,
  );
  const pngWith = (comment) =>
    toPng(`<svg xmlns="http://www.w3.org/2000/svg" width="250" height="50">${texts}<!--${comment}--></svg>`)
      .png;
  expect(pngWith("")).toEqual(pngWith("Ж"));
});
