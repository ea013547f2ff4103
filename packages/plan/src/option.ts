// What is known of an option beside its type. Flags, help, the reference and the workbench's controls are made from this.
import { z } from "zod";

export interface About {
  /** The heading that it has in help and in the reference. */
  readonly group: string;
  /** A control's label. */
  readonly title: string;
  /** One line, which completes "it names" or gives an order. */
  readonly help: string;
  /** What is typed after its flag. A yes or no has nothing. */
  readonly argument?: string;
  /** Its flag, if that is not its name. False for an option that only a file or a program can give. */
  readonly flag?: string | false;
  /** The help of its `--no-` flag, if false is a value. */
  readonly off?: string;
  /** How a list is typed, if not between commas: an item for each use, codes for missing, or key=value. */
  readonly typed?: "repeated" | "codes" | "settings";
  /** Given beside a plan, its items join the plan's, so that naming one more column brings no other back. */
  readonly adds?: true;
  /** For an option whose second use could be meant to add to the first: what to do in place of that. */
  readonly once?: string;
}

const registry = z.registry<About>();

/** Returns a function that describes the options of one group. */
export function inGroup(group: string) {
  return <Schema extends z.ZodType>(
    schema: Schema,
    title: string,
    argument: string | undefined,
    help: string,
    more: Partial<About> = {},
  ): Schema => {
    const described = schema.clone();
    registry.add(described, { group, title, argument, help, ...more });
    return described;
  };
}

/** A schema and those that it wraps or chooses among, outermost first. */
export function layersOf(schema: z.core.$ZodType): z.core.$ZodType[] {
  const inner =
    schema instanceof z.ZodOptional || schema instanceof z.ZodDefault
      ? [schema.unwrap()]
      : schema instanceof z.ZodUnion
        ? schema.options
        : [];
  return [schema, ...inner.flatMap(layersOf)];
}

export function aboutOption(schema: z.core.$ZodType): About | undefined {
  return layersOf(schema)
    .map((layer) => registry.get(layer))
    .find(Boolean);
}

/** The same option, as one command has it. */
export function reworded<Schema extends z.ZodType>(like: z.ZodType, help: string, schema: Schema): Schema {
  const { group, title, argument, ...more } = aboutOption(like) as About;
  return inGroup(group)(schema, title, argument, help, { ...more, help });
}

export function choicesOf(schema: z.core.$ZodType): string[] | undefined {
  return layersOf(schema)
    .find((layer) => layer instanceof z.ZodEnum)
    ?.options.map(String);
}

/** Its help, with any default that can be typed. */
export function helpOf(schema: z.core.$ZodType): string {
  const value = schema instanceof z.ZodDefault ? schema.def.defaultValue : undefined;
  return `${aboutOption(schema)?.help}${["string", "number"].includes(typeof value) ? ` (default: ${value})` : ""}`;
}

export const text = z.string();
export const names = z.array(text);
export const oneOrMore = <Item extends z.ZodType>(item: Item): z.ZodUnion<[Item, z.ZodArray<Item>]> =>
  z.union([item, z.array(item).min(1)]);
export const amount = z.number("It must be a plain number, such as 6.5");

export function wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER): z.ZodInt {
  const wanted = `It must be a whole number${most < Number.MAX_SAFE_INTEGER ? ` from ${least} to ${most}` : `, ${least} or more`}`;
  return z.int(wanted).min(least, wanted).max(most, wanted);
}

const BETWEEN = "It must lie between 0 and 1";
export const share = z.number(BETWEEN).gt(0, BETWEEN).lt(1, BETWEEN);
