/** Text without padding, repeated spaces or control characters. */
export function cleanText(text: string): string {
  return text
    .replace(/[\s\p{Cc}\u200b]+/gu, " ")
    .trim()
    .normalize("NFC");
}

/** What two spellings of one name or category have in common. */
export function foldText(text: string): string {
  return cleanText(text)
    .normalize("NFKC")
    .toLowerCase()
    .replace(/(?<=\p{L})\.$/u, "");
}

/** An order of categories that depends on neither the locale, the letter case nor the order of rows. */
export function compareText(a: string, b: string): number {
  const [left, right] = foldText(a) === foldText(b) ? [a, b] : [foldText(a), foldText(b)];
  return Number(left > right) - Number(left < right);
}
