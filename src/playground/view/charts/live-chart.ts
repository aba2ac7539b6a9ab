/** Draws a chart again and again. Compiling takes longer than solving, so a view is kept and given new data. */
import { parse, View } from "vega";
import { expressionInterpreter } from "vega-interpreter";
import { compile, type TopLevelSpec } from "vega-lite";

type Draw = (spec: TopLevelSpec, container: HTMLElement) => Promise<View>;

/** What `specOf` gives: all that changes with the figures is in the rows and the parameters. */
interface Parts {
  readonly description?: string;
  readonly data: { readonly values: object[] };
  readonly params: readonly { readonly name: string; readonly value: unknown }[];
}

export function liveChart(): Draw {
  let last: Promise<{ shape: string; view: View } | undefined> = Promise.resolve(undefined);
  return async (spec, container) => {
    const { description: _, data, params, ...drawing } = spec as Parts;
    const shape = JSON.stringify([drawing, params.map(({ name }) => name)]);
    const withoutRows = { ...drawing, params, data: { name: "rows" } } as TopLevelSpec;
    // Each drawing waits for the one before.
    const next = last.then(async (drawn) => {
      const view = drawn?.shape === shape ? drawn.view : viewOf(withoutRows, container);
      for (const { name, value } of params) view.signal(name, value);
      return { shape, view: await view.data("rows", data.values).resize().runAsync() };
    });
    last = next.catch(() => void container.replaceChildren());
    return (await next).view;
  };
}

/** Expressions are interpreted, since the page's policy forbids `eval`. */
function viewOf(spec: TopLevelSpec, container: HTMLElement): View {
  const runtime = parse(compile(spec).spec, undefined, { ast: true });
  const view = new View(runtime, { renderer: "svg", container, expr: expressionInterpreter });
  // Vega logs a fault and draws on without that part, which would show a chart with a piece missing.
  return Object.assign(view, {
    error: (fault: unknown) => {
      throw fault;
    },
  });
}
