import tempfile

import numpy as np
from sklearn.feature_selection import f_classif, r_regression
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import cross_val_score

from r import run_r


def fisher(x, y):
    a, b = x[y == 0], x[y == 1]
    return np.square(a.mean(0) - b.mean(0)) / (a.var(0) + b.var(0))


def mutual_information(x, y):
    """On deciles, as Islet's. mutual_info_classif, which counts neighbours, is far slower."""
    columns = np.ascontiguousarray(x.T)
    edges = np.quantile(columns, np.arange(1, 10) / 10, axis=1).T
    joint = np.array([np.bincount(2 * own.searchsorted(values) + y, minlength=20) for own, values in zip(edges, columns)]).reshape(-1, 10, 2) / len(y)
    return np.nansum(joint * np.log(joint / joint.sum(1, keepdims=True) / joint.sum(2, keepdims=True)), (1, 2))


FILTERS = {
    "anova": lambda x, y: f_classif(x, y)[0],
    "fisher": fisher,
    "variance": lambda x, y: x.var(0) / np.ptp(x, 0) ** 2,
    "point-biserial": lambda x, y: abs(r_regression(x, y)),
    "mutual-information": mutual_information,
}


def best_half(scores):
    return np.argsort(-scores)[: (len(scores) + 1) // 2]


def filtering(x, y, kind):
    return lambda: best_half(FILTERS[kind](x, y)), len


def adaptdiab(x, y):
    def work():
        votes = np.zeros(x.shape[1])
        for rows in np.array_split(np.random.default_rng(0).permutation(len(x)), 3):
            part = x[rows], y[rows]
            information = mutual_information(*part)
            for kind in list(FILTERS)[:4]:
                picks = best_half(FILTERS[kind](*part))
                votes[picks] += information[picks].mean()
        return best_half(votes)

    return work, len


def genetic(x, y, population, generations, folds):
    def work():
        random, known = np.random.default_rng(0), {}
        genomes = random.random((population, x.shape[1])) < 0.5
        for _ in range(generations):
            for genome in genomes:
                if genome.tobytes() not in known:
                    known[genome.tobytes()] = -cross_val_score(LogisticRegression(), x[:, genome], y, cv=folds, scoring="neg_log_loss").mean() if genome.any() else 1
            losses = np.array([known[genome.tobytes()] for genome in genomes])
            winner = lambda: genomes[min(random.integers(population, size=3), key=losses.__getitem__)]
            child = lambda: np.where(random.random(x.shape[1]) < 0.5, winner(), winner()) ^ (random.random(x.shape[1]) < 1 / x.shape[1])
            genomes = np.array([genomes[losses.argmin()], *(child() for _ in range(population - 1))])
        return genomes[0]

    return work, sum


def boruta(x, y, trees, rounds):
    def work():
        with tempfile.NamedTemporaryFile(suffix=".csv") as table:
            np.savetxt(table.name, np.column_stack([y, x]), delimiter=",")
            return run_r("boruta.R", table.name, trees, rounds)

    return work, lambda result: result["numbers"][0]
