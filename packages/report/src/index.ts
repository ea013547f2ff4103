export { htmlDocument } from "./document.ts";
export * from "./format.ts";
export { type Content, embeddedJson, html } from "./html.ts";
export * from "./reports.ts";
export { equationNotes } from "./sections/model.ts";
