import importlib

import numpy as np
from sklearn.metrics import roc_auc_score


def estimator(x, y, test_x, test_y, name, settings, lazy=False):
    """`name` is a class with its module. A lazy learner does its work when asked, so that is timed too."""
    module, _, kind = name.rpartition(".")
    model = getattr(importlib.import_module(module), kind)(**settings)
    scores = lambda: model.predict_proba(test_x)[:, 1] if hasattr(model, "predict_proba") else model.decision_function(test_x)
    if lazy:
        return lambda: model.fit(x, y[:, 0]) and scores(), lambda risks: roc_auc_score(test_y, risks)
    return lambda: model.fit(x, y[:, 0]), lambda _: roc_auc_score(test_y, scores())


def linear_svm(x, y, test_x, test_y):
    from sklearn.calibration import CalibratedClassifierCV
    from sklearn.svm import LinearSVC

    model = CalibratedClassifierCV(LinearSVC(), ensemble=False)
    return lambda: model.fit(x, y[:, 0]), lambda _: roc_auc_score(test_y, model.predict_proba(test_x)[:, 1])


def elm(x, y, test_x, test_y, units, ridge):
    from sklearn.calibration import CalibratedClassifierCV
    from sklearn.linear_model import RidgeClassifier

    random = np.random.default_rng(0)
    layer = (random.normal(size=(x.shape[1], units)) / 2 / np.sqrt(x.shape[1])).astype(np.float32)
    biases = random.uniform(-1, 1, units).astype(np.float32)
    hidden = lambda rows: np.tanh(rows @ layer + biases)
    model = CalibratedClassifierCV(RidgeClassifier(ridge), ensemble=False)
    return lambda: model.fit(hidden(x), y[:, 0]), lambda _: roc_auc_score(test_y, model.predict_proba(hidden(test_x))[:, 1])


def pnn(x, y, test_x, test_y, sigma):
    from sklearn.metrics.pairwise import rbf_kernel

    def work():
        kernel = rbf_kernel(test_x, x, gamma=0.5 / sigma**2)
        return kernel @ y[:, 0] / (kernel.sum(1) + 1e-30)

    return work, lambda risks: roc_auc_score(test_y, risks)
