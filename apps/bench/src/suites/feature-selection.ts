import { type FittedTransform, fitTransform, type Spec } from "@islet/core";
import { checkSpec } from "@islet/core/specs";
import { selectedNames, verdictsIn } from "@islet/feature-selection";
import type { Contest, PeerInputs, Suite, Work } from "../contest.ts";
import { datasetOf, inputsOf, SIZES, type Size } from "../tables.ts";

function selecting(
  given: Spec,
  name: string,
  peer: string,
  inputs: PeerInputs,
  sizes: readonly Size[] = SIZES,
): Contest[] {
  return sizes.map((size) => ({
    task: given.kind,
    table: size,
    prepare(): Work<FittedTransform> {
      const [spec, data] = [checkSpec(given, "transform"), datasetOf(size)];
      return {
        work: () => fitTransform(spec, data),
        score: (fitted) => selectedNames(verdictsIn(fitted)).length,
      };
    },
    rivals: [{ name, peer, inputs: () => ({ ...inputsOf(datasetOf(size)), ...inputs }) }],
  }));
}

const BORUTA = { trees: 100, rounds: 20 };
const EVOLUTION = { population: 10, generations: 4, folds: 4 };
const NOT_LARGE = ["small", "medium", "wide"] as const;

export const suite: Suite = {
  title: "Feature selection",
  method:
    "Filters keep half the columns. AdaptDiab is its vote alone, with no steps before it. The genetic search has 4 generations of 10 " +
    "logistic models on 4 folds. Boruta runs 20 rounds of 100 full trees; it samples a table above 5,000 rows, so the large one is " +
    "left out. Quality is the columns kept.",
  contests: [
    ...["anova", "fisher", "variance", "point-biserial", "mutual-information"].flatMap((kind) =>
      selecting({ kind }, "scikit-learn", "selection.filtering", { kind }),
    ),
    ...selecting({ kind: "adaptdiab", steps: [] }, "scikit-learn", "selection.adaptdiab", {}),
    ...selecting(
      { kind: "genetic", learner: { kind: "logistic", strength: 1 }, ...EVOLUTION },
      "scikit-learn",
      "selection.genetic",
      EVOLUTION,
    ),
    ...selecting(
      { kind: "boruta", leastLeafRows: 1, ...BORUTA },
      "R's Boruta",
      "selection.boruta",
      BORUTA,
      NOT_LARGE,
    ),
  ],
};
