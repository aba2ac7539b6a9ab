import { DARK_MODE } from "../charts/theme.js";

const variables = (shade: 0 | 1): string =>
  Object.entries(DARK_MODE)
    .map(([name, shades]) => `--${name}: ${shades[shade]};`)
    .join(" ");

/** The charts' colours as CSS variables, and the rules that make an inline chart follow them into dark mode. */
const THEME_STYLE = `
:root { color-scheme: light dark; ${variables(0)} --link: #0b5cad; --well: #f4f5f7; }
@media screen and (prefers-color-scheme: dark) {
  :root { ${variables(1)} --link: #8cc2ff; --well: #252932; }
  ${Object.entries(DARK_MODE)
    .map(
      ([name, [light]]) =>
        `svg [fill="${light}"] { fill: var(--${name}); } svg [stroke="${light}"] { stroke: var(--${name}); }`,
    )
    .join("\n  ")}
}`;

export const PAGE_STYLE = `${THEME_STYLE}
* { box-sizing: border-box; }
body { margin: 0; background: var(--paper); color: var(--ink); font: 17px/1.55 system-ui, "Segoe UI", Roboto, Helvetica, Arial, sans-serif; }
main { max-width: 760px; margin: 0 auto; padding: 2.5rem 1rem 5rem; overflow-wrap: anywhere; }
h1, h2, h3, h4 { line-height: 1.2; break-after: avoid; }
h1 { font-size: 2.2rem; margin: 0 0 0.5rem; letter-spacing: -0.02em; }
h2 { font-size: 1.55rem; margin: 2.4rem 0 0.8rem; padding-top: 1.3rem; border-top: 1px solid var(--grid); }
h1 + p + h2 { margin-top: 1.4rem; }
main > details { margin: 0; padding: 0.5rem 0; border-bottom: 1px solid var(--grid); }
details + h2 { padding-top: 0; border-top: 0; }
h3 { font-size: 1.15rem; margin: 2.2rem 0 0.5rem; }
h4 { font-size: 1rem; margin: 1.6rem 0 0.4rem; }
p, ul { margin: 0.7rem 0; }
ul { padding-left: 1.2rem; }
li + li { margin-top: 0.3rem; }
a { color: var(--link); text-underline-offset: 0.15em; }
.range { white-space: nowrap; }
.aside { color: var(--faint); font-size: 0.88rem; }
.verdicts { list-style: none; padding: 0; }
.verdicts li { padding: 0.75rem 1rem; margin: 0.6rem 0; background: var(--well); border-radius: 8px; break-inside: avoid; font-size: 0.95rem; }
.verdict { display: inline-block; padding: 0.05em 0.6em; border-radius: 1em; font-size: 0.78rem; font-weight: 650; white-space: nowrap; vertical-align: 0.1em; color: #fff; background: #5a6270; print-color-adjust: exact; }
.verdict span { font-size: 0; }
.verdict.supported { background: #0a6b50; }
.verdict.contradicted { background: #a33a00; }
.verdict.mixed { background: #f0c24b; color: #111; }
.claims { list-style: none; padding: 0; font-size: 0.92rem; }
.claims li { margin: 0; padding: 0.45rem 0; border-bottom: 1px solid var(--grid); break-inside: avoid; }
figure { margin: 1.6rem -10px; break-inside: avoid; }
figure svg { display: block; max-width: 100%; height: auto; }
figure .narrow { display: none; }
figcaption { margin: 0 10px; }
figcaption summary { color: var(--faint); font-size: 0.8rem; font-weight: 400; }
details { margin: 0.5rem 0; }
summary { cursor: pointer; font-size: 0.95rem; font-weight: 600; padding: 0.15rem 0; }
pre, code { font-family: ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace; font-size: 0.8rem; }
pre { background: var(--well); padding: 0.8rem 1rem; border-radius: 8px; white-space: pre-wrap; line-height: 1.5; }
/* A shadow shows at each edge that has more beyond it: the paper that hides it scrolls with the table. */
.table { overflow-x: auto; margin: 1rem 0; overflow-wrap: normal; background:
  linear-gradient(to right, var(--paper) 50%, transparent) left / 56px 100% no-repeat local,
  linear-gradient(to left, var(--paper) 50%, transparent) right / 56px 100% no-repeat local,
  linear-gradient(to right, #80808088, transparent) left / 18px 100% no-repeat scroll,
  linear-gradient(to left, #80808088, transparent) right / 18px 100% no-repeat scroll; }
.table:not(:has(thead tr > :nth-child(3))) { max-width: 26rem; }
table { border-collapse: collapse; width: 100%; font-size: 0.85rem; font-variant-numeric: tabular-nums; }
th, td { line-height: 1.3; padding: 0.35rem 0.55rem; text-align: left; border-bottom: 1px solid var(--grid); vertical-align: baseline; }
thead th, thead td { border-bottom: 2px solid var(--faint); vertical-align: bottom; }
tbody th { padding-top: 0.9rem; }
tr { break-inside: avoid; }
.n { text-align: right; }
td.n { white-space: nowrap; }
@media screen and (max-width: 560px) {
  body { font-size: 16px; }
  main { padding-top: 1.5rem; }
  h1 { font-size: 1.7rem; }
  h2 { font-size: 1.3rem; }
  th, td { padding: 0.3rem 0.35rem; }
  td.n { white-space: normal; }
  figure .wide { display: none; }
  figure .narrow { display: block; }
}
@media print {
  body { font-size: 10.5pt; }
  main { max-width: none; padding: 0 10px; }
  figcaption, details:not([open]) { display: none; }
  figure svg { max-height: 88vh; width: auto; }
  a { color: inherit; text-decoration: none; }
  .table { overflow: visible; background: none; }
  th, td, td.n { font-size: 7.5pt; padding: 0.2rem; white-space: normal; }
}`;
