import { readdir } from "node:fs/promises";
import { join } from "node:path";

export async function filesIn(folder: string): Promise<string[]> {
  return (await readdir(folder)).sort().map((name) => join(folder, name));
}
