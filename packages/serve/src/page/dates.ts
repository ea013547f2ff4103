/** Days from 1970-01-01, as the text that a date column takes. */
export function dateText(days: number): string {
  return new Date(days * 86_400_000).toISOString().slice(0, 10);
}
