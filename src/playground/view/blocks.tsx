/** The report's sentences, tables and charts, as parts of the page. */
import type { ComponentChildren } from "preact";
import type { Block } from "../../present/pages/blocks.js";
import { blockHtml } from "../../present/render/html.js";
import { ChartFigure } from "./charts/chart-figure.js";
import { Fold } from "./parts.js";

export function blocksView(blocks: readonly Block[]): ComponentChildren {
  return blocks.map((block) => {
    if (block.kind === "chart") return <ChartFigure key={block.chart.name} chart={block.chart} />;
    if (block.kind === "details") return <Fold title={block.summary}>{blocksView(block.blocks)}</Fold>;
    // The report's renderer escapes all text.
    return <div dangerouslySetInnerHTML={{ __html: blockHtml(block, () => "") }} />;
  });
}
