// The one training loop.

import { type Dataset, type FitContext, InputError, numbersOf } from "@islet/core";
import { resamplingOf } from "@islet/core/resampling";
import type { LossHistory } from "@islet/core/specs";
import { sizeOf } from "@islet/core/tensor";
import {
  childSeed,
  createRandom,
  evenRuns,
  type Random,
  range,
  summedLogitLoss,
  sumOf,
} from "@islet/numeric";
import { batched } from "./batcher.ts";
import { runEpoch, type Trainee, trainingRows } from "./epoch.ts";
import { forwardAll } from "./forward.ts";
import type { Architecture, Weights } from "./network.ts";
import { optimizerFor } from "./optimizers.ts";
import type { TrainingOptions } from "./options.ts";
import { reusedSpace } from "./packing.ts";
import { type Program, trainingProgram } from "./programs.ts";

export interface TrainedNetwork {
  readonly weights: Weights;
  readonly history: LossHistory;
}

interface Request {
  readonly training: Dataset;
  readonly validation?: Dataset;
  readonly seed: number;
}

interface Member extends Request, Trainee {
  readonly history: Record<keyof LossHistory, number[]>;
  best?: { readonly epoch: number; readonly weights: Weights };
}

/** A smaller gain in held-out loss does not put off stopping. */
const LEAST_GAIN = 1e-4;

function createMember(request: Request, { parameters, slots }: Program): Member {
  const randomFor = (...keys: string[]): Random => createRandom(childSeed(request.seed, ...keys));
  const weights = parameters.map(({ name, shape, initial }) => {
    const random = randomFor("weights", name);
    const values = new Float32Array(sizeOf(shape));
    for (let position = 0; position < values.length; position++) values[position] = initial(random, position);
    return values;
  });
  return {
    ...request,
    rows: trainingRows(request.training),
    order: range(request.training.table.rows),
    shuffling: randomFor("batches"),
    dropping: randomFor("dropout"),
    state: [...weights, ...slots.map((size) => new Float32Array(size))],
    history: { training: [], validation: [] },
  };
}

/** Trains networks that have the same number of steps in an epoch. None affects another's result. */
async function trainAll(
  architecture: Architecture,
  options: TrainingOptions,
  requests: readonly Request[],
): Promise<TrainedNetwork[]> {
  const program = await trainingProgram(architecture, options);
  const optimizer = optimizerFor(options);
  const weightsOf = ({ state }: Member): Weights =>
    Object.fromEntries(program.parameters.map(({ name }, at) => [name, state[at].slice()]));
  const all = requests.map((request) => createMember(request, program));

  async function validate(members: readonly Member[], epoch: number): Promise<void> {
    const held = members.flatMap((member) => member.validation ?? []);
    const candidates = members.map((member, at) => ({
      weights: weightsOf(member),
      columns: numbersOf(held[at].table),
    }));
    const logits = await forwardAll(architecture, candidates);
    members.forEach((member, at) => {
      const losses = member.history.validation;
      losses.push(summedLogitLoss(held[at], logits[at]) / sumOf(held[at].weights));
      if (member.best && !(losses[epoch] < losses[member.best.epoch] - LEAST_GAIN)) return;
      member.best = { epoch, weights: candidates[at].weights };
    });
  }

  const space = reusedSpace();
  let active = all;
  for (let epoch = 0; epoch < options.epochs && active.length > 0; epoch++) {
    for (const members of evenRuns(active, Math.ceil(active.length / program.members))) {
      const losses = await runEpoch(members, program, optimizer, epoch, space);
      for (const [at, loss] of losses.entries()) members[at].history.training.push(loss);
    }
    const validated = active.filter(({ validation }) => validation);
    if (validated.length > 0) await validate(validated, epoch);
    active = active.filter(
      ({ best, history }) =>
        Number.isFinite(history.training[epoch]) && !(best && epoch - best.epoch >= options.patience),
    );
  }
  return all.map((member) => ({
    weights: member.best?.weights ?? weightsOf(member),
    history: member.history,
  }));
}

export async function trainNetwork(
  architecture: Architecture,
  options: TrainingOptions,
  data: Dataset,
  context: FitContext,
  resampling = resamplingOf(data, context),
): Promise<TrainedNetwork> {
  const { seed } = context;
  const split = options.earlyStopping ? resampling.holdOut(options.validationShare) : undefined;
  if (options.earlyStopping && !split) {
    context.onNotice("Too few patients have the rarer outcome for early stopping, so every epoch was run.");
  }
  const training = split?.training ?? data;
  const request = { training, validation: split?.heldOut, seed };
  const settings = { ...options, batchSize: Math.min(options.batchSize, training.table.rows) };
  const steps = Math.ceil(training.table.rows / settings.batchSize);
  const key = JSON.stringify([architecture.key, settings, steps]);
  const trained = await batched(key, request, (requests) => trainAll(architecture, settings, requests));

  const numbers = [trained.history.training, ...Object.values(trained.weights)];
  if (numbers.some((values) => !Number.isFinite(sumOf(values)))) {
    throw new InputError(
      "Training diverged: the loss stopped being a number. Lower learningRate, or scale the columns.",
    );
  }
  return trained;
}
