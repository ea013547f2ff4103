"""Islet's commands as plain scripts: python command.py VERB MODEL TABLE TARGET POSITIVE PICKLE. Each imports only what it needs."""
import itertools
import os
import pickle
import sys

import numpy as np
import pandas as pd


def read(path, target, positive):
    frame = pd.read_csv(path)
    labels = (frame.pop(target) == float(positive)).to_numpy()
    return pd.get_dummies(frame, drop_first=True).to_numpy(np.float32), labels


def model_named(name):
    if name == "gradient-boosting":
        from lightgbm import LGBMClassifier

        return LGBMClassifier(n_jobs=1, verbose=-1)
    if name == "tuned-boosting":
        from lightgbm import LGBMClassifier

        return LGBMClassifier(n_estimators=500, num_leaves=12, learning_rate=0.02, colsample_bytree=0.2, subsample=0.7, subsample_freq=1, n_jobs=1, verbose=-1)
    from sklearn.impute import SimpleImputer
    from sklearn.linear_model import LogisticRegression
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import StandardScaler

    return make_pipeline(SimpleImputer(strategy="median", add_indicator=True), StandardScaler(), LogisticRegression())


def stability(x, y):
    from sklearn.feature_selection import SelectKBest
    from sklearn.impute import SimpleImputer
    from sklearn.model_selection import RepeatedStratifiedKFold

    chosen = lambda rows: SelectKBest(k=(x.shape[1] + 1) // 2).fit(SimpleImputer(strategy="median").fit_transform(x[rows]), y[rows]).get_support()
    picks = [chosen(slice(None)), *(chosen(train) for train, _ in RepeatedStratifiedKFold(n_repeats=2, random_state=0).split(x, y))]
    return np.mean([(a & b).sum() / (a | b).sum() for a, b in itertools.combinations(picks[1:], 2)])


def run(verb, name, path, target, positive, saved):
    x, y = read(path, target, positive)
    if verb == "train":
        with open(saved, "wb") as file:
            pickle.dump(model_named(name).fit(x, y), file)
        return len(x)
    if verb == "select":
        return stability(x, y)
    if verb == "evaluate":
        from models import cross_validated

        return cross_validated(model_named(name), x, y, 5)
    with open(saved, "rb") as file:
        model = pickle.load(file)
    if verb == "explain":
        from sklearn.inspection import permutation_importance

        return permutation_importance(model, x, y, scoring="neg_log_loss", n_repeats=2).importances_mean.max()
    risks = model.predict_proba(x)[:, 1]
    if verb == "predict":
        return pd.DataFrame(dict(risk=risks)).to_csv(index=False)
    from sklearn.metrics import roc_auc_score

    return roc_auc_score(y, risks)


def in_process(verb, path, target, positive, rows=0, calls=1):
    """The same jobs as contests, for the library's suite."""
    if verb in ("train", "evaluate"):
        return lambda: run(verb, "logistic", path, target, positive, os.path.join(os.environ["ISLET_SCRATCH"], "model.pickle")), float
    model = model_named("logistic").fit(*read(path, target, positive))
    if verb == "risks":
        return lambda: model.predict_proba(read(path, target, positive)[0]), lambda risks: risks[0, 1]
    frame = pd.read_csv(path).drop(columns=target)
    patients, names = frame.iloc[np.arange(rows) % len(frame)].to_dict("records"), list(frame)
    predict = lambda: model.predict_proba(np.array([[patient[name] for name in names] for patient in patients], np.float32))
    return lambda: [predict() for _ in range(calls)], lambda results: results[0][0, 1]


def tuned_boosting(x, y, testing, labels):
    from sklearn.metrics import log_loss

    return lambda: model_named("tuned-boosting").fit(x, y).predict_proba(testing)[:, 1], lambda risks: log_loss(labels, risks)


if __name__ == "__main__":
    print(run(*sys.argv[1:]))
