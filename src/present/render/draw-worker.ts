/** What the drawing thread runs: one chart → its pictures. */
import type { TopLevelSpec } from "vega-lite";
import { type Png, toPng } from "./png.js";
import { toSvg } from "./svg.js";

export interface Pictures extends Png {
  readonly svg: string;
  /** For a phone. */
  readonly narrowSvg: string;
}

export default async function draw([wide, narrow]: [TopLevelSpec, TopLevelSpec]): Promise<Pictures> {
  const svg = await toSvg(wide);
  // In this order the pixels are garbage while Vega works, and so are freed before the next chart needs its own.
  const png = toPng(svg);
  return { svg, ...png, narrowSvg: await toSvg(narrow) };
}
