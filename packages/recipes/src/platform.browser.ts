import { InputError } from "@islet/core/errors";

export function connectQueue(): never {
  throw new InputError("A web page cannot use a queue.");
}

export function pathBeside(_file: string, path: string): string {
  return path;
}

export async function checksumOfFile(_path: string): Promise<string | undefined> {
  return undefined;
}
