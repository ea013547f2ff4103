import { type Cohort, openDoubts } from "@islet/cohort";
import { type Dataset, InputError, type LearnerSpec, type Table, takeRows } from "@islet/core";
import { runSteps, summarise } from "@islet/core/fitting";
import { singlePatients, withoutClusters } from "@islet/core/resampling";
import { checkSpec, takesOutcome } from "@islet/core/specs";
import { impute, oneHot, smote, standardize } from "@islet/data-prep";
import { checkSignal, crossValidate, type Metrics, planFolds } from "@islet/evaluation";
import { createRandom, groupBy, range, sampleOf } from "@islet/numeric";
import type { DataSource } from "@islet/tables";
import { defaultSpace, tuned } from "@islet/tuning";
import { buildSpecs, nameOf, readsSteps, regressionFor, summaryOf } from "../catalogue/build-specs.ts";
import type { WrongProtocol } from "../outcomes/methods.ts";
import { methodsOf } from "../outcomes/registry.ts";
import type { CohortSummary } from "../results/cohort-summary.ts";
import { type Given, type Planned, type Settled, settledOptions } from "./options.ts";
import { type Run, withRun } from "./run.ts";
import { openStudy } from "./study.ts";
import { type Leak, type WrongScoring, withLeaks } from "./wrong-protocols.ts";

export type AuditOptions = Given<"audit">;

export interface ProtocolResult {
  /** Each but the first starts with "wrong:". */
  readonly name: string;
  readonly wrong: boolean;
  readonly metrics: Metrics;
  /** Its AUC less the right protocol's. */
  readonly added: number;
}

export interface Audit extends CohortSummary {
  readonly model: string;
  /** What kind of model it is, in a line. */
  readonly modelSummary: string;
  readonly protocols: readonly ProtocolResult[];
  readonly notices: readonly string[];
}

/** A larger table is sampled for the protocols, which fit the model hundreds of times. */
const MOST_ROWS = 10_000;

/** Whole groups, to about that many rows. */
function sampled(data: Dataset, seed: number): Dataset {
  const groups = Int32Array.from(new Set(data.groups));
  const kept = new Set(
    sampleOf(groups, Math.ceil((groups.length * MOST_ROWS) / data.table.rows), createRandom(seed)),
  );
  return takeRows(
    data,
    range(data.table.rows).filter((row) => kept.has(data.groups[row])),
  );
}

async function* wrongScores(
  spec: LearnerSpec,
  data: Dataset,
  options: Settled<"audit">,
  summary: CohortSummary,
  run: Run,
): AsyncGenerator<[string, Metrics]> {
  const scoring: WrongScoring = {
    plan: (rows) => planFolds(rows, options, run.context("")),
    threshold: options.threshold,
  };
  const { hasClasses, wrongProtocols } = methodsOf(data);
  /** For the protocols that leave a binary outcome. */
  const binary = (): LearnerSpec =>
    buildSpecs(
      [takesOutcome({ kind: nameOf(spec) }, "binary") ? nameOf(spec) : "logistic"],
      {},
      { select: options.select, visitTime: options.visitTime },
    )[0];
  const prepared = [oneHot(), impute(), standardize()];
  const leaks: [name: string, leak: Leak, applies?: boolean][] = [
    ["smaller class redrawn before the split", "smaller class redrawn"],
    ["SMOTE before the split", [...prepared, smote()], hasClasses],
    ["filled and scaled before the split", prepared],
    [
      "features selected before the split",
      [
        ...prepared,
        checkSpec(
          options.select ?? { kind: "anova", k: Math.min(20, Math.ceil(summary.features.length / 2)) },
          "transform",
        ),
      ],
    ],
    ["gaps filled by outcome", "filled by outcome", summary.gaps.length > 0],
    ["outcome among the features", "outcome among features"],
    [
      "copies and patients across folds",
      "copies across folds",
      new Set(data.sampling?.groups ?? data.groups).size < data.table.rows,
    ],
    ["clusters split across folds", withoutClusters, data.sampling?.clusters !== undefined],
  ];
  const protocols: WrongProtocol[] = [
    ...wrongProtocols(data),
    ...leaks.flatMap(([name, leak, applies = true]) => (applies ? { name, leak } : [])),
  ];
  for (const { name, leak, makesBinary } of protocols) {
    const table = await withLeaks(data, [leak], run.context(name));
    yield [name, await table.score(makesBinary ? binary() : spec, scoring, run.context(name))];
  }

  const asItIs = await withLeaks(data, [], run.context(""));
  if (Object.keys(defaultSpace(spec)).length > 0) {
    const context = run.context("tuned before the split");
    const best = await asItIs.tuneOnAllRows(tuned({ learner: spec, score: "auc", steps: 2 }), context);
    yield ["tuned before the split", await asItIs.score(best, scoring, context)];
  }
  if (!hasClasses) return;
  const [stacker] = buildSpecs(["gradient-boosting"], { earlyStopping: false, trees: 100, leastLeafRows: 5 });
  const [name, stack] = [
    "stacker fitted on the test rows",
    { members: [spec], stacker, hard: false, passColumns: true },
  ];
  yield [name, await asItIs.scoreStackedOnTestRows(stack, scoring, run.context(name))];
}

/** The table with later visits too. Nothing else reads those, so a fault in them stops only this protocol. */
function futureOf({ histories }: Cohort, onNotice: (notice: string) => void): Table | undefined {
  try {
    return histories?.rows.later ? histories.withFuture?.() : undefined;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    onNotice(`What later visits would add is not shown, since they cannot be read. ${error.message}`);
    return undefined;
  }
}

/** Looks for signs of leakage in a table, and scores a model under each wrong protocol beside the right one. */
export async function audit(source: DataSource, given: Planned<AuditOptions>): Promise<Audit> {
  const options = await settledOptions("audit", source, given);
  const [spec] = buildSpecs([options.model], options.set, options);
  const { cohort, summary } = await openStudy(source, options, {
    allowLeaks: true,
    steps: readsSteps(options.model),
  });
  const large = summary.rows > MOST_ROWS;
  // Some protocols copy or invent rows, so each row must be one patient.
  const sample = (all: Dataset): Dataset =>
    all.counts ? singlePatients(all, MOST_ROWS) : large ? sampled(all, options.seed) : all;
  // While a question about a column is open, no score that uses it can be called true.
  const doubts = openDoubts(cohort.doubts, options);
  const withOnly = (table: Table, kept: typeof doubts): Dataset => {
    const absent = doubts.filter((doubt) => !kept.includes(doubt)).map(({ name }) => name);
    return sample({
      ...cohort.data,
      table: { ...table, columns: table.columns.filter(({ source }) => !absent.includes(source)) },
    });
  };
  const data = withOnly(cohort.data.table, []);

  return withRun(options, async (run) => {
    const context = run.context("the right protocol");
    if (large)
      context.onNotice(
        `The protocols were scored on a random ${data.table.rows.toLocaleString("en-US")} of the rows.`,
      );
    const scoring = { plan: planFolds(data, options, context), threshold: options.threshold };
    const honest = async (model: LearnerSpec, rows = data): Promise<Metrics> =>
      (await crossValidate(model, rows, scoring, context)).metrics;
    const [right, baseline] = [await honest(spec), await honest(regressionFor(options))];
    const protocols = [
      {
        name: doubts.length > 0 ? "without the columns in doubt" : "leak-free",
        wrong: false,
        metrics: right,
        added: 0,
      },
    ];
    function addWrong(name: string, metrics: Metrics): void {
      protocols.push({
        name: `wrong: ${name}`,
        wrong: true,
        metrics,
        added: metrics.auc.value - right.auc.value,
      });
    }
    const isImmortal = ({ rule }: (typeof doubts)[number]): boolean =>
      ["same-clock", "status-of-time"].includes(rule);
    for (const [name, kept] of groupBy(doubts, (doubt) =>
      isImmortal(doubt) ? "immortal time: what happened during follow-up" : "later columns",
    ))
      addWrong(`${name} among the features`, await honest(spec, withOnly(cohort.data.table, kept)));
    const future = futureOf(cohort, context.onNotice);
    if (future) addWrong("visits after the moment of prediction", await honest(spec, withOnly(future, [])));
    // Those protocols work on the whole table before it is split, so its series are summarised first.
    const { data: plain } = await runSteps([summarise()], data, context);
    for await (const [name, metrics] of wrongScores(spec, plain, options, summary, run))
      addWrong(name, metrics);
    const findings = [...checkSignal([right.auc, baseline.auc]), ...summary.findings];
    return {
      ...summary,
      findings,
      model: nameOf(spec),
      modelSummary: summaryOf(spec),
      protocols,
      notices: await run.notices(),
    };
  });
}
