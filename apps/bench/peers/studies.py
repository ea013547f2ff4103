"""Whole jobs as plain scripts: python studies.py JOB ARGUMENT... Each prints one number, and imports only what it needs."""
import sys

import numpy as np
import pandas as pd
from command import model_named, read


def follow_up(path):
    from sksurv.linear_model import CoxPHSurvivalAnalysis
    from sksurv.util import Surv

    frame = pd.read_csv(path).drop(columns=["pid", "rtime", "recur"])
    outcome = Surv.from_arrays(frame.pop("death"), frame.pop("dtime"))
    CoxPHSurvivalAnalysis(ties="efron").fit(pd.get_dummies(frame, drop_first=True), outcome)
    return len(frame)


def histories(patients, measurements):
    from visits_summaries import summaries

    frame = pd.read_csv(patients, index_col="RecordID").drop(columns=["SAPS-I", "SOFA"])
    labels = frame.pop("In-hospital_death")
    model_named("tuned-boosting").fit(np.c_[frame, summaries(measurements)[0]().reindex(frame.index)], labels)
    return len(frame)


def points_model(x, y):
    """Six columns by forward selection, each in four bands, with whole points and a logistic link."""
    from sklearn.feature_selection import SequentialFeatureSelector
    from sklearn.linear_model import LogisticRegression
    from sklearn.model_selection import ShuffleSplit
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import OneHotEncoder

    cuts = [np.unique(own) for own in np.nanquantile(x, [0.25, 0.5, 0.75], axis=0).T]
    bands = lambda rows: np.column_stack([np.searchsorted(own, column) for own, column in zip(cuts, rows.T)])
    banded = make_pipeline(OneHotEncoder(handle_unknown="ignore", sparse_output=False), LogisticRegression(solver="newton-cholesky"))
    chooser = SequentialFeatureSelector(banded, n_features_to_select=6, scoring="neg_log_loss", cv=ShuffleSplit(1, test_size=0.3, random_state=0))
    chosen = chooser.fit(bands(x), y).get_support()
    encoder, regression = banded.fit(bands(x)[:, chosen], y)
    points = np.round(5 * regression.coef_.T / abs(regression.coef_).max())
    total = lambda rows: encoder.transform(bands(rows)[:, chosen]) @ points
    link = LogisticRegression().fit(total(x), y)
    return lambda rows: link.predict_proba(total(rows))[:, 1]


def points(path, target):
    x, y = read(path, target, 1)
    points_model(x, y)
    return len(x)


def points_fit(x, y, testing, labels):
    from sklearn.metrics import log_loss

    return lambda: points_model(x, y)(testing), lambda risks: log_loss(labels, risks)


def explanation(model, path):
    """As many evaluations of the same ONNX file as Islet's default has."""
    import onnxruntime
    import shap
    from explaining import risk_of

    names = [given.name for given in onnxruntime.InferenceSession(model).get_inputs()]
    x = np.random.default_rng(0).permutation(pd.read_csv(path)[names].to_numpy())
    explainer = shap.PermutationExplainer(risk_of(model), shap.maskers.Independent(x[:50]), seed=0)
    return abs(explainer(x[-200:], max_evals=2 * (2 * len(names) + 1), silent=True).values).mean(0).max()


if __name__ == "__main__":
    print(globals()[sys.argv[1]](*sys.argv[2:]))
