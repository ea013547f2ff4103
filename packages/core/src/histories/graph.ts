// The summaries and steps of a series in a saved model. Its input is [N, results, 2]: each result's time and value, padded with NaN.

import { range } from "@islet/numeric";
import {
  add,
  cast,
  div,
  equal,
  isMissing,
  less,
  maximum,
  minimum,
  mul,
  sqrt,
  sub,
  where,
} from "../tensor/math.ts";
import { integers, split, transpose } from "../tensor/shape.ts";
import { ANY, constant, input, operator, SEVERAL, type Tensor } from "../tensor/tensor.ts";
import { stepWidth } from "./steps.ts";
import { recentFrom, type Timing } from "./summaries.ts";

/** Stands for an infinite time or value. */
const FAR = 1e300;

export function seriesInput(): Tensor {
  return input([ANY, SEVERAL, 2]);
}

/** Along the last axis, which is dropped. */
function reduce(op: "Sum" | "Max" | "Min", x: Tensor): Tensor {
  const shape = x.shape.slice(0, -1);
  return operator(`Reduce${op}`, [x, integers([-1])], { type: x.type, shape }, { keepdims: 0 });
}

/** The results as [N, 1, results], so that several periods can be worked out at once. `has` is 1 for those that count. */
interface Results {
  readonly times: Tensor;
  readonly values: Tensor;
  readonly has: Tensor;
}

const flag = (condition: Tensor): Tensor => cast(condition, "float64");
const widened = (x: Tensor): Tensor =>
  operator("Unsqueeze", [x, integers([-1])], { type: x.type, shape: [...x.shape, 1] });
const greatest = (x: Tensor, has: Tensor): Tensor => reduce("Max", add(mul(x, has), mul(sub(has, 1), FAR)));
const least = (x: Tensor, has: Tensor): Tensor => reduce("Min", add(mul(x, has), mul(sub(1, has), FAR)));
/** NaN where there is none. */
const mean = (x: Tensor, has: Tensor): Tensor => div(reduce("Sum", mul(x, has)), reduce("Sum", has));

/** Missing values, codes and anything after the moment of prediction do not count. */
function resultsIn(series: Tensor, clean: (values: Tensor) => Tensor): Results {
  const [times, raw] = split(transpose(series), 2, 1);
  const values = clean(raw);
  const unusable = add(flag(isMissing(add(times, values))), flag(less(0, times)));
  const counts = equal(unusable, 0);
  const usable = (x: Tensor): Tensor => cast(where(counts, x, 0), "float64");
  return { times: usable(times), values: usable(values), has: flag(counts) };
}

function summariesOf({ times, values, has: all }: Results, timing: Timing): Tensor[] {
  const has = mul(all, flag(less(constant([-FAR, recentFrom(timing)], [2, 1], "float64"), times)));
  const count = reduce("Sum", has);
  const orMissing = (x: Tensor): Tensor => mul(x, div(count, count));
  const [earliest, last] = [least(times, has), greatest(times, has)];
  const at = (time: Tensor): Tensor => mean(values, mul(has, flag(equal(times, widened(time)))));
  const [centred, centredTimes] = [values, times].map((x) => mul(sub(x, widened(mean(x, has))), has));
  const products = (a: Tensor, b: Tensor): Tensor => reduce("Sum", mul(a, b));
  const [latest, since, ...others] = [
    at(last),
    orMissing(sub(0, last)),
    at(earliest),
    orMissing(least(values, has)),
    orMissing(greatest(values, has)),
    mean(values, has),
    sqrt(div(products(centred, centred), sub(count, 1))),
    div(products(centred, centredTimes), products(centredTimes, centredTimes)),
    count,
  ].map((both) => split(cast(both, "float32"), 2, 1));
  return [latest[0], since[0], ...others.map(([whole]) => whole), ...others.map(([, recent]) => recent)];
}

function stepsOf({ times, values, has }: Results, timing: Timing): Tensor[] {
  const { window, steps } = timing;
  const width = stepWidth(timing);
  const numbers = constant(range(steps), [1, steps], "float64");
  const stepOf = maximum(sub(steps - 1, operator("Floor", [div(sub(0, times), width)], times)), 0);
  const seen = greatest(stepOf, mul(has, flag(less(stepOf, widened(add(numbers, 1))))));
  const members = mul(has, flag(equal(stepOf, widened(seen))));
  const since = div(sub(mul(add(numbers, 1 - steps), width), greatest(times, members)), window);
  const parts = [mean(values, members), flag(equal(seen, numbers)), minimum(since, 1)].map((part) =>
    split(cast(part, "float32"), steps, 1),
  );
  return parts[0].flatMap((_, step) => parts.map((part) => part[step]));
}

/** The summaries and then the steps, each [N, 1]. Those that nothing reads drop out of the file. */
export function seriesGraph(series: Tensor, timing: Timing, clean: (values: Tensor) => Tensor): Tensor[] {
  const results = resultsIn(series, clean);
  return [...summariesOf(results, timing), ...stepsOf(results, timing)];
}

/** A series as a column in a graph: its latest value, from which a fit can go on to all its summaries and steps. */
export interface SeriesTensor extends Tensor {
  columnsBy(timing: Timing): Tensor[];
}

export function seriesTensor(
  series: Tensor,
  timing: Timing,
  clean: (values: Tensor) => Tensor,
): SeriesTensor {
  const columns = seriesGraph(series, timing, clean);
  const columnsBy = (other: Timing): Tensor[] =>
    other.window === timing.window && other.steps === timing.steps
      ? columns
      : seriesGraph(series, other, clean);
  return Object.assign(columns[0], { columnsBy });
}
