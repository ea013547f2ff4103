export const STYLES = `
:root { --ink: #1b1f24; --soft: #555e68; --rule: #d5dae0; --tint: #f4f6f8; --accent: #0072b2; --warn: #b34700; color-scheme: light; }
* { box-sizing: border-box; }
body { margin: 0; color: var(--ink); background: #fff; font: 16px/1.55 system-ui, sans-serif; overflow-wrap: break-word; }
main { max-width: 62rem; margin: 0 auto; padding: 2.5rem 1.1rem 4rem; }
h1, h2 { font-family: Georgia, "Times New Roman", serif; font-weight: 600; line-height: 1.2; }
h1 { font-size: clamp(1.6rem, 5vw, 2.2rem); margin: 0 0 1.2rem; }
h2 { font-size: 1.35rem; margin: 2.8rem 0 0.8rem; padding-bottom: 0.3rem; border-bottom: 1px solid var(--rule); }
p, li { max-width: 48rem; }
.brand { color: var(--accent); font-size: 0.8rem; font-weight: 600; letter-spacing: 0.12em; text-transform: uppercase; margin: 0 0 0.3rem; }
.lead { font-size: 1.08rem; }
.note, figcaption, small { color: var(--soft); font-size: 0.86rem; }
.warning { border-left: 4px solid var(--warn); background: #fdf5ef; padding: 0.5rem 0.9rem; }
.cards { display: grid; grid-template-columns: repeat(auto-fit, minmax(9.5rem, 1fr)); gap: 0.7rem; margin: 1.4rem 0; }
.card { background: var(--tint); border-radius: 6px; padding: 0.7rem 0.9rem; }
.card b { display: block; font-size: 1.6rem; line-height: 1.25; font-variant-numeric: tabular-nums; }
.card span { font-size: 0.86rem; }
.scroll { position: relative; overflow-x: auto; margin: 1rem 0; }
table { border-collapse: collapse; min-width: min(100%, 36rem); font-size: 0.9rem; font-variant-numeric: tabular-nums; border-block: 2px solid var(--ink); }
th, td { padding: 0.32rem 0.8rem; text-align: right; }
th:first-child { text-align: left; overflow-wrap: anywhere; min-width: 9rem; padding-left: 0.2rem; }
thead th, thead td { border-bottom: 1px solid var(--ink); vertical-align: bottom; }
tbody th { font-weight: 400; }
.under { display: block; white-space: nowrap; }
tbody tr:nth-child(even) { background: var(--tint); }
.score-card div { display: flex; flex-wrap: wrap; gap: 1rem 1.4rem; align-items: start; }
.score-card table, .score-card th { min-width: 0; }
.score-card :is(th, td) { padding: 0.12rem 0.5rem; }
.score-card table:first-child tr { background: none; }
.score-card table:first-child .starts { border-top: 1px solid var(--rule); }
.figures { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 24rem), 1fr)); gap: 1.6rem 2.2rem; margin: 1.2rem 0; }
.figures.wide { display: block; }
.figures.medium { grid-template-columns: repeat(auto-fill, minmax(min(100%, 17rem), 1fr)); }
.figures.small { grid-template-columns: repeat(auto-fill, minmax(min(100%, 13.5rem), 1fr)); gap: 0.8rem 1.2rem; }
figure { margin: 0; min-width: 0; break-inside: avoid; }
figure svg { display: block; max-width: 100%; height: auto; }
figcaption b { color: var(--ink); }
figcaption a { margin-left: 0.4rem; white-space: nowrap; }
a { color: var(--accent); }
pre { background: var(--tint); padding: 0.8rem; font-size: 0.8rem; white-space: pre-wrap; overflow-wrap: anywhere; }
input[type="range"] { width: min(100%, 24rem); vertical-align: middle; accent-color: var(--accent); }
footer { max-width: 62rem; margin: 0 auto; padding: 0 1.1rem 2rem; }
footer summary { cursor: pointer; font-weight: 400; }
@media screen and (max-width: 50rem) {
  th, td { padding: 0.3rem 0.4rem; font-size: 0.86rem; }
}
/* A wide table's rows become lists. Its headings stay in the page, and it is a table again while it is copied. */
@media screen and (max-width: 36rem) {
  :root:not(.copying) .wide {
    &, & :is(thead, tbody, tr, th) { display: block; }
    & thead :is(td, th:not(:first-child)) { position: absolute; width: 1px; height: 1px; padding: 0; overflow: hidden; clip-path: inset(50%); }
    & td:empty { display: none; }
    & tbody tr { padding: 0.3rem 0; }
    & tbody th { font-weight: 600; padding: 0 0.4rem; }
    & tbody td:not(:empty) { display: flex; justify-content: space-between; gap: 0.4rem; padding-block: 0; }
    & tbody td::before { content: attr(data-label); color: var(--soft); text-align: left; flex: 1; overflow-wrap: anywhere; }
  }
}
@page { margin: 1.5cm; }
@media print {
  body { font-size: 10pt; }
  main { padding: 0; max-width: none; }
  h2 { break-after: avoid; }
  .score-card { break-before: page; break-after: page; }
  tr, .cards { break-inside: avoid; }
  .scroll { overflow: visible; }
  th, td { padding: 0.2rem 0.35rem; font-size: 8.5pt; }
  .figures { grid-template-columns: 1fr 1fr; }
  .figures.small { grid-template-columns: repeat(4, 1fr); }
  figcaption a, input[type="range"], footer { display: none; }
}
`;
