"""Each table has the time, the event and the predictors."""
import tempfile

import numpy as np
from sksurv.metrics import concordance_index_censored
from sksurv.util import Surv

from r import run_r


def concordance(testing, scores):
    return concordance_index_censored(testing[:, 1] == 1, testing[:, 0], scores)[0]


def scikit_survival(training, testing, model):
    outcome = Surv.from_arrays(training[:, 1] == 1, training[:, 0])
    return lambda: model.fit(training[:, 2:], outcome).predict(testing[:, 2:]), lambda scores: concordance(testing, scores)


def in_r(training, testing, model):
    def work():
        with tempfile.TemporaryDirectory() as folder:
            for name, table in dict(training=training, testing=testing).items():
                np.savetxt(f"{folder}/{name}", table, delimiter=",")
            return run_r("follow_up.R", model, f"{folder}/training", f"{folder}/testing")

    return work, lambda result: concordance(testing, result["numbers"])
