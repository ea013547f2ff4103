// The formulas of derived columns.
import type { Namer } from "@islet/core/schema";
import type { Evaluation } from "@islet/recipes";
import { note, type Sections, section } from "../blocks.ts";

/** A formula is in the table's own names, so a display name has that beside it. */
export function derivedNote({ derived }: Pick<Evaluation, "derived">, namer: Namer): string | undefined {
  const texts = derived?.map(({ name, expression }) => {
    const label = namer.column(name);
    return `${label === name ? name : `${label} (${name})`} = ${expression}`;
  });
  return texts?.length ? `Derived columns: ${texts.join("; ")}.` : undefined;
}

/** What a saved model works out from its inputs. */
export function formulasSection(
  result: Pick<Evaluation, "derived" | "published">,
  namer: Namer,
  isUpdated: boolean,
): Sections {
  const [steps, { published }] = [derivedNote(result, namer), result];
  return (
    Boolean(steps || published) &&
    section(
      "Formulas",
      steps !== undefined && note(steps),
      published &&
        note(
          `The published equation${isUpdated ? ", before it was updated" : ""}: risk = ${published.risk}.`,
        ),
    )
  );
}
