import type { SliderStop } from "../document.ts";

export function workSlider(slider: HTMLInputElement): void {
  const stops: SliderStop[] = JSON.parse(slider.dataset.stops ?? "");
  const section = slider.closest("section") ?? document;
  slider.addEventListener("input", () => {
    const { threshold, figures } = stops[slider.valueAsNumber];
    slider.setAttribute("aria-valuetext", threshold);
    section.querySelector("output")?.replaceChildren(threshold);
    for (const heading of section.querySelectorAll("tbody th"))
      heading.nextElementSibling?.replaceChildren(figures[heading.textContent ?? ""]);
  });
}
