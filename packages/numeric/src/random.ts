import alea from "seedrandom/lib/alea.js";
import { math } from "./elementary.ts";

export const DEFAULT_SEED = 1;

/** Uniform on [0, 1). */
export type Random = () => number;

export function createRandom(seed: number): Random {
  return alea(String(seed));
}

/** A seed for one named part of the work. It never depends on the order in which parts run. */
export function childSeed(seed: number, ...keys: (string | number)[]): number {
  return alea([seed, ...keys].join("/")).int32() >>> 0;
}

export function randomBelow(random: Random, limit: number): number {
  return Math.floor(random() * limit);
}

/** `count` whole numbers below `limit`, with replacement. */
export function drawsBelow(random: Random, limit: number, count: number): Int32Array {
  const draws = new Int32Array(count);
  for (let at = 0; at < count; at++) draws[at] = randomBelow(random, limit);
  return draws;
}

/** A standard normal draw, by Box and Muller's method. */
export function randomNormal(random: Random): number {
  return Math.sqrt(-2 * math.log(1 - random())) * math.cos(2 * Math.PI * random());
}

/** Shuffles in place. With `count`, only that many leading items are drawn. */
export function shuffle(items: Int32Array, random: Random, count = items.length): Int32Array {
  for (let position = 0; position < count; position++) {
    const drawn = position + randomBelow(random, items.length - position);
    const item = items[drawn];
    items[drawn] = items[position];
    items[position] = item;
  }
  return items;
}

/** `count` distinct items, in ascending order. */
export function sampleOf(items: Int32Array, count: number, random: Random): Int32Array {
  return shuffle(items.slice(), random, count).slice(0, count).sort();
}

/** From this variance on, a hypergeometric count is as good as normal. */
const NORMAL_VARIANCE = 100;

/** How many of `draws` items, taken from `total` without replacement, are among the `marked`. */
export function hypergeometric(random: Random, marked: number, total: number, draws: number): number {
  const [least, most] = [Math.max(0, draws + marked - total), Math.min(draws, marked)];
  if (least === most) return least;
  const mean = (draws * marked) / total;
  const variance = (mean * (1 - marked / total) * (total - draws)) / (total - 1);
  if (variance > NORMAL_VARIANCE)
    return Math.min(most, Math.max(least, Math.round(mean + Math.sqrt(variance) * randomNormal(random))));
  // By inversion, over the counts that have any chance. Each chance follows from the one before.
  const reach = 6 * Math.sqrt(variance) + 6;
  const first = Math.max(least, Math.floor(mean - reach));
  const cumulative = [1];
  for (let count = first, chance = 1; count < Math.min(most, mean + reach); count++) {
    chance *= ((marked - count) * (draws - count)) / ((count + 1) * (total - marked - draws + count + 1));
    cumulative.push(cumulative[count - first] + chance);
  }
  const drawn = random() * cumulative[cumulative.length - 1];
  return first + cumulative.findIndex((upTo) => upTo > drawn);
}
