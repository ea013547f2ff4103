// Made-up patients for tests.
import { createRandom, logistic, randomBelow, randomNormal } from "../packages/numeric/dist/index.js";

export function dice(seed) {
  const random = createRandom(seed);
  return {
    random,
    below: (limit) => randomBelow(random, limit),
    pick: (...values) => values[randomBelow(random, values.length)],
    normal: (mean, sd, digits = 0) => Number((mean + sd * randomNormal(random)).toFixed(digits)),
    outcome: (logOdds) => Number(random() < logistic(logOdds)),
  };
}

/** Patients whose risk rises with age. `more` adds or replaces columns. */
export function patientsWith(more = () => ({}), count = 400) {
  const roll = dice(1);
  return Array.from({ length: count }, (_, row) => {
    const age = Math.min(95, Math.max(20, roll.normal(60, 14)));
    const patient = {
      age,
      sbp: roll.normal(130, 18),
      bmi: roll.normal(27, 4, 1),
      y: roll.outcome((age - 65) / 12),
    };
    return { ...patient, ...more(roll, patient, row) };
  });
}

/** Several rows for each patient, who keeps their age, height and outcome. The outcome is a coin toss. */
export function visitsWith(more, { patients = 150, most = 4 } = {}) {
  const roll = dice(2);
  let row = 0;
  return Array.from({ length: patients }, (_, patient) => {
    const own = { age: 20 + roll.below(65), height: roll.normal(170, 9, 1), y: roll.below(2) };
    return Array.from({ length: 1 + roll.below(most) }, (_visit, visit) => ({
      ...more({ ...roll, patient, visit, row: row++ }),
      ...own,
      pulse: roll.normal(80, 12),
    }));
  }).flat();
}

export function shuffled(rows) {
  const { random } = dice(3);
  return rows
    .map((row) => [random(), row])
    .sort(([a], [b]) => a - b)
    .map(([, row]) => row);
}

/** Constant hazards, and about 60% censored. `truth` gives a patient's risk by a time. */
export function followedPatients(count, seed = 4) {
  const { random, normal } = dice(seed);
  const wait = (hazard) => -Math.log(1 - random()) / hazard;
  const hazardsOf = ({ age, marker }) => [
    0.05 * Math.exp((age - 60) / 20 + marker / 2),
    0.02 * Math.exp((age - 60) / 15),
  ];
  const rows = Array.from({ length: count }, () => {
    const patient = { age: normal(60, 10), marker: normal(0, 1, 2), noise: normal(0, 1, 2) };
    const ends = [14 * random(), ...hazardsOf(patient).map(wait)];
    const years = Math.min(...ends);
    return {
      ...patient,
      years: Number(years.toFixed(3)),
      status: ["censored", "ill", "died"][ends.indexOf(years)],
    };
  });
  function truth(patient, time) {
    const [own, other] = hazardsOf(patient);
    return (own / (own + other)) * (1 - Math.exp(-(own + other) * time));
  }
  return {
    rows,
    truth,
    options: { target: "status", positive: "ill", competing: "died", followUp: "years", horizon: [3, 8] },
  };
}

/** For each design: when a patient would enter, how long they would then be followed, and the cumulative hazard of an average one with its inverse. */
const STEADY = {
  cumulative: (time) => 0.08 * time,
  inverse: (hazard) => hazard / 0.08,
  stay: 12,
  options: { horizon: 8 },
};
export const LATE_DESIGNS = {
  "a fifth from the start": { ...STEADY, enter: (random) => (random() < 0.2 ? 0 : 6 * random()) },
  "none from the start": { ...STEADY, enter: (random) => 6 * random() },
  "the sicker enter later": {
    ...STEADY,
    enter: (random, { marker }) => Math.max(0, 7 * random() - 1.5 + marker),
  },
  "age as the time scale": {
    cumulative: (age) => 0.6 * Math.exp((age - 75) / 10),
    inverse: (hazard) => 75 + 10 * Math.log(hazard / 0.6),
    stay: 15,
    enter: (random) => 40 + 35 * random(),
    options: { horizon: 75, riskFrom: 50 },
  },
};

/** Only those who are still well at their entry are in the table. `truth` gives a patient's risk over the design's span, and `anyone` draws from all who are well at its start. */
export function latePatients(count, design = "a fifth from the start", seed = 5) {
  const { cumulative, inverse, stay, enter, options } = LATE_DESIGNS[design];
  const { random, normal } = dice(seed);
  const ratioOf = ({ marker, smoker }) => Math.exp(0.7 * marker + 0.5 * smoker);
  function draw() {
    const patient = { marker: normal(0, 1, 2), smoker: Number(random() < 0.3) };
    return [patient, inverse(-Math.log(1 - random()) / ratioOf(patient))];
  }
  const rows = [];
  while (rows.length < count) {
    const [patient, onset] = draw();
    const entry = Number(enter(random, patient).toFixed(3));
    const exit = Math.min(onset, entry + stay * (0.2 + 0.8 * random()));
    if (exit > entry + 0.001)
      rows.push({ ...patient, entry, exit: Number(exit.toFixed(3)), ill: Number(exit === onset) });
  }
  function anyone() {
    const [patient, onset] = draw();
    return onset > (options.riskFrom ?? 0) ? patient : anyone();
  }
  const truth = (patient, from = options.riskFrom ?? 0) =>
    1 - Math.exp(-ratioOf(patient) * (cumulative(options.horizon) - cumulative(from)));
  return { rows, truth, anyone, options: { target: "ill", followUp: "exit", entry: "entry", ...options } };
}
