// The licences of the third-party code that a page holds.
import { type Content, html } from "./html.ts";

export interface Notice {
  /** The package's name and version. */
  readonly title: string;
  readonly text: string;
}

export function noticesSection(notices: readonly Notice[]): Content {
  const texts = new Map(notices.map(({ title, text }) => [title, text]));
  return html`<footer class="note"><details><summary>Licences of the code in this page</summary>
${[...texts.keys()].sort().map((title) => html`<p><b>${title}</b></p><pre>${texts.get(title)}</pre>`)}
</details></footer>`;
}
