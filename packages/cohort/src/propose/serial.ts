// Serial numbers, told from measurements whose values happen to be all distinct.
import { math } from "@islet/numeric";
import { greatestOf, isRounded, isWhole, type Tally, thinsOut } from "@islet/tables/codes";

/** So many neighbours give the density round a value. */
const NEIGHBOURS = 6;

/** How many values would repeat an earlier one, if they were drawn at random with this density. */
function expectedRepeats({ values }: Tally): number {
  let repeats = 0;
  for (let at = NEIGHBOURS; at < values.length; at++)
    repeats += (NEIGHBOURS - 1) / (values[at] - values[at - NEIGHBOURS]) / 2;
  return repeats;
}

/** Whether the values nearly always rise, or nearly always fall, from one to the next that differs. */
export function isInOrder(values: Iterable<number>): boolean {
  let [rises, falls, last] = [0, 0, Number.NaN];
  for (const value of values) {
    rises += Number(value > last);
    falls += Number(value < last);
    if (!Number.isNaN(value)) last = value;
  }
  return rises + falls >= 9 && Math.min(rises, falls) <= Math.floor((rises + falls) / 12);
}

/** Whether the numbers are so long, and lie so evenly, that they were issued and not measured. */
export function areLongNumbers(tally: Tally): boolean {
  const [least, greatest] = [tally.values[0], greatestOf(tally)];
  if (least < 1e4 || isRounded(tally)) return false;
  const length = math.pow(10, Math.floor(math.log10(least)));
  const hasOneLength = greatest < 10 * length;
  if (least >= 1e8 && hasOneLength) return true;
  const fillsItsLength = hasOneLength && greatest - least > 6 * length;
  return (least >= 1e6 || fillsItsLength || greatest - least < least / 5) && !thinsOut(tally);
}

/**
 * Whether the column numbers its rows. Any one sign is enough: it never repeats where a measurement would, it is
 * in order, or it is long. `values` are in the file's order.
 */
export function isSerial(tally: Tally, values: () => Iterable<number>, isFirstColumn: boolean): boolean {
  const repeats = tally.rows - tally.values.length;
  if (tally.values.length < 10 || repeats > tally.rows / 10 || tally.values[0] < 0 || !isWhole(tally))
    return false;
  const isWholeRun = repeats === 0 && tally.values[0] <= 1 && greatestOf(tally) <= tally.rows;
  if (isWholeRun || expectedRepeats(tally) > 8 + 5 * repeats || (tally.rows >= 30 && areLongNumbers(tally)))
    return true;
  return isInOrder(values()) && (isFirstColumn || !thinsOut(tally));
}
