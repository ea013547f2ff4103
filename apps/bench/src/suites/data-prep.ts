import {
  applyTransform,
  categoryColumn,
  createContext,
  type Dataset,
  fitTransform,
  numbersOf,
  type Spec,
  type Table,
} from "@islet/core";
import { runSampler } from "@islet/core/fitting";
import { checkSpec } from "@islet/core/specs";
import { type Cohort, readCohort, type TableOptions } from "@islet/data-prep";
import { bounded, createRandom, sumOf } from "@islet/numeric";
import { type Contest, inPython, type Suite, type Work } from "../contest.ts";
import { type Python, sklearn } from "../models.ts";
import { pathOf } from "../settings.ts";
import { datasetOf, inputsOf, matrixOf, SIZES, type Size, sourceOf, TABLES } from "../tables.ts";

function reading(table: string, source: () => { path: string; options: TableOptions }): Contest {
  return {
    task: "reading",
    table,
    prepare: (): Work<Cohort> => ({
      work: () => readCohort(source().path, source().options),
      score: ({ data, unlabelled }) => data.table.rows + unlabelled,
    }),
    rivals: [{ name: "pandas", peer: "reading.read", inputs: () => ({ path: source().path }) }],
  };
}

function mapValues(data: Dataset, change: (value: number) => number): Dataset {
  const columns = data.table.columns.map((column) =>
    column.type === "number" ? { ...column, values: column.values.map(change) } : column,
  );
  return { ...data, table: { ...data.table, columns } };
}

const codesOf = (size: Size): Dataset =>
  mapValues(datasetOf(size), (value) => bounded(Math.round(value + 2), 0, 4));

/** What a step is given. */
const FORMS = {
  standard: datasetOf,
  units: (size) => mapValues(datasetOf(size, "numbers"), (value) => value || 0),
  incomplete(size) {
    const random = createRandom(1);
    return mapValues(datasetOf(size), (value) => (random() < 0.1 ? Number.NaN : value));
  },
  categories(size) {
    const data = codesOf(size);
    const columns = numbersOf(data.table).map((codes, at) =>
      categoryColumn(`x${at}`, Array.from(codes, String)),
    );
    return { ...data, table: { ...data.table, columns } };
  },
} satisfies Record<string, (size: Size) => Dataset>;

function rootMeanSquare(table: Table): number {
  const squares = numbersOf(table).map((values) => values.reduce((total, value) => total + value * value, 0));
  return Math.sqrt(sumOf(squares) / (squares.length * table.rows));
}

const libraryOf = (peer: Python): string =>
  ({ sklearn: "scikit-learn", imblearn: "imbalanced-learn" })[peer.class.split(".")[0]] ?? "NumPy";

function transforming(given: Spec | string, peer: Python, form: keyof typeof FORMS = "standard"): Contest[] {
  const spec = checkSpec(given, "transform");
  return SIZES.map((size) => ({
    task: spec.kind,
    table: size,
    prepare(): Work<Table> {
      const data = FORMS[form](size);
      return {
        work: async () => applyTransform(await fitTransform(spec, data), data.table),
        score: rootMeanSquare,
      };
    },
    rivals: [
      inPython(libraryOf(peer), "steps.transforming", () => ({
        step: peer,
        codes: form === "categories",
        x: matrixOf((form === "categories" ? codesOf : FORMS[form])(size).table),
      })),
    ],
  }));
}

function sampling(kind: string, peer: Python): Contest[] {
  return SIZES.map((size) => ({
    task: kind,
    table: size,
    prepare(): Work<Dataset> {
      const data = datasetOf(size);
      return { work: () => runSampler({ kind }, data, createContext()), score: ({ table }) => table.rows };
    },
    rivals: [
      inPython(libraryOf(peer), "steps.sampling", () => ({ step: peer, ...inputsOf(datasetOf(size)) })),
    ],
  }));
}

const float32 = { class: "numpy.dtype", arguments: ["float32"] };

export const suite: Suite = {
  title: "Reading and preparation",
  method:
    "Reading sets `readCohort`, which also cleans cells, decides roles and finds copied rows, beside a bare `read_csv`; two more " +
    "tables hold mostly text. A transform is fitted and applied, and its quality is the root mean square of its output. Encoders get " +
    "each column as 5 categories, and imputers get a random tenth of the cells missing. Quality for reading and samplers is the rows.",
  contests: [
    ...SIZES.map((size) => reading(size, () => sourceOf(size))),
    ...(["nhanes.csv", "hospitals130.csv.gz"] as const).map((name) =>
      reading(name.split(".")[0], () => ({ path: pathOf(name), options: TABLES[name] })),
    ),
    ...transforming(
      "one-hot",
      sklearn("preprocessing.OneHotEncoder", { sparse_output: false, drop: "if_binary", dtype: float32 }),
      "categories",
    ),
    ...transforming(
      "ordinal-codes",
      sklearn("preprocessing.OrdinalEncoder", { dtype: float32 }),
      "categories",
    ),
    ...transforming(
      { kind: "impute", indicators: false },
      sklearn("impute.SimpleImputer", { strategy: "median" }),
      "incomplete",
    ),
    ...transforming(
      { kind: "mice", indicators: false },
      sklearn("impute.IterativeImputer", {
        estimator: sklearn("linear_model.Ridge"),
        max_iter: 5,
        tol: 0,
        skip_complete: true,
        n_nearest_features: 30,
      }),
      "incomplete",
    ),
    ...transforming("standardize", sklearn("preprocessing.StandardScaler"), "units"),
    ...transforming("min-max", sklearn("preprocessing.MinMaxScaler"), "units"),
    ...transforming("robust-scale", sklearn("preprocessing.RobustScaler"), "units"),
    ...transforming(
      "quantile-scale",
      sklearn("preprocessing.QuantileTransformer", { n_quantiles: 50, subsample: null }),
      "units",
    ),
    ...transforming("drop-constant", sklearn("feature_selection.VarianceThreshold")),
    ...transforming("clip", { class: "steps.Clip" }),
    ...transforming("log-skewed", { class: "steps.LogSkewed" }, "units"),
    ...transforming("splines", { class: "steps.Splines" }),
    ...sampling("oversample", { class: "imblearn.over_sampling.RandomOverSampler" }),
    ...sampling("undersample", { class: "imblearn.under_sampling.RandomUnderSampler" }),
    ...sampling("smote", { class: "imblearn.over_sampling.SMOTE" }),
    ...sampling("remove-outliers", { class: "steps.RemoveOutliers", rule: "iqr" }),
  ],
};
