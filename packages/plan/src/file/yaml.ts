// A plan as study.yaml, with the reason for each decision as a comment.
import { InputError, printable, quote } from "@islet/core/errors";
import { Document, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, visit } from "yaml";
import { z } from "zod";
import { aboutOption, layersOf } from "../option.ts";
import { type Plan, planSchema, type Reasons } from "../plan.ts";
import { valueTyped } from "../typed.ts";

const HEADING = " A study plan. Change it as you like, and run it with: islet train --plan FILE";

function addReasons(node: unknown, reasons: Reasons["options"]): void {
  for (const { key, value } of isMap(node) ? node.items : []) {
    const name = String(isScalar(key) ? key.value : key);
    if (isNode(value) && Object.hasOwn(reasons, name)) value.comment = ` ${printable(reasons[name])}`;
  }
}

/** `schemaFile` is where editors find the JSON Schema. */
export function planText(plan: Plan, reasons?: Reasons, schemaFile?: string): string {
  const given = new Map(Object.entries(plan));
  const ordered = Object.keys(planSchema.shape).filter((key) => given.get(key) !== undefined);
  const document = new Document(Object.fromEntries(ordered.map((key) => [key, given.get(key)])), {
    aliasDuplicateObjects: false,
  });
  visit(document, {
    Seq(_, list) {
      list.flow = list.items.every(isScalar);
    },
  });
  addReasons(document.contents, reasons?.options ?? {});
  addReasons(document.get("columns", true), reasons?.columns ?? {});
  document.commentBefore = `${schemaFile ? ` yaml-language-server: $schema=${schemaFile}\n` : ""}${HEADING}`;
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}

const SCHEMAS = new Map<string, z.ZodType>(Object.entries(planSchema.shape));

/** A value as its writer meant it. A column called 2019 is text, `no` is false where that is allowed, and one name is a list of one. */
function meant(schema: z.ZodType, node: unknown, document: Document): unknown {
  const takesText = layersOf(schema).some(
    (layer) => layer instanceof z.ZodString || layer instanceof z.ZodArray,
  );
  for (const item of takesText ? (isSeq(node) ? node.items : [node]) : [])
    if (isScalar(item) && typeof item.value === "number") item.value = item.source;
  const value = isNode(node) ? node.toJS(document) : null;
  const isSwitch = aboutOption(schema)?.off !== undefined || !aboutOption(schema)?.argument;
  if (isSwitch && /^(yes|no|on|off)$/i.test(value)) return /^(yes|on)$/i.test(value);
  if (value === null || schema.safeParse(value).success) return value;
  const items = [value].flat();
  return items.every((item) => typeof item === "string")
    ? items.reduce<unknown>((earlier, item) => valueTyped(schema, item, earlier), undefined)
    : value;
}

export function parsePlan(text: string): Plan {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { stringKeys: true, lineCounter });
  const [fault] = document.errors;
  if (fault)
    throw new InputError(`The plan is not YAML: ${printable(fault.message.replace(/:?\n.*/s, ""))}.`);
  if (!isMap(document.contents))
    throw new InputError('A plan is UTF-8 text, with each option on a line such as "target: diabetes".');
  const entries = document.contents.items.map(({ key, value: node }) => {
    const name = String(key).replace(/-(.)/g, (_, letter) => letter.toUpperCase());
    const [schema, line] = [SCHEMAS.get(name), lineCounter.linePos(key.range[0]).line];
    if (!schema) {
      const near = [...SCHEMAS.keys()].filter(
        (known) => known.slice(0, 3) === name.slice(0, 3).toLowerCase(),
      );
      throw new InputError(
        `Line ${line}: a plan has no option ${quote(name)}. ${near.length > 0 ? `Did you mean ${near.join(" or ")}?` : "docs/plan-options.md lists them."}`,
      );
    }
    const value = meant(schema, node, document);
    const [issue] = (value !== null && schema.safeParse(value).error?.issues) || [];
    if (issue)
      throw new InputError(
        `Line ${line}, option ${quote([name, ...issue.path].join("."))}: ${issue.message}. Write it as "${name}: ${aboutOption(schema)?.argument ?? "true"}".`,
      );
    return [name, value];
  });
  // A key with nothing after it is not given.
  const plan: Plan = Object.fromEntries(entries.filter(([, value]) => value !== null));
  checkRoles(plan);
  return plan;
}

function checkRoles({ columns = {}, drop = [], numeric = [], categorical = [] }: Plan): void {
  const lists = [
    ["drop", drop, "left out"],
    ["numeric", numeric, "measurement"],
    ["categorical", categorical, "category"],
  ] as const;
  for (const [key, names, role] of lists) {
    const name = names.find(
      (listed) => Object.hasOwn(columns, listed) && ![role, "left out"].includes(columns[listed]),
    );
    if (name !== undefined)
      throw new InputError(
        `The plan calls ${quote(name)} a ${columns[name]}, and also lists it under "${key}". Delete one of the two.`,
      );
  }
}
