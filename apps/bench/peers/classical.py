"""Learners that scikit-learn lacks, on its parts and on float32 matrix products."""
import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin, TransformerMixin, clone
from sklearn.model_selection import cross_val_predict

BLOCK = 128


class Risks(ClassifierMixin, BaseEstimator):
    """An estimator from `learn` and `risks`."""

    def fit(self, x, y):
        self.classes_ = np.array([0, 1])
        self.learn(np.ascontiguousarray(x, np.float32), y)
        return self

    def predict_proba(self, x):
        risks = self.risks(np.ascontiguousarray(x, np.float32))
        return np.column_stack([1 - risks, risks])

    def predict(self, x):
        return self.predict_proba(x).argmax(1)


def kernels(queries, points, own=None):
    """Blocks of exp(-squared distance), with each query's nearest at 1. `own` is each query's row to leave out."""
    bases, doubled = np.square(points).sum(1), 2 * points.T
    for start in range(0, len(queries), BLOCK):
        exponents = queries[start : start + BLOCK] @ doubled
        exponents -= bases
        if own is not None:
            exponents[np.arange(len(exponents)), own[start : start + BLOCK]] = -np.inf
        exponents -= exponents.max(1, keepdims=True)
        # The floor keeps the products out of the slow subnormal range.
        yield slice(start, start + BLOCK), np.exp(np.maximum(exponents, -40, out=exponents), out=exponents)


class Pnn(Risks):
    def __init__(self, sigma):
        self.sigma = sigma

    def learn(self, x, y):
        self.scale_ = np.float32(0.5**0.5 / self.sigma)
        self.points_, self.values_ = x * self.scale_, np.column_stack([y, np.ones(len(y))]).astype(np.float32)

    def risks(self, x):
        sums = np.vstack([kernel @ self.values_ for _, kernel in kernels(x * self.scale_, self.points_)])
        return sums[:, 0] / sums[:, 1]


class RandomLayer(TransformerMixin, BaseEstimator):
    def __init__(self, units):
        self.units = units

    def fit(self, x, y=None):
        random = np.random.default_rng(0)
        self.weights_ = (random.normal(size=(x.shape[1], self.units)) / 2 / np.sqrt(x.shape[1])).astype(np.float32)
        self.biases_ = random.uniform(-1, 1, self.units).astype(np.float32)
        return self

    def transform(self, x):
        return np.tanh(x @ self.weights_ + self.biases_)


class Oracle(Risks):
    """As Islet's: resilient propagation on the leave-one-out error of up to 2,000 rows."""

    def __init__(self, members):
        self.members = members

    def gradient(self, points, risks, y, judged):
        error, gradient = 0, 0
        for block, kernel in kernels(points[judged], points, judged):
            rows = judged[block]
            sums = np.maximum(kernel @ self.errors_, 1e-15)
            trusts = 1 / sums / (1 / sums).sum(1, keepdims=True)
            risk = (trusts * risks[rows]).sum(1, keepdims=True)
            error += np.square(risk[:, 0] - y[rows]).sum()
            kernel *= ((risk - y[rows, None]) * (risk - risks[rows]) * trusts / sums) @ self.errors_.T
            gradient += kernel.sum(1) @ np.square(points[rows]) + kernel.sum(0) @ np.square(points) - 2 * (points[rows] * (kernel @ points)).sum(0)
        return error, gradient

    def learn(self, x, y):
        risks = np.column_stack([cross_val_predict(member, x, y, cv=4, method="predict_proba")[:, 1] for member in self.members]).astype(np.float32)
        self.members_ = [clone(member).fit(x, y) for member in self.members]
        self.errors_ = np.square(risks - y[:, None])
        judged = np.random.default_rng(0).permutation(len(x))[:2000]
        logs, last = np.zeros((2, x.shape[1]), np.float32)
        steps, least = logs + 0.2, np.inf
        for _ in range(15):
            error, gradient = self.gradient(x * np.exp(-logs), risks, y, judged)
            if error < least:
                least, self.scales_ = error, np.exp(-logs)
            agreement = np.sign(gradient) * last
            steps *= np.where(agreement > 0, 1.2, np.where(agreement < 0, 0.5, 1))
            last = np.sign(gradient) * (agreement >= 0)
            logs = logs - last * steps
        self.points_ = x * self.scales_

    def risks(self, x):
        trusts = 1 / np.maximum(np.vstack([kernel @ self.errors_ for _, kernel in kernels(x * self.scales_, self.points_)]), 1e-30)
        return (trusts * np.column_stack([member.predict_proba(x)[:, 1] for member in self.members_])).sum(1) / trusts.sum(1)
