"""Contests for any estimator with scikit-learn's methods."""
import os
import pickle
import tempfile

from sklearn.metrics import roc_auc_score
from sklearn.model_selection import StratifiedKFold, cross_validate


def area(model, test_x, test_y):
    return roc_auc_score(test_y, model.predict_proba(test_x)[:, 1])


def fitting(model, x, y, test_x, test_y, lazy=False):
    if lazy:
        return lambda: model.fit(x, y).predict_proba(test_x)[:, 1], lambda risks: roc_auc_score(test_y, risks)
    return lambda: model.fit(x, y), lambda _: area(model, test_x, test_y)


def predicting(model, x, y, test_x, test_y, asked, calls):
    model.fit(x, y)
    return lambda: [model.predict_proba(asked) for _ in range(calls)], lambda _: area(model, test_x, test_y)


def pickling(model, x, y, test_x, test_y, action):
    scratch = tempfile.NamedTemporaryFile(dir=os.environ["ISLET_SCRATCH"])

    def save():
        with open(scratch.name, "wb") as file:
            pickle.dump(model, file, pickle.HIGHEST_PROTOCOL)

    def load():
        with open(scratch.name, "rb") as file:
            return pickle.load(file)

    model.fit(x, y)
    save()
    return save if action == "save" else load, lambda _: area(load(), test_x, test_y)


def cross_validated(model, x, y, folds):
    scoring = ["roc_auc", "neg_log_loss", "neg_brier_score", "accuracy"]
    return cross_validate(model, x, y, cv=StratifiedKFold(folds, shuffle=True, random_state=0), scoring=scoring)["test_roc_auc"].mean()


def validating(model, x, y, folds):
    return lambda: cross_validated(model, x, y, folds), float
