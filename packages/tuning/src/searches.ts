// Each search asks for a whole generation at once, so that its candidates can run in parallel.

import { InputError } from "@islet/core";
import type { Dimension } from "@islet/core/specs";
import { bounded, indexOfMinimum, math, type Random, randomBelow, sumOf } from "@islet/numeric";
import { type Objective, type Point, valueCount } from "./space.ts";

const MOST_GRID_POINTS = 10_000;

/** Every combination: all values of a dimension that lists them or has few, and otherwise `steps` even ones. */
export function gridPoints(dimensions: readonly Dimension[], steps: number): Point[] {
  let points: Point[] = [[]];
  for (const dimension of dimensions) {
    const count = valueCount(dimension);
    const whole = "choices" in dimension || count <= steps;
    const length = whole ? count : steps;
    if (points.length * length > MOST_GRID_POINTS)
      throw new InputError(
        "That grid has over 10,000 points. Use fewer steps, or the genetic or swarm method.",
      );
    const shares = Array.from({ length }, (_, at) => (whole ? (at + 0.5) / count : at / (steps - 1)));
    points = points.flatMap((point) => shares.map((share) => [...point, share]));
  }
  return points;
}

export interface Evolution {
  readonly population: number;
  readonly generations: number;
}

export type Genome = readonly boolean[];

const CROSSOVER_RATE = 0.9;
const TOURNAMENT = 3;

/** A genetic algorithm on strings of bits, with tournaments, uniform crossover and one elite. Returns the best, and the last generation. */
export async function evolve(
  bits: number,
  objective: (genomes: readonly Genome[]) => Promise<number[]>,
  { population, generations }: Evolution,
  random: Random,
): Promise<{ best: Genome; last: Genome[] }> {
  let genomes: Genome[] = Array.from({ length: population }, () =>
    Array.from({ length: bits }, () => random() < 0.5),
  );
  for (let generation = 1; ; generation++) {
    const parents = genomes;
    const losses = await objective(parents);
    const elite = parents[indexOfMinimum(losses)];
    if (generation === generations) return { best: elite, last: parents };
    const winner = (): Genome => {
      const entrants = Array.from({ length: TOURNAMENT }, () => randomBelow(random, population));
      return parents[entrants[indexOfMinimum(entrants.map((at) => losses[at]))]];
    };
    const child = (): Genome => {
      const mother = winner();
      const father = random() < CROSSOVER_RATE ? winner() : mother;
      return mother.map(
        (bit, at) => (random() < 0.5 ? bit : father[at]) !== random() < 1 / Math.max(bits, 2),
      );
    };
    genomes = [elite, ...Array.from({ length: population - 1 }, child)];
  }
}

/** As in the R-GRNN oracle paper. */
const BITS_PER_REAL = 15;

export async function geneticSearch(
  counts: readonly number[],
  objective: Objective,
  evolution: Evolution,
  random: Random,
): Promise<void> {
  // Two spare bits keep a count that is no power of two nearly even.
  const widths = counts.map((count) => Math.min(BITS_PER_REAL, Math.ceil(math.log2(count)) + 2));
  function decode(genome: Genome): Point {
    let next = 0;
    return widths.map((width) => {
      // Gray code, so that neighbouring values are one mutation apart.
      let value = 0;
      for (let bit = 0; bit < width; bit++) value = value * 2 + ((value % 2) ^ Number(genome[next++]));
      return (value + 0.5) / 2 ** width;
    });
  }
  await evolve(sumOf(widths), (genomes) => objective(genomes.map(decode)), evolution, random);
}

/** Clerc and Kennedy's constriction coefficients. */
const INERTIA = 0.7298;
const PULL = 1.4962;

export async function swarmSearch(
  counts: readonly number[],
  objective: Objective,
  { population, generations }: Evolution,
  random: Random,
): Promise<void> {
  const particles = Array.from({ length: population }, () => {
    const point = counts.map(random);
    return { point, velocity: point.map((share) => (random() - share) / 2), best: point, least: Infinity };
  });
  for (let generation = 0; generation < generations; generation++) {
    for (const [at, loss] of (await objective(particles.map(({ point }) => point))).entries()) {
      if (loss < particles[at].least)
        Object.assign(particles[at], { best: particles[at].point, least: loss });
    }
    const leader = particles[indexOfMinimum(particles.map(({ least }) => least))].best;
    for (const particle of particles) {
      const { point, best } = particle;
      const pull = (toward: Point, at: number): number => PULL * random() * (toward[at] - point[at]);
      const velocity = particle.velocity.map(
        (speed, at) => INERTIA * speed + pull(best, at) + pull(leader, at),
      );
      particle.point = point.map((share, at) => bounded(share + velocity[at], 0, 1));
      particle.velocity = particle.point.map((share, at) => share - point[at]);
    }
  }
}
