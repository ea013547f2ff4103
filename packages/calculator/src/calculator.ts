import { InputError, type ModelMetadata } from "@islet/core";
import { runtimeBytes } from "@islet/core/onnx";
import { type Labels, withLabels } from "@islet/core/schema";
import { embeddedJson, packed } from "@islet/pages";
import { loadModel, readBytes } from "@islet/runtime";
import { checkLabelled } from "@islet/tables";
import { calculatorDocument, NO_FORM, noFormDocument } from "./form.ts";
import { OFFLINE_SCRIPT } from "./offline-script.generated.ts";
import { withTimeUnit } from "./outcomes/event/wording.ts";
import { REMOTE_SCRIPT } from "./remote-script.generated.ts";

export interface CalculatorOptions {
  /** Display names and units, in place of any that the model has. */
  readonly labels?: Labels;
  /** Needed for a model that stores its training rows, since the page then holds them too. */
  readonly allowPatientRows?: boolean;
}

function relabelled(metadata: ModelMetadata, labels: Labels = {}): ModelMetadata {
  const { schema, outcome } = metadata;
  const named = [...schema.fields, ...(schema.derived ?? []), ...(outcome ? [outcome] : [])].map(
    ({ name }) => name,
  );
  checkLabelled(labels, [...named, ...(schema.unused ?? [])]);
  return {
    ...metadata,
    schema: {
      ...schema,
      fields: withLabels(schema.fields, labels),
      derived: schema.derived?.map((own) => ({
        ...own,
        field: own.field && withLabels([own.field], labels)[0],
      })),
    },
    outcome: outcome && withTimeUnit(withLabels([outcome], labels)[0], labels),
  };
}

/** One HTML file that runs the model in a browser, from disk, with no network. */
export async function calculatorPage(
  file: string | Uint8Array,
  options: CalculatorOptions = {},
): Promise<string> {
  const { metadata, fingerprint, close } = await loadModel(file);
  await close();
  if (metadata.schema.visits) throw new InputError(NO_FORM);
  if (metadata.storesRows && !options.allowPatientRows) {
    throw new InputError(
      "This model holds patients' rows, and so would its page. Add `allowPatientRows`, or use islet serve, which keeps the model to itself.",
    );
  }
  const payload = embeddedJson("files", {
    runtime: await packed(await runtimeBytes()),
    model: await packed(await readBytes(file)),
  });
  return calculatorDocument(relabelled(metadata, options.labels), fingerprint, OFFLINE_SCRIPT, payload);
}

/** The page that a service sends. It holds no model, and asks the service for each risk. */
export function servedPage(metadata: ModelMetadata, fingerprint: string, labels?: Labels): string {
  const named = relabelled(metadata, labels);
  return named.schema.visits ? noFormDocument() : calculatorDocument(named, fingerprint, REMOTE_SCRIPT);
}
