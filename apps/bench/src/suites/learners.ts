import { CLASSICAL } from "../classical.ts";
import type { Suite } from "../contest.ts";
import { modelContests } from "../models.ts";

export const suite: Suite = {
  title: "Classical learners",
  method:
    "Forests have 100 full trees, and boosting 100 trees of 31 leaves. `svm` and `elm` include Platt's curve on 5 folds; where Islet " +
    "chooses a penalty or a curve on the large table, it uses one of those folds. `knn` and `pnn` learn nothing, so their fit " +
    "includes the held-out predictions. `svm` and `pnn` refuse the large table. Most of ml.js gives classes, which lowers its AUC.",
  contests: modelContests(Object.values(CLASSICAL)),
};
