export { categoryMatcher, checkTexts, toCategoryColumn } from "./category-cells.ts";
export { type Cleaning, checkComputed, checkDecoded, cleaningOf } from "./cleaning.ts";
export { looksLikeDate, looksLikeMonth, NUMERIC_DATES } from "./dates.ts";
export { decimalMarkFinder } from "./decimal-marks.ts";
export { codesOf, codeTest, type MissingCodes, missingCodes, missingTest, saysUnknown } from "./missing.ts";
export {
  describeLimits,
  type ParsedCells,
  parseDateCells,
  parseNumberCells,
  refuseUnreadable,
  toNumberColumn,
  withLimits,
} from "./number-cells.ts";
export { bareNumber, type DecimalMark, paddingIn, parseNumber, withoutLimit } from "./numbers.ts";
export { ranksOfTexts } from "./ordered-text.ts";
export { type RawColumn, rowsPerCell } from "./raw-column.ts";
export { columnFinder, namesakesOf, namesOf, positionsOf, type RawTable, takeRawRows } from "./raw-table.ts";
export { cleanColumn, type Schema, schemaCleaner, withAnswersAsNumbers } from "./schema-cleaner.ts";
export { asPair } from "./synonyms.ts";
