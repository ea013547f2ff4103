import { countBelow, createRandom, type Field, randomNormal, range, shuffle, sumOf } from "@islet/core";
import { dateText } from "./dates.ts";

/** Made-up patients, as cells, from the schema's aggregates alone. They stand for "a typical patient" in explanations. */
export function typicalCells(field: Field, count: number, seed: number): (string | number)[] {
  const random = createRandom(seed);
  const order = Array.from(shuffle(range(count), random));
  if (field.type === "category") {
    const upTo = field.shares.map((_, at) => sumOf(field.shares.slice(0, at + 1)));
    return order.map(
      (rank) => field.categories[countBelow(upTo, ((rank + 0.5) / count) * sumOf(field.shares), false)] ?? "",
    );
  }
  // In mirrored pairs, so that their mean is the column's.
  const draws = Array.from({ length: count / 2 }, () => randomNormal(random)).flatMap((draw) => [
    draw,
    -draw,
  ]);
  const values = order.map((rank) =>
    Math.min(field.range[1], Math.max(field.range[0], field.mean + field.sd * draws[rank])),
  );
  return field.date ? values.map(dateText) : values;
}
