import type { Suite } from "../contest.ts";

/** Each is named for the package whose `bench` script runs it. */
export async function loadSuite(name: string): Promise<Suite> {
  return (await import(`./${name}.js`)).suite;
}
