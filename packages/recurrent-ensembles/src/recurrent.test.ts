import { createContext, createDataset, fitLearner, numberColumn } from "@islet/core";
import { conformanceCohort } from "@islet/core/conformance";
import { startingFrom, trainingOptions, trainNetwork } from "@islet/neural";
import { expect, test } from "vitest";
import pytorch from "../fixtures/pytorch.json";
import { bilstmCell, gruCell, lstmCell } from "./cells.ts";
import { rfGru } from "./random-feature.ts";
import { recurrentNetwork } from "./recurrent.ts";

const CELLS = { lstm: lstmCell, bilstm: bilstmCell, gru: gruCell };

test.each(pytorch.runs)(
  "$kind, $sequence, $optimizer with decay $weightDecay trains as PyTorch does",
  async (run) => {
    const { labels, weights, settings } = pytorch;
    const columns = pytorch.columns.map((values, at) => numberColumn(`x${at}`, values));
    const data = createDataset({ rows: labels.length, columns }, labels, { weights });
    const network = recurrentNetwork(CELLS[run.kind], { ...settings, ...run });
    const architecture = {
      key: JSON.stringify(run),
      features: columns.length,
      network: startingFrom(network, run.start),
    };
    const options = trainingOptions.parse({ ...settings, ...run, earlyStopping: false });

    const trained = await trainNetwork(architecture, options, data, createContext({ seed: settings.seed }));
    expect(trained.history.training).toEqual(run.losses.map((loss) => expect.closeTo(loss, 5)));
    for (const [name, values] of Object.entries(trained.weights)) {
      expect([...values]).toEqual(run.end[name].map((value) => expect.closeTo(value, 4)));
    }
  },
);

test("each base network sees floor(eta x p) columns, and the stacker sees all of them and every base risk", async () => {
  const { kind, state } = await fitLearner(
    rfGru({ members: 6, eta: 0.7, epochs: 1, units: 2 }),
    conformanceCohort("numbers", 80, 1),
  );
  expect(kind).toBe("stacking");
  const subsets = state.members.map((member) => member.state.transforms[0].state.kept);
  expect(subsets.map(({ length }) => length)).toEqual([3, 3, 3, 3, 3, 3]);
  expect(new Set(subsets.map(String)).size).toBeGreaterThan(1);
  expect(state.stacker.state.weights["cell.candidate.input"]).toHaveLength(2 * (5 + 6 + 1));
});
