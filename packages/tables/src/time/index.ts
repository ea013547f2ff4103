export { elapsed, inUnit, onOneClock } from "./arithmetic.ts";
export { horizonIn } from "./horizon.ts";
export { inUnitOf, readTimes, type TimeReading, typedTime } from "./read-times.ts";
export { type Durations, type Instants, type Times, takeTimes } from "./times.ts";
export { askForUnit, parseAmount, unitSpelled } from "./units.ts";
