// A published equation becomes a model file, with no table.
import { type Field, InputError, type ModelMetadata } from "@islet/core";
import { quote } from "@islet/core/errors";
import { namesRead } from "@islet/core/formulas";
import { exportEquation } from "@islet/core/model-file";
import { withLabels } from "@islet/core/schema";
import { checkOptions } from "@islet/core/specs";
import { checkLabelled, readLabels } from "@islet/tables";
import {
  inputsOfEquation,
  isSameName,
  parseDefinitions,
  parseFormula,
  resolveFormulas,
} from "@islet/tables/formulas";
import { parseAmount } from "@islet/tables/time";
import { type Given, type Settled, WORKFLOW_OPTIONS } from "./options.ts";

export type DefineOptions = Given<"define">;

export interface Defined {
  /** The model file. */
  readonly onnx: Uint8Array;
  /** What the model asks of each patient. */
  readonly inputs: readonly Field[];
  readonly notices: readonly string[];
}

/** A name that no formula can use, so that a step may be called `risk`. */
const RISK = "`risk`";
/** As in 0.95^exp(lp). */
const BASELINE = /(\^|\*\*)[\s(]*exp\s*\(/i;

/** The outcome has a name and no coding, which each table's own values will give. */
function outcomeOf({
  target,
  followUp,
  horizon,
  threshold,
}: Settled<"define">): Pick<ModelMetadata, "outcome" | "horizons" | "threshold"> {
  if (horizon === undefined) {
    if (followUp !== undefined)
      throw new InputError("With `followUp`, give the time that the risk is for with `horizon`.");
    return { outcome: { name: target }, threshold };
  }
  const { value = Number(horizon), unit } = parseAmount(String(horizon)) ?? {};
  if (!(value > 0 && value < Infinity))
    throw new InputError(
      `\`horizon\` takes one time above 0, with its unit, such as "10 years", and not ${quote(String(horizon))}.`,
    );
  return {
    outcome: { name: target, followUp: { name: followUp ?? "follow-up", unit, competing: [] } },
    horizons: [{ horizon: value, name: String(value), threshold }],
    threshold,
  };
}

/** Makes a model file of a published equation. Its inputs are the names that its formulas use. */
export async function define(given: DefineOptions): Promise<Defined> {
  const options = checkOptions(WORKFLOW_OPTIONS.define, given, "define");
  const steps = parseDefinitions(options.derive);
  const expression = options.risk.trim();
  const definitions = [...steps, { name: RISK, expression, tree: parseFormula(expression, "risk") }];
  const sources = inputsOfEquation(definitions, options);
  const sourceOf = (name: string): number => sources.findIndex((source) => isSameName(source.name, name));
  const resolved = resolveFormulas(definitions, { has: () => true, get: (name) => sources[sourceOf(name)] });
  const [derived, { formula, levels }] = [resolved.slice(0, -1), resolved[steps.length]];
  if (levels) throw new InputError("`risk` must be a number from 0 to 1, and this is a category.");
  const read = namesRead([formula], derived);
  // A slip in a step's name would otherwise make an input of it.
  const idle = derived.find(({ name }) => !read.has(name));
  if (idle)
    throw new InputError(
      `\`risk\` does not use ${quote(idle.name)}. Check how that is spelled, or take it out of \`derive\`.`,
    );
  if (sources.length === 0)
    throw new InputError("`risk` uses no input, so it would be the same for every patient.");
  const { outcome, ...outputs } = outcomeOf(options);
  const taken = [outcome?.name, outcome?.followUp?.name].find(
    (name) => name !== undefined && sourceOf(name) >= 0,
  );
  if (taken !== undefined)
    throw new InputError(
      `${quote(taken)} is an input, so it cannot name the outcome or its follow-up. Name those with \`target\` and \`followUp\`.`,
    );

  const labels = await readLabels(options.labels);
  checkLabelled(labels, [...sources.map(({ name }) => name), options.target]);
  const inputs = withLabels(
    sources.map(({ field }) => field),
    labels,
  );
  const onnx = exportEquation({
    fields: inputs,
    derived,
    equation: { name: options.name, expression, formula },
    outcome: outcome && withLabels([outcome], labels)[0],
    ...outputs,
  });
  const hasNoUnit = outcome?.followUp !== undefined && outcome.followUp.unit === undefined;
  const lacksHorizon = !outcome?.followUp && definitions.some((own) => BASELINE.test(own.expression));
  const notices = [
    hasNoUnit &&
      `\`horizon\` has no unit, so it will be read in that of each table's follow-up. It is safer to give one, as in "${options.horizon} years".`,
    lacksHorizon &&
      "This looks like a Cox model. Give the time of its baseline survival with `horizon`, or it cannot be validated on censored follow-up.",
  ].filter((text) => text !== false);
  return { onnx, inputs, notices };
}
