import numpy as np


def read(path, **options):
    import pandas as pd

    return lambda: pd.read_csv(path, **options), len


def mice(x, truth, rounds, predictors):
    from sklearn.experimental import enable_iterative_imputer  # noqa: F401
    from sklearn.impute import IterativeImputer
    from sklearn.linear_model import Ridge

    # Ridge is Islet's regression, and is faster than the default BayesianRidge.
    nearest = predictors if predictors < x.shape[1] - 1 else None
    imputer = IterativeImputer(Ridge(), max_iter=rounds, tol=0, skip_complete=True, n_nearest_features=nearest, random_state=0)
    return lambda: imputer.fit_transform(x), lambda filled: np.sqrt(np.mean((filled - truth)[np.isnan(x)] ** 2))


def smote(x, y):
    from imblearn.over_sampling import SMOTE

    return lambda: SMOTE(random_state=0).fit_resample(x, y[:, 0]), lambda result: len(result[1])
