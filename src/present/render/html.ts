/** Blocks as one web page that needs no script and no network. */

import type { Chart } from "../charts/chart.js";
import { type Block, inlinesOf, type Table, type Text } from "../pages/blocks.js";
import { printable } from "../words/format.js";
import { VERDICT_WORDS } from "../words/verdict-names.js";
import type { Gallery } from "./draw.js";
import { escapeHtml } from "./escape-html.js";
import { PAGE_STYLE } from "./page-style.js";

/** A longer table of a chart's data would only slow the page. The chart's own file has it all. */
const MOST_DATA_ROWS = 400;

/** `chartFolder` is where the charts' files are. A page without one can be published alone. */
export function toHtml(
  title: string,
  blocks: readonly Block[],
  gallery: Gallery,
  chartFolder?: string,
): string {
  let pictures = 0;

  /** Inline pictures share one page, so each needs ids of its own. */
  const picture = (svg: string, size: string): string => {
    const prefix = `p${++pictures}-`;
    const own = svg.replace(/<[^>]+>/g, (tag) =>
      tag.replace(/(?<= id="|url\(#)/g, prefix).replace(/ (role|aria-[a-z]+|pointer-events)="[^"]*"/g, ""),
    );
    return `<div class="${size}" aria-hidden="true">${own}</div>`;
  };

  const figure = (chart: Chart): string => {
    const { svg = "", narrowSvg = "" } = gallery.get(chart) ?? {};
    const files = [
      ["PNG", "png"],
      ["SVG", "svg"],
      ["Vega-Lite", "vl.json"],
    ].map(([label, ending]) => `<a href="${chartFolder}/${chart.name}.${ending}">${label}</a>`);
    const [summary, links] =
      chartFolder === undefined ? ["data", ""] : ["data and files", `<p>${files.join(" · ")}</p>`];
    return `<figure><div role="img" aria-label="${escapeHtml(chart.alt)}">${picture(svg, "wide")}${picture(narrowSvg, "narrow")}</div>
<figcaption><details><summary>This chart's ${summary}</summary>${links}${grid(dataOf(chart))}</details></figcaption></figure>`;
  };

  return printable(`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,">
<title>${escapeHtml(title)}</title>
<style>${PAGE_STYLE}</style>
</head>
<body><main>
${blocks.map((block) => blockHtml(block, figure)).join("\n")}
</main></body>
</html>
`);
}

/** The playground shows blocks too, and draws its charts itself. */
export function blockHtml(block: Block, figure: (chart: Chart) => string): string {
  const render = (inner: Block): string => blockHtml(inner, figure);
  switch (block.kind) {
    case "heading":
      return `<h${block.level}${block.id ? ` id="${block.id}"` : ""}>${escapeHtml(block.text)}</h${block.level}>`;
    case "paragraph":
      return `<p${block.aside ? ' class="aside"' : ""}>${inline(block.text)}</p>`;
    case "list":
      return `<ul${block.role ? ` class="${block.role}"` : ""}>${block.items.map((item) => `<li>${inline(item)}</li>`).join("")}</ul>`;
    case "table":
      return grid(block.table);
    case "code":
      return `<pre>${escapeHtml(block.text)}</pre>`;
    case "chart":
      return figure(block.chart);
    case "details":
      return `<details><summary>${escapeHtml(block.summary)}</summary>${block.blocks.map(render).join("\n")}</details>`;
    case "web only":
      return block.blocks.map(render).join("\n");
  }
}

function inline(text: Text): string {
  const parts = inlinesOf(text).map((part) => {
    // A browser may break "1–89%" after its dash, and the next line would open with "89%".
    if (typeof part === "string")
      return escapeHtml(part).replace(/\b\d+(\.\d+)?–\d+(\.\d+)?/g, '<span class="range">$&</span>');
    // The colon is not seen, but is copied.
    if ("verdict" in part)
      return `<span class="verdict ${part.verdict}">${VERDICT_WORDS[part.verdict]}<span>:</span></span>`;
    if ("strong" in part) return `<strong>${escapeHtml(part.strong)}</strong>`;
    return "code" in part
      ? `<code>${escapeHtml(part.code)}</code>`
      : `<a href="${escapeHtml(part.to)}">${escapeHtml(part.link)}</a>`;
  });
  return parts.join("");
}

function grid({ head, rows, wordColumns }: Table): string {
  const align = (column: number): string => (column < wordColumns ? "" : ' class="n"');
  const titles = head.map((title, column) =>
    title ? `<th scope="col"${align(column)}>${escapeHtml(title)}</th>` : "<td></td>",
  );
  const body = rows.map((row) =>
    row.length === 1 && head.length > 1
      ? `<tr><th colspan="${head.length}" scope="colgroup">${inline(row[0] ?? "")}</th></tr>`
      : `<tr>${row.map((cell, column) => `<td${align(column)}>${inline(cell)}</td>`).join("")}</tr>`,
  );
  return `<div class="table" tabindex="0"><table><thead><tr>${titles.join("")}</tr></thead><tbody>${body.join("")}</tbody></table></div>`;
}

function dataOf({ rows, columns }: Chart): Table {
  const fields = Object.keys(columns);
  const whole = rows.filter((row) => fields.every((field) => row[field] !== undefined));
  const shown = whole.slice(0, MOST_DATA_ROWS).map((row) => fields.map((field) => String(row[field] ?? "")));
  const more = whole.length > shown.length ? [["The Vega-Lite file has the rest."]] : [];
  return { head: Object.values(columns), rows: [...shown, ...more], wordColumns: fields.length - 1 };
}
