export { askAboutNewCodes } from "./new-codes.ts";
export { suspectsIn } from "./suspects.ts";
export {
  greatestOf,
  isRounded,
  isWhole,
  mirrored,
  quantileOf,
  sliceOf,
  stepOf,
  type Tally,
  tallyOf,
  thinsOut,
} from "./tally.ts";
