const FONT = "12px Helvetica, Arial, sans-serif";
export const LINE_HEIGHT = 14;

const ruler = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
ruler.font = FONT;

export function widthOf(text: string): number {
  return ruler.measureText(text).width;
}

/** Lines that fit the width. A label is never cut short, and a word is broken only if it must be. */
export function linesOf(label: string, width: number): string[] {
  const words: string[] = label.match(/[^\s_-]*[\s_-]*/g) ?? [];
  const lines = [""];
  for (const piece of words.flatMap((word) => (widthOf(word.trim()) > width ? [...word] : word))) {
    if (widthOf((lines.at(-1) + piece).trim()) > width) lines.push(piece);
    else lines[lines.length - 1] += piece;
  }
  return lines.map((line) => line.trim());
}

/** The room that labels at the left of a chart take, each one's text with its line breaks, and the height of the tallest. */
export function sideLabels(
  labels: readonly string[],
  most: number,
): { margin: number; texts: string[]; height: number } {
  const wrapped = labels.map((label) => linesOf(label, most - 14));
  return {
    margin: Math.ceil(Math.max(...wrapped.flat().map(widthOf))) + 14,
    texts: wrapped.map((lines) => lines.join("\n")),
    height: LINE_HEIGHT * Math.max(...wrapped.map(({ length }) => length)),
  };
}
