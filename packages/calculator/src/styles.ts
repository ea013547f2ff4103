export const STYLES = `
.layout { overflow-wrap: anywhere; display: grid; grid-template-columns: minmax(0, 3fr) minmax(0, 2fr); gap: 2rem; align-items: start; }
form { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 14rem), 1fr)); gap: 0.9rem 1.2rem; }
form label { display: block; font-weight: 600; font-size: 0.92rem; }
form small { display: block; }
input, select, button { margin: 0.2rem 0; padding: 0.5rem 0.6rem; font: inherit; color: inherit; background: #fff; border: 1px solid #8a939c; border-radius: 5px; }
input, select { width: 100%; height: 2.6rem; }
form summary { cursor: pointer; color: var(--soft); font-size: 0.86rem; }
.confirm { padding: 0.3rem 0; }
.confirm[hidden] { display: none; }
.confirm input { width: 1.15rem; height: 1.15rem; margin: 0 0.4rem 0 0; vertical-align: -0.2rem; }
button { padding-inline: 1rem; cursor: pointer; }
button:disabled { opacity: 0.45; cursor: default; }
.buttons { display: flex; flex-wrap: wrap; align-items: center; gap: 0.6rem; margin: 0.6rem 0 0; }
[aria-invalid="true"] { border: 2px solid var(--warn); }
.problem, #status.refused { color: var(--warn); font-weight: 600; }
#result { position: sticky; top: 1rem; background: var(--tint); border-radius: 8px; padding: 1rem 1.2rem; }
#result h2 { margin: 0; border: 0; font-size: 1.05rem; }
#risk { display: block; font-size: 3rem; font-weight: 700; line-height: 1.15; }
#interval:empty, #follow-up:empty { display: none; }
#curve { max-width: 26rem; }
#horizons, #blanks, #drivers, #record { list-style: none; padding: 0; margin: 0.4rem 0; }
#blanks li { margin-bottom: 0.4rem; }
#drivers li { font-size: 0.88rem; display: flex; justify-content: space-between; gap: 1rem; padding: 0.25rem 0 0.4rem; background: linear-gradient(var(--bar), var(--bar)) left bottom / var(--size) 4px no-repeat; }
#drivers b { white-space: nowrap; }
#record, #stamp { display: none; }
@media (max-width: 44rem) { .layout { grid-template-columns: minmax(0, 1fr); } }
@media print {
  form, .buttons { display: none; }
  .layout, #record, #stamp { display: block; }
  #result { position: static; padding: 0; background: none; }
  h1 { font-size: 15pt; margin-bottom: 0.4rem; }
  p { margin: 0.3rem 0; }
  .warning { padding-block: 0.2rem; }
  #risk { font-size: 24pt; }
  #result { display: flow-root; }
  #curve:not(:empty) { float: right; width: 17rem; margin-left: 1rem; }
  #drivers { columns: 17em; }
  #drivers li { break-inside: avoid; }
  #blanks li { display: inline; margin-right: 0.4em; }
  #drivers li { padding: 0; max-width: 30rem; background: none; }
  #record { columns: 16em; font-size: clamp(4pt, 13pt - 0.045pt * var(--fields), 10pt); line-height: 1.3; padding-top: 0.6rem; border-top: 1px solid var(--rule); }
}
`;
