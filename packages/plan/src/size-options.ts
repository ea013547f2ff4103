// What is known of a study before it has data.
import { z } from "zod";
import { inGroup, share, wholeNumber } from "./option.ts";

const POSITIVE = "It must be a number above 0";
const positive = z.number(POSITIVE).gt(0, POSITIVE);
const AUC = "It must lie between 0.5 and 1";
const [ofOutcome, ofModel, ofValidation] = ["Outcome", "Developing a model", "Validating a model"].map(
  inGroup,
);
const width = (title: string, figure: string, usual: number, most: number) =>
  ofValidation(
    positive.max(most, `It must be at most ${most}, such as ${usual}`).optional(),
    title,
    "width",
    `the whole width of the 95% interval of ${figure} (default: ${usual})`,
  );

export const SIZE = {
  prevalence: ofOutcome(
    share.optional(),
    "Prevalence",
    "share",
    "the share who will have a yes-or-no outcome, such as 0.15",
  ),
  rate: ofOutcome(
    positive.optional(),
    "Event rate",
    "rate",
    "with follow-up: events for each patient and unit of time, such as 0.065 a year",
  ),
  meanFollowUp: ofOutcome(
    positive.optional(),
    "Mean follow-up",
    "time",
    "with follow-up: its mean length, in that unit",
  ),
  horizon: ofOutcome(
    positive.optional(),
    "Horizon",
    "time",
    "with follow-up: the time by which risk is predicted, in that unit",
  ),
  auc: ofOutcome(
    z.number(AUC).gt(0.5, AUC).lt(1, AUC).optional(),
    "Expected AUC",
    "share",
    "the AUC or C statistic that the model is expected to have",
  ),
  parameters: ofModel(
    wholeNumber(1).optional(),
    "Parameters",
    "count",
    "the terms of all candidate predictors, counting each category and each term of a spline",
  ),
  rSquared: ofModel(
    share.optional(),
    "Cox-Snell R²",
    "share",
    "the expected Cox-Snell R², in place of an AUC (default: 15% of the most possible)",
  ),
  nagelkerke: ofModel(
    share.optional(),
    "Nagelkerke R²",
    "share",
    "the expected Nagelkerke R², in place of either",
  ),
  shrinkage: ofModel(
    share.optional(),
    "Shrinkage",
    "share",
    "the least expected calibration slope (default: 0.9)",
  ),
  validation: ofValidation(
    z.boolean().default(false),
    "For a validation",
    undefined,
    "give the size for validating an existing model",
  ),
  oeWidth: width("Width for O/E", "observed over expected", 0.2, 1),
  slopeWidth: width("Width for the slope", "the calibration slope", 0.2, 1),
  aucWidth: width("Width for the AUC", "the AUC", 0.1, 0.5),
};
