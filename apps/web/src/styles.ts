export const STYLES = `
main { max-width: 70rem; }
#app { overflow-wrap: anywhere; }
h3 { font-size: 1rem; margin: 1.4rem 0 0.4rem; }
input, select, button { font: inherit; color: inherit; background: #fff; border: 1px solid #7d8791; border-radius: 5px; padding: 0.45rem 0.6rem; min-height: 2.6rem; max-width: 100%; }
input[type="checkbox"], input[type="radio"] { min-height: 0; width: 1.15rem; height: 1.15rem; margin: 0 0.4rem 0 0; vertical-align: -0.2rem; accent-color: var(--accent); }
input[type="file"] { border: 0; padding: 0; background: none; min-height: 0; }
button, ::file-selector-button { cursor: pointer; padding: 0.45rem 1rem; font: inherit; background: #fff; border: 1px solid #7d8791; border-radius: 5px; }
button:disabled { opacity: 0.5; cursor: default; }
button.main, button[aria-pressed="true"] { color: #fff; background: var(--accent); border-color: var(--accent); font-weight: 600; }
:focus-visible { outline: 3px solid #56b4e9; outline-offset: 1px; }
summary { cursor: pointer; font-weight: 600; padding: 0.6rem 0; }
fieldset { border: 0; margin: 0; padding: 0; min-width: 0; }
legend, .field > label { display: block; padding: 0; font-weight: 600; font-size: 0.92rem; }
fieldset label { display: inline-block; padding: 0.45rem 1rem 0.45rem 0; }
.fields { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 19rem), 1fr)); gap: 0.9rem 1.4rem; margin: 0.8rem 0; }
.field > :is(input, select) { width: 100%; }
.field small { display: block; }
.buttons { display: flex; flex-wrap: wrap; align-items: center; gap: 0.6rem; margin: 0.7rem 0; }
.drop { border: 2px dashed #7d8791; border-radius: 8px; background: var(--tint); padding: 1rem 1.2rem; }
.drop.over { border-color: var(--accent); background: #e6f2f9; }
.drop label { display: block; font-weight: 600; margin-bottom: 0.5rem; }
.question { border-left: 4px solid var(--warn); background: #fdf5ef; padding: 0.1rem 1rem; margin: 0.8rem 0; }
.outdated { visibility: hidden; }
.fault { color: var(--warn); font-weight: 600; }
[aria-invalid="true"] { border: 2px solid var(--warn); }
.answers { list-style: none; padding: 0; }
.answers li { display: flex; justify-content: space-between; align-items: center; gap: 1rem; margin: 0.4rem 0; padding: 0.4rem 0.8rem; background: var(--tint); border-radius: 6px; }
.answers small { display: block; }
.answers button { flex: none; }
.columns { width: 100%; }
.columns :is(th, td) { text-align: left; vertical-align: top; padding: 0.4rem 0.5rem; }
.columns td :is(input, select) { min-height: 2.2rem; padding: 0.2rem 0.4rem; width: 100%; }
.columns small { display: block; font-weight: normal; }
.columns tbody th { font-weight: 600; }
.columns svg { display: block; fill: var(--accent); }
.columns .name { width: 10rem; } .columns .short { width: 5.5rem; } .columns .role { width: 9.5rem; }
.columns thead th { overflow-wrap: normal; }
.runs :is(th, td) { text-align: left; overflow-wrap: normal; }
progress { width: min(100%, 24rem); height: 1.2rem; accent-color: var(--accent); }
iframe { width: 100%; height: 85vh; border: 1px solid var(--rule); border-radius: 6px; }
@media (max-width: 56rem) { .columns .name { width: 6rem; } .columns .short { width: 4rem; } .columns .role { width: 7.5rem; } .columns th:first-child { min-width: 8.6rem; } }
`;
