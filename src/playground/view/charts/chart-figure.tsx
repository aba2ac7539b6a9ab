/** One of the report's charts, as wide as its place, with buttons to save it. */
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { View } from "vega";
import { messageOf } from "../../../faults.js";
import { type Chart, specOf } from "../../../present/charts/chart.js";
import { download } from "../files.js";
import { Button, Fault } from "../parts.js";
import { liveChart } from "./live-chart.js";

const LEAST_WIDTH = 280;
const PNG_SCALE = 2;

export function ChartFigure({ chart }: { readonly chart: Chart }): ComponentChildren {
  const container = useRef<HTMLDivElement>(null);
  const [draw] = useState(liveChart);
  // It has no width, and is not drawn, until its fold is opened.
  const [width, setWidth] = useState(0);
  const [drawn, setDrawn] = useState<{ chart: Chart; view?: View; fault?: string }>();

  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(Math.floor(entry?.contentRect.width ?? 0)));
    observer.observe(container.current as HTMLElement);
    return () => observer.disconnect();
  }, []);

  useLayoutEffect(() => {
    if (width === 0) return;
    draw(specOf(chart, Math.max(LEAST_WIDTH, width)), container.current as HTMLElement).then(
      (view) => setDrawn({ chart, view }),
      (thrown) => setDrawn({ chart, fault: `This chart could not be drawn: ${messageOf(thrown)}.` }),
    );
  }, [chart, width]);

  const saveButton = (format: string, content: (view: View) => Promise<string | Blob>): ComponentChildren => {
    const save = async () =>
      drawn?.view &&
      download(chart.subtitle, `-${chart.name}.${format.toLowerCase()}`, await content(drawn.view));
    return (
      <Button aria-label={`Save "${chart.title}" as ${format}`} onClick={save}>
        {format}
      </Button>
    );
  };
  return (
    <figure data-chart={chart.name} aria-busy={width ? drawn?.chart !== chart : undefined}>
      <div role="img" aria-label={chart.alt}>
        <div ref={container} class="picture" aria-hidden="true" />
      </div>
      <Fault>{drawn?.fault}</Fault>
      <figcaption class="aside">
        Save as {saveButton("SVG", async (view) => new Blob([await view.toSVG()], { type: "image/svg+xml" }))}
        {saveButton("PNG", (view) => view.toImageURL("png", PNG_SCALE))}
      </figcaption>
    </figure>
  );
}
