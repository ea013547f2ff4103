// The one training loop.
import {
  childSeed,
  createRandom,
  type Dataset,
  type FitContext,
  holdOut,
  InputError,
  logitLoss,
  numbersOf,
  oversampled,
  type Random,
  range,
  shuffle,
  sumOf,
  takeRows,
} from "@islet/core";
import { batched, evenRuns } from "./batcher.ts";
import { forwardAll } from "./forward.ts";
import type { Architecture, Weights } from "./network.ts";
import { type Optimizer, optimizerFor } from "./optimizers.ts";
import type { TrainingOptions } from "./options.ts";
import { memberOf, packRows, spansOf, stackMembers, unpackRows } from "./packing.ts";
import { type Program, trainingProgram } from "./programs.ts";

/** The mean log loss at each epoch. */
export interface LossHistory {
  /** Over the epoch's mini-batches, each before its own update. */
  readonly training: number[];
  /** After the epoch. Empty without early stopping. */
  readonly validation: number[];
}

export interface TrainedNetwork {
  readonly weights: Weights;
  readonly history: LossHistory;
}

interface Request {
  readonly training: Dataset;
  readonly validation?: Dataset;
  readonly seed: number;
}

interface Member extends Request {
  readonly random: Random;
  /** This epoch's order of rows. */
  readonly order: Int32Array;
  readonly history: LossHistory;
  /** Each weight followed by its slots. */
  state: Float32Array[];
  best?: { readonly epoch: number; readonly weights: Weights };
}

/** A smaller gain in held-out loss does not put off stopping. */
const LEAST_GAIN = 1e-4;

function createMember(request: Request, program: Program, optimizer: Optimizer): Member {
  const state = program.parameters.flatMap(({ name, shape, initial }) => {
    const random = createRandom(childSeed(request.seed, "weights", name));
    const zeros = (): Float32Array => new Float32Array(shape[0] * shape[1]);
    return [zeros().map(() => initial(random)), ...Array.from({ length: optimizer.slots }, zeros)];
  });
  const random = createRandom(childSeed(request.seed, "batches"));
  return {
    ...request,
    random,
    state,
    order: range(request.training.table.rows),
    history: { training: [], validation: [] },
  };
}

function meanLoss({ labels, weights }: Dataset, logits: Float32Array, order?: Int32Array): number {
  let loss = 0;
  for (let position = 0; position < logits.length; position++) {
    const row = order ? order[position] : position;
    loss += weights[row] * logitLoss(labels[row], logits[position]);
  }
  return loss / sumOf(weights);
}

/** Each row's share of its mini-batch's loss. Padding has none, so a short last batch trains like any other. */
function lossShares({ training: { weights }, order }: Member, block: number): Float32Array {
  const shares = new Float32Array(order.length);
  const scale = order.length / sumOf(weights);
  for (let first = 0; first < order.length; first += block) {
    const end = Math.min(first + block, order.length);
    for (let at = first; at < end; at++) shares[order[at]] = (weights[order[at]] * scale) / (end - first);
  }
  return shares;
}

async function runEpoch(
  members: readonly Member[],
  program: Program,
  optimizer: Optimizer,
  epoch: number,
): Promise<void> {
  for (const { order, random } of members) shuffle(order, random);
  const inputs = [
    members.map(({ training, order }) => ({ columns: numbersOf(training.table), order })),
    members.map(({ training, order }) => ({ columns: [training.labels], order })),
    members.map((member) => ({ columns: [lossShares(member, program.block)], order: member.order })),
  ];
  const rows = members[0].order.length;
  const stepsBefore = epoch * Math.ceil(rows / program.block);
  const logits = members.map(({ order }) => new Float32Array(order.length));
  let state = stackMembers(members.map((member) => member.state));
  for (const span of spansOf(rows, program.block)) {
    const schedules = Array.from({ length: span.steps }, (_, step) =>
      optimizer.schedule(stepsBefore + span.firstStep + step + 1),
    );
    const rates = schedules[0].map((_, rate) => Float32Array.from(schedules, (schedule) => schedule[rate]));
    const sliced = [...inputs.map((input) => packRows(input, span)), ...rates];
    const result = await program.run({ steps: span.steps, members: members.length, state, sliced });
    unpackRows(result.emitted[0], logits, span);
    state = result.state;
  }
  members.forEach((member, position) => {
    member.state = memberOf(state, position, members.length);
    member.history.training.push(meanLoss(member.training, logits[position], member.order));
  });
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
    Object.fromEntries(
      program.parameters.map(({ name }, at) => [name, state[at * (1 + optimizer.slots)].slice()]),
    );
  const all = requests.map((request) => createMember(request, program, optimizer));

  async function validate(members: readonly Member[], epoch: number): Promise<void> {
    const held = members.map((member) => member.validation as Dataset);
    const candidates = members.map((member, at) => ({
      weights: weightsOf(member),
      columns: numbersOf(held[at].table),
    }));
    const logits = await forwardAll(architecture, candidates);
    members.forEach((member, at) => {
      const losses = member.history.validation;
      losses.push(meanLoss(held[at], logits[at]));
      if (member.best && !(losses[epoch] < losses[member.best.epoch] - LEAST_GAIN)) return;
      member.best = { epoch, weights: candidates[at].weights };
    });
  }

  let active = all;
  for (let epoch = 0; epoch < options.epochs && active.length > 0; epoch++) {
    for (const members of evenRuns(active, program.members))
      await runEpoch(members, program, optimizer, epoch);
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
): Promise<TrainedNetwork> {
  const { seed } = context;
  const split = options.earlyStopping
    ? holdOut(data, options.validationShare, childSeed(seed, "stopping"))
    : undefined;
  if (options.earlyStopping && !split) {
    context.onNotice("Too few patients have the rarer outcome for early stopping, so every epoch was run.");
  }
  const training = oversampled(split ? takeRows(data, split.train) : data, context);
  const request = { training, validation: split && takeRows(data, split.test), seed };
  const settings = { ...options, batchSize: Math.min(options.batchSize, training.table.rows) };
  const key = JSON.stringify([
    architecture.key,
    settings,
    Math.ceil(training.table.rows / settings.batchSize),
  ]);
  const trained = await batched(key, request, (requests) => trainAll(architecture, settings, requests));

  const numbers = [trained.history.training, ...Object.values(trained.weights)];
  if (numbers.some((values) => !Number.isFinite(sumOf(values)))) {
    throw new InputError(
      "Training diverged: the loss stopped being a number. Lower learningRate, or scale the columns.",
    );
  }
  return trained;
}
