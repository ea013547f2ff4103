import { CLASSICAL } from "../classical.ts";
import type { Suite } from "../contest.ts";
import { fileContests } from "../models.ts";

const { logistic, knn, forest, boosting, elm } = CLASSICAL;

export const suite: Suite = {
  title: "Saving and loading",
  method:
    "Islet writes an ONNX file, and `loadModel` checks it and opens it in ONNX Runtime. The peer is `pickle`, which copies its " +
    "arrays and needs the same Python libraries to run. Quality is the held-out AUC after the round trip.",
  contests: [logistic, knn, elm, forest, boosting].flatMap(fileContests),
};
