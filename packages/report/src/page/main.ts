// The report's script: it draws each figure at the width that it has, and works the threshold slider.
import type { Figure } from "../figure.ts";
import { legendOf } from "../pens.ts";
import { copyWholeTables } from "./copy-tables.ts";
import { draw } from "./draw.ts";
import { framed } from "./frame.ts";
import { workSlider } from "./slider.ts";

for (const element of document.querySelectorAll<HTMLElement>("figure[data-figure]")) {
  const caption = element.querySelector("figcaption b")?.textContent ?? "figure";
  const figure: Figure = JSON.parse(element.dataset.figure ?? "");
  const chart = draw(figure, element.clientWidth || 440);
  const legend = figure.type === "lines" ? legendOf(figure) : [];
  // In the page, small panels share the note above them.
  const picture = framed(chart, figure.type === "lines" && figure.steps ? [] : legend);
  picture.setAttribute("role", "img");
  picture.setAttribute("aria-label", caption);
  element.prepend(picture);

  const link = document.createElement("a");
  link.textContent = "Save as SVG";
  link.download = `${caption.replace(/(?!(?<=\d)\.\d)[^\p{L}\p{N}]+/gu, " ").trim()}.svg`;
  link.href = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(framed(chart, legend, caption.replace(/\.$/, ""))))}`;
  element.querySelector("figcaption")?.append(link);
}

for (const slider of document.querySelectorAll<HTMLInputElement>("input[data-stops]")) workSlider(slider);
copyWholeTables();
