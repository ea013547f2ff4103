// A saved model, ready to be run on mixtures of one table's rows, on every core.
import { type Table, takeTableRows } from "@islet/core";
import { createGrowingPool, defineWork } from "@islet/core/executor";
import { blocksOf, type ModelInParts, openInParts } from "@islet/core/model-file";
import { joinShap, type Predictor, type Shap, type ShapOptions, shap, structuredMixer } from "@islet/explain";
import { joinArrays, range } from "@islet/numeric";

export interface Subject {
  readonly bytes: Uint8Array;
  readonly table: Table;
  /** Which of the model's risks is explained. */
  readonly position?: number;
}

interface ShapRequest extends Pick<ShapOptions, "rounds" | "seed" | "weights"> {
  readonly patients: Int32Array;
  readonly background: Int32Array;
}

type Work = (request: Table | ShapRequest) => Promise<Float32Array | Shap>;

function workOn(model: ModelInParts, table: Table): Work {
  const predict = async (rows: Table): Promise<Float32Array> => (await model.after([])).run(rows, []);
  return (request) =>
    "columns" in request
      ? predict(request)
      : shap(predict, table, request.patients, request.background, {
          ...request,
          mixerOf: (rows) => structuredMixer(model, rows),
        });
}

const explaining = defineWork({
  name: "explaining",
  module: import.meta.url,
  open: async ({ bytes, table, position }: Subject) =>
    workOn(await openInParts(bytes, table, position), table),
});

export interface Explainer {
  readonly predict: Predictor;
  shap(request: ShapRequest, onProgress: (done: number) => void): Promise<Shap>;
}

const [PATIENTS_AT_ONCE, ROWS_AT_ONCE] = [10, 1024];

/** Every process has the histories already. */
function withoutHistories({ rows, columns }: Table): Table {
  return { rows, columns: columns.map((column) => ({ ...column, histories: undefined })) };
}

export async function withExplainer<Result>(
  subject: Subject,
  jobs: number | undefined,
  use: (explainer: Explainer) => Promise<Result>,
): Promise<Result> {
  const model = await openInParts(subject.bytes, subject.table, subject.position);
  const pool = createGrowingPool(explaining, subject, workOn(model, subject.table), jobs);
  try {
    return await use({
      async predict(table) {
        const [plain, rows] = [withoutHistories(table), range(table.rows)];
        const blocks = pool.map(blocksOf(table.rows, ROWS_AT_ONCE), (block) =>
          takeTableRows(plain, rows.subarray(...block)),
        );
        const parts: Float32Array[] = [];
        for await (const [, risks] of blocks) parts.push(risks as Float32Array);
        return joinArrays(parts);
      },
      async shap({ patients, ...request }, onProgress) {
        const groups = pool.map(blocksOf(patients.length, PATIENTS_AT_ONCE), (group) => ({
          ...request,
          patients: patients.slice(...group),
        }));
        const parts: Shap[] = [];
        for await (const [[, end], part] of groups) {
          parts.push(part as Shap);
          onProgress(end / patients.length);
        }
        return joinShap(parts);
      },
    });
  } finally {
    await Promise.all([pool.close(), model.close()]);
  }
}
