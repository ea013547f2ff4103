// A plan as study.yaml, with the reason for each decision as a comment.
import { InputError, printable } from "@islet/core/errors";
import { checkOptions } from "@islet/core/specs";
import { Document, isMap, isNode, isScalar, isSeq, parseDocument, visit } from "yaml";
import { z } from "zod";
import { layersOf } from "../option.ts";
import { type Plan, planSchema, type Reasons } from "../plan.ts";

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

/** A column called 2019, or a code such as 0389, is text though it has no quotes. */
const takesText = (key: string): boolean =>
  Object.hasOwn(planSchema.shape, key) &&
  key !== "model" &&
  layersOf(planSchema.shape[key as keyof Plan]).some(
    (layer) => layer instanceof z.ZodString || layer instanceof z.ZodArray,
  );

export function parsePlan(text: string): Plan {
  const document = parseDocument(text, { stringKeys: true });
  const [fault] = document.errors;
  if (fault)
    throw new InputError(`The plan is not YAML: ${printable(fault.message.replace(/:?\n.*/s, ""))}.`);
  if (!isMap(document.contents))
    throw new InputError('A plan is a list of options, each on a line such as "target: diabetes".');
  for (const { key, value } of document.contents.items) {
    const items = isSeq(value) ? value.items : [value];
    for (const item of takesText(String(key)) ? items : [])
      if (isScalar(item) && typeof item.value === "number") item.value = item.source;
  }
  // A key with nothing after it is not given.
  const plan = Object.fromEntries(Object.entries(document.toJS()).filter(([, value]) => value !== null));
  checkOptions(planSchema.partial(), plan, "The plan");
  return plan;
}
