// One patient's risk beside a competing event, from the equation's own figures, as a reader would work it out.

import type { Cohort } from "@islet/cohort";
import type { FittedLearner } from "@islet/core";
import { formOf, rawForm, valuesOf } from "@islet/core/fitting";
import { incidences, math, sumOf } from "@islet/numeric";
import type { Equation } from "../../results/equation.ts";
import { type MadeUp, madeUpPatient } from "../../results/made-up-patient.ts";

export interface Worked extends Pick<MadeUp, "values"> {
  /** The intercept plus each term times its coefficient: for the event, and for any competing event's model. */
  readonly sum: number;
  readonly competingSum?: number;
  /** By each horizon, and by the end of any other period. */
  readonly risks: readonly { readonly time: number; readonly risk: number }[];
}

/** There is none for a model of visits, whose terms come from whole histories. */
export function workedPatient(equation: Equation, fitted: FittedLearner, cohort: Cohort): Worked | undefined {
  const { cox, competingEvent } = equation;
  if (!cox?.competing || cohort.histories) return undefined;
  const inner = new Map(
    formOf(fitted, rawForm(cohort.data.table))?.terms.map(({ name, expression }) => [name, expression]),
  );
  const used = equation.terms.flatMap(({ columns, factors = [] }) => [
    ...columns,
    ...factors.map(({ column }) => column),
  ]);
  const patient = madeUpPatient(cohort, new Set(used));
  if (!patient) return undefined;
  const sumBy = ({ intercept, terms }: Equation): number =>
    intercept.value +
    sumOf(
      terms.map(({ name, coefficient }) => {
        const expression = inner.get(name);
        // The only other term is that of columns which are missing together, and this patient has them all.
        return expression ? coefficient.value * valuesOf(expression, patient.table)[0] : 0;
      }),
    );
  const [sum, competingSum] = [sumBy(equation), competingEvent && sumBy(competingEvent)];
  if (Number.isNaN(sum)) return undefined;
  const { periods, baseline } = cox;
  if (!periods) {
    const risks = baseline.map(({ horizon, risk }) => ({
      time: horizon,
      risk: 1 - math.pow(1 - risk, math.exp(sum)),
    }));
    return { values: patient.values, sum, risks };
  }
  const curve = incidences(
    [periods.map(({ event }) => event), periods.map(({ competing }) => competing)],
    math.exp(sum),
    math.exp(competingSum ?? 0),
  );
  const risks = periods.map(({ end }, at) => ({ time: end, risk: curve[at] }));
  return { values: patient.values, sum, competingSum, risks };
}
