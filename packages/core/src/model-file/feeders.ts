// From a table's columns to a session's inputs.
import { joinArrays } from "@islet/numeric";
import { seriesColumn, seriesFeed } from "../histories/feed.ts";
import { cutAfterSeries } from "../onnx/cut-after-series.ts";
import { type Feed, openSession, type Session } from "../onnx/runtime.ts";
import { type Column, type Histories, type NumberColumn, textsOf } from "../table.ts";
import type { ModelMetadata } from "./metadata.ts";

type Feeder = (start: number, end: number) => Feed;

export interface FedSession extends Session {
  /** The columns are in the order of the model's inputs. */
  feedersOf(columns: readonly Column[]): Promise<Feeder[]>;
}

function feederOf(column: Column): Feeder {
  if (column.type === "number" && column.histories) return (start, end) => seriesFeed(column, start, end);
  const values = column.type === "number" ? column.values : textsOf(column);
  return (start, end) => ({
    values: Array.isArray(values) ? values.slice(start, end) : values.subarray(start, end),
    shape: [end - start, 1],
  });
}

export async function openWhole(bytes: Uint8Array): Promise<FedSession> {
  return { ...(await openSession(bytes)), feedersOf: async (columns) => columns.map(feederOf) };
}

/** For explanations, whose every table mixes the same patients' histories. Those are summarised once, at the first run. */
export async function openForMixtures(
  bytes: Uint8Array,
  { schema, rowsPerRun }: ModelMetadata,
): Promise<FedSession> {
  const fixed = schema.fields.length;
  const { head, owners, tail } = cutAfterSeries(bytes, fixed);
  let summarised: { readonly blocks: Float32Array[]; readonly patients: number } | undefined;

  async function summarise(series: readonly NumberColumn[]): Promise<NonNullable<typeof summarised>> {
    const whole = series.map(({ name, histories }) => seriesColumn(name, histories as Histories));
    const patients = whole[0].values.length;
    const session = await openSession(head);
    const runs: Float32Array[][] = [];
    for (let start = 0; start < patients; start += rowsPerRun)
      runs.push(
        await session.run(
          whole.map((column) => seriesFeed(column, start, Math.min(patients, start + rowsPerRun))),
        ),
      );
    await session.release();
    return { patients, blocks: owners.map((_, block) => joinArrays(runs.map((run) => run[block]))) };
  }

  return {
    ...(await openSession(tail)),
    async feedersOf(columns) {
      const series = columns.slice(fixed) as NumberColumn[];
      summarised ??= await summarise(series);
      const { blocks, patients } = summarised;
      const ofBlocks = blocks.map((block, at): Feeder => {
        const [width, { values: positions }] = [block.length / patients, series[owners[at]]];
        return (start, end) => {
          const values = new Float32Array((end - start) * width);
          for (let row = start, to = 0; row < end; row++)
            for (let from = positions[row] * width, last = from + width; from < last; from++)
              values[to++] = block[from];
          return { values, shape: [end - start, width] };
        };
      });
      return [...columns.slice(0, fixed).map(feederOf), ...ofBlocks];
    },
  };
}
