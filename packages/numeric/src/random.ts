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
