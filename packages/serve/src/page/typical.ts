import { createRandom, type Field, randomNormal, range, shuffle } from "@islet/core";

/** Made-up patients, as cells, from the schema's aggregates alone. They stand for "a typical patient" in explanations. */
export function typicalCells(field: Field, count: number, seed: number): (string | number)[] {
  const random = createRandom(seed);
  const order = Array.from(shuffle(range(count), random));
  if (field.type === "category") {
    const total = field.shares.reduce((a, b) => a + b, 0);
    return order.map((rank) => {
      let left = ((rank + 0.5) / count) * total;
      return field.categories.find((_, at) => (left -= field.shares[at]) <= 0) ?? "";
    });
  }
  // In mirrored pairs, so that their mean is the column's.
  const draws = Array.from({ length: count / 2 }, () => randomNormal(random)).flatMap((draw) => [
    draw,
    -draw,
  ]);
  const values = order.map((rank) =>
    Math.min(field.range[1], Math.max(field.range[0], field.mean + field.sd * draws[rank])),
  );
  return field.date ? values.map((days) => new Date(days * 86_400_000).toISOString().slice(0, 10)) : values;
}
