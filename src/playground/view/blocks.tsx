/** The report's sentences, tables and charts, as parts of the page. */
import type { ComponentChildren } from "preact";
import { type Block, inlinesOf, type Table, type Text } from "../../present/pages/blocks.js";
import { ChartFigure } from "./charts/chart-figure.js";
import { Fold } from "./parts.js";

interface Props {
  readonly blocks: readonly Block[];
  /** What the charts are of. */
  readonly caption: string;
}

export function Blocks({ blocks, caption }: Props): ComponentChildren {
  return blocks.map((block) => {
    switch (block.kind) {
      case "heading":
        return <h3>{block.text}</h3>;
      case "paragraph":
        return <p class={block.aside ? "remark" : "sentence"}>{plain(block.text)}</p>;
      case "list":
        return block.items.map((item) => <p class="sentence">{plain(item)}</p>);
      case "table":
        return <BlockTable {...block.table} />;
      case "chart":
        return <ChartFigure key={block.chart.name} chart={block.chart} caption={caption} />;
      case "details":
        return (
          <Fold title={block.summary}>
            <Blocks blocks={block.blocks} caption={caption} />
          </Fold>
        );
      default:
        return undefined;
    }
  });
}

function plain(text: Text): string {
  return inlinesOf(text)
    .map((inline) => (typeof inline === "string" ? inline : Object.values(inline)[0]))
    .join("");
}

export function BlockTable({
  head,
  rows,
  wordColumns,
  label = head.join(", "),
}: Table & { readonly label?: string }): ComponentChildren {
  const line = (cells: readonly Text[]): ComponentChildren =>
    cells.length === 1 ? (
      <tr class="heading">
        <th colSpan={head.length}>{cells.map(plain)}</th>
      </tr>
    ) : (
      <tr>
        {cells.map((cell, column) =>
          column < wordColumns ? <th scope="row">{plain(cell)}</th> : <td>{plain(cell)}</td>,
        )}
      </tr>
    );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a wide table must scroll by keyboard too.
    <div class="table" tabIndex={0} role="group" aria-label={label}>
      <table>
        <thead>
          <tr>
            {head.map((name, column) =>
              name === "" ? (
                <td />
              ) : (
                <th scope="col" class={column < wordColumns ? "words" : undefined}>
                  {name}
                </th>
              ),
            )}
          </tr>
        </thead>
        <tbody>{rows.map(line)}</tbody>
      </table>
    </div>
  );
}
