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
