"""The summaries of the ICU stays, in pandas."""
import numpy as np
import pandas as pd


def read_results(path):
    results = pd.read_csv(path, dtype={"Time": "category", "Parameter": "category"})
    hours = np.array([int(time[:-3]) + int(time[-2:]) / 60 for time in results.Time.cat.categories])
    return results.assign(Time=hours[results.Time.cat.codes])


def summaries(path):
    """Islet's sixteen for each variable. The file is in order of time."""

    def of_period(results):
        results = results.assign(product=results.Time * results.Value)
        groups = results.groupby(["RecordID", "Parameter"], observed=True)
        own = groups.Value.agg(["last", "first", "min", "max", "mean", "std", "count"])
        times = groups.Time.agg(["max", "mean", "var"])
        covariance = (groups["product"].mean() - times["mean"] * own["mean"]) * own["count"] / (own["count"] - 1)
        return own.assign(trend=covariance / times["var"], since=48 - times["max"])

    def work():
        results = read_results(path)
        recent = of_period(results[results.Time > 36]).drop(columns=["last", "since"])
        return of_period(results).join(recent, rsuffix=" recent").unstack()

    return work, lambda table: table.shape[1]
