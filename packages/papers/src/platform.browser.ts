import { InputError } from "@islet/core/errors";

export function filesIn(): never {
  throw new InputError("A web page cannot open a folder.");
}
