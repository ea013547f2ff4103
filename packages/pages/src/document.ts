import { type Content, html, trusted } from "./html.ts";
import { type Notice, noticesSection } from "./notices.ts";
import { STYLES } from "./styles.ts";

/** As scripts/embed.js bundles it. */
export interface PageScript {
  readonly code: string;
  /** Those of all the third-party code in it. */
  readonly notices: readonly Notice[];
}

export interface PageParts {
  readonly kind: string;
  readonly title: string;
  readonly body: Content;
  /** Islet's own bundled code and styles. */
  readonly script?: PageScript;
  readonly styles?: string;
  /** Whether the page may call the server that it came from. Otherwise the browser lets it reach nothing. */
  readonly callsHome?: boolean;
  /** Whether it may start workers from code that it holds. */
  readonly hasWorkers?: boolean;
}

/** One self-contained HTML file. */
export function htmlDocument(parts: PageParts): string {
  const { kind, title, body, script, styles = "", callsHome, hasWorkers } = parts;
  const policy = `default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; style-src 'unsafe-inline'; img-src data:${callsHome ? "; connect-src 'self'" : ""}${hasWorkers ? "; worker-src blob:; form-action 'none'" : ""}`;
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>${title}</title>
<style>${trusted(STYLES + styles)}</style>
</head>
<body>
<main>
<p class="brand">Islet · ${kind}</p>
<h1>${title}</h1>
${body}
</main>
${script && noticesSection(script.notices)}
${script && html`<script type="module">${trusted(script.code)}</script>`}
</body>
</html>
`.text;
}
