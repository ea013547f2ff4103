const FOR_STEPS = { batchSize: 64, learningRate: 3e-3, patience: 4 };

// A stacker that read the steps again would learn them afresh, and lose what the members' average gains.
const FOR_ENSEMBLES = { ...FOR_STEPS, folds: 3, refit: false, passColumns: false };

/** The models that read histories as steps in time, and their defaults for that. */
export const SEQUENCE_MODELS = new Map<string, object>(
  Object.entries({
    lstm: FOR_STEPS,
    bilstm: FOR_STEPS,
    gru: FOR_STEPS,
    "rf-lstm": FOR_ENSEMBLES,
    "rf-bilstm": FOR_ENSEMBLES,
    "rf-gru": FOR_ENSEMBLES,
    "ft-transformer": { patience: 8 },
    "isa-ft": { patience: 8 },
  }),
);
