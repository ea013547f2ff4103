"""Contests for transforms and samplers, and the steps that scikit-learn lacks."""
import numpy as np
from sklearn.base import BaseEstimator, TransformerMixin


def transforming(step, x, codes):
    given = x.astype(np.int32) if codes else x
    return lambda: step.fit_transform(given), lambda out: np.sqrt(np.mean(np.square(out, dtype=np.float64)))


def sampling(step, x, y):
    return lambda: step.fit_resample(x, y), lambda result: len(result[1])


def measurements(x, most):
    """The columns with more than so many values, judged on the first rows."""
    return np.flatnonzero((np.diff(np.sort(x[:2000], 0), axis=0) != 0).sum(0) >= most)


def fences(x, rule):
    lower, upper = np.quantile(x, [0.25, 0.75], axis=0).astype(np.float32)
    centres, reach = ((lower, upper), 1.5 * (upper - lower)) if rule == "iqr" else ((x.mean(0),) * 2, 3 * x.std(0))
    reach = np.where(lower < upper, reach, np.inf)
    return centres[0] - reach, centres[1] + reach


class Clip:
    def fit_transform(self, x):
        columns, out = measurements(x, 10), x.copy()
        out[:, columns] = x[:, columns].clip(*fences(x[:, columns], "iqr"))
        return out


class RemoveOutliers(BaseEstimator):
    def __init__(self, rule):
        self.rule = rule

    def fit_resample(self, x, y):
        judged = x[:, measurements(x, 10)]
        low, high = fences(judged, self.rule)
        kept = ((judged >= low) & (judged <= high)).all(1)
        return (x[kept], y[kept]) if 0 < y[kept].sum() < kept.sum() else (x, y)


class LogSkewed:
    def fit_transform(self, x):
        columns, out = measurements(x, 10), x.copy()
        centred = x[:, columns] - x[:, columns].mean(0)
        squares = centred * centred
        for column in columns[((squares * centred).mean(0) >= squares.mean(0) ** 1.5) & (x[:, columns].min(0) >= 0)]:
            values = x[:, column]
            out[:, column] = np.log(values + np.quantile(values[values > 0], 0.1) / (10 if values.all() else 1))
        return out


class Splines(TransformerMixin, BaseEstimator):
    """Harrell's basis with 4 knots. It is narrower, and so faster, than SplineTransformer's."""

    def fit(self, x, y=None):
        columns = measurements(x, 4)
        knots = np.quantile(x[:, columns], [0.05, 0.35, 0.65, 0.95], axis=0).astype(np.float32)
        distinct = (np.diff(knots, axis=0) > 0).all(0)
        self.columns_, self.knots_ = columns[distinct], knots[:, distinct]
        return self

    def transform(self, x):
        knots, past = self.knots_, np.maximum(x[:, self.columns_] - self.knots_[:, None], 0)
        cubes = past * past * past
        tail = lambda at: (cubes[3] * (knots[2] - knots[at]) - cubes[2] * (knots[3] - knots[at])) / (knots[3] - knots[2])
        return np.hstack([x, *((cubes[at] + tail(at)) / (knots[3] - knots[0]) ** 2 for at in (0, 1))])


class RandomColumns(TransformerMixin, BaseEstimator):
    def __init__(self, share, seed):
        self.share, self.seed = share, seed

    def fit(self, x, y=None):
        self.kept_ = np.sort(np.random.default_rng(self.seed).choice(x.shape[1], int(self.share * x.shape[1]), replace=False))
        return self

    def transform(self, x):
        return x[:, self.kept_]
