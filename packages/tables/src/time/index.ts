export { elapsed, inUnit } from "./arithmetic.ts";
export { holdsDates, inUnitOf, readTimes, type TimeReading, typedTime } from "./read-times.ts";
export type { Durations, Times } from "./times.ts";
export { askForUnit, horizonIn, parseAmount, unitSpelled, unitsGiven } from "./units.ts";
