import { z } from "zod";

export const trainingOptions = z.object({
  epochs: z.int().min(1).default(100).describe("The most passes over the rows"),
  batchSize: z.int().min(1).default(32).describe("Rows in a mini-batch"),
  optimizer: z.enum(["adam", "adamw", "sgd"]).default("adam").describe("How the weights are updated"),
  learningRate: z.number().positive().default(1e-3).describe("The size of a step"),
  weightDecay: z.number().min(0).default(0).describe("Shrinks weights toward zero; decoupled under adamw"),
  momentum: z.number().min(0).lt(1).default(0.9).describe("The share of the past gradient that is kept"),
  earlyStopping: z
    .boolean()
    .default(true)
    .describe("Hold out some training rows and keep the epoch that suits them"),
  patience: z.int().min(1).default(10).describe("Epochs without a better held-out loss before stopping"),
  validationShare: z
    .number()
    .positive()
    .max(0.5)
    .default(0.15)
    .describe("The share held out for early stopping"),
});
export type TrainingOptions = z.output<typeof trainingOptions>;

/** The training options, with other defaults. */
export function trainingOptionsWith(defaults: Partial<TrainingOptions>): typeof trainingOptions.shape {
  const changed = Object.entries(defaults).map(([name, value]) => {
    const option = trainingOptions.shape[name as keyof TrainingOptions];
    return [name, (option.unwrap() as z.ZodType).default(value).describe(option.description ?? "")];
  });
  return { ...trainingOptions.shape, ...Object.fromEntries(changed) };
}

export function dropoutOption(rate: number, where: string): z.ZodDefault<z.ZodNumber> {
  return z.number().min(0).lt(1).default(rate).describe(`The share of values dropped in training, ${where}`);
}
