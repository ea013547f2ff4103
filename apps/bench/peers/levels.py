"""Each table has the level, from 0, and then the predictors."""
import functools
import tempfile

import numpy as np
from sklearn.linear_model import LogisticRegression

from r import run_r


def log_loss(testing, risks):
    return float(-np.log(risks[np.arange(len(testing)), testing[:, 0].astype(int)]).mean())


def scikit_learn(training, testing, model, strength):
    learner = LogisticRegression(C=1 / strength if strength else np.inf, solver=model, max_iter=1000)
    return lambda: learner.fit(training[:, 1:], training[:, 0]).predict_proba(testing[:, 1:]), lambda risks: log_loss(testing, risks)


def in_r(training, testing, model, strength):
    # R repeats the fit and times it by itself, so it is started only once.
    @functools.cache
    def work():
        with tempfile.TemporaryDirectory() as folder:
            for name, table in dict(training=training, testing=testing).items():
                table.astype(np.float64).tofile(f"{folder}/{name}")
            return run_r("levels.R", model, strength, training.shape[1], f"{folder}/training", f"{folder}/testing")

    return work, lambda result: log_loss(testing, np.reshape(result["numbers"], (-1, len(testing))).T)
