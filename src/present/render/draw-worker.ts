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
  return { svg, narrowSvg: await toSvg(narrow), ...toPng(svg) };
}
