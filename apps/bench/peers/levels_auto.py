"""Held-out log loss of a tuned LightGBM and of multinomial regression, on five outcomes with several levels.

python levels_auto.py DATA OUT [TABLE...] writes each table, its folds and those losses to OUT, for src/levels-auto.ts.
"""

import json
import sys
from pathlib import Path

import lightgbm
import numpy as np
import pandas as pd
from sklearn.compose import make_column_transformer
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedGroupKFold, StratifiedKFold
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler

TABLES = {
    "cleveland": dict(target="num", names=["0", "1", "2", "3", "4"], categories=["cp", "restecg", "slope", "thal"]),
    "mammography": dict(target="ME", names=["Never", "Within a Year", "Over a Year"], ordered=False),
    "nhanes": dict(
        target="HealthGen",
        names=["Poor", "Fair", "Good", "Vgood", "Excellent"],
        drop=["ID", "WTINT2YR", "WTMEC2YR", "SDMVPSU", "SDMVSTRA"],
    ),
    "hospitals130": dict(
        target="readmitted",
        names=["NO", ">30", "<30"],
        group="patient_nbr",
        drop=["encounter_id", "patient_nbr"],
        categories=["admission_type_id", "discharge_disposition_id", "admission_source_id"],
    ),
    "brfss2015": dict(target="Diabetes_012", names=["0.0", "1.0", "2.0"]),
}
SMALL = 5000


def splits(level, groups, folds, seed):
    if len(set(groups)) == len(groups):
        return list(StratifiedKFold(folds, shuffle=True, random_state=seed).split(level, level))
    return list(StratifiedGroupKFold(folds, shuffle=True, random_state=seed).split(level, level, groups))


def loss(level, risks):
    return float(-np.log(risks[np.arange(len(level)), level]).mean())


def boosting(x, level, inner, new):
    """The best of a grid, with its rounds chosen on the inner splits, refitted to all the rows."""
    small = len(x) < SMALL
    shared = dict(objective="multiclass", num_class=int(level.max()) + 1, verbose=-1, num_threads=1, seed=1)
    shared.update(learning_rate=0.05 if len(x) < 50_000 else 0.1, feature_fraction=0.4, lambda_l2=5)
    shared.update(bagging_fraction=0.8, bagging_freq=1, min_data_in_leaf=10 if small else 50, feature_pre_filter=False)
    grid = [dict(shared, num_leaves=leaves) for leaves in ([2, 4, 8] if small else [4, 12, 31])]
    rows = lightgbm.Dataset(x, level, free_raw_data=False)
    stop = lambda: [lightgbm.early_stopping(20, verbose=False)]
    curves = [lightgbm.cv(one, rows, 1000, folds=inner, callbacks=stop())["valid multi_logloss-mean"] for one in grid]
    best = int(np.argmin([curve[-1] for curve in curves]))
    return lightgbm.train(grid[best], rows, len(curves[best])).predict(new)


def multinomial(x, level, inner, new):
    """A ridge, with its strength chosen on the inner splits."""
    categories = list(x.select_dtypes("category"))
    prepare = make_column_transformer(
        (OneHotEncoder(handle_unknown="infrequent_if_exist", min_frequency=5), categories),
        remainder=make_pipeline(SimpleImputer(strategy="median", add_indicator=True), StandardScaler()),
    )
    matrix = prepare.fit_transform(x)
    fit = lambda c, rows: LogisticRegression(C=c, max_iter=500).fit(matrix[rows], level[rows])
    held_out = lambda c: sum(loss(level[b], fit(c, a).predict_proba(matrix[b])) for a, b in inner)
    best = min([0.003, 0.01, 0.03, 0.1, 0.3, 1], key=held_out)
    return fit(best, np.arange(len(x))).predict_proba(prepare.transform(new))


def run(data, out, name, target, names, ordered=True, group=None, drop=(), categories=()):
    path = next(Path(data).glob(f"{name}.csv*"))
    table = pd.read_csv(path, dtype={target: str}, na_values=["?", "NA", ""], keep_default_na=False, low_memory=False)
    table = table[table[target].notna()].reset_index(drop=True)
    level = table[target].map(names.index).to_numpy()
    groups = pd.factorize(table[group])[0] if group else np.arange(len(table))
    x = table.drop(columns=[target, *drop]).dropna(axis=1, how="all")
    for column in x:
        if column in categories or not pd.api.types.is_numeric_dtype(x[column]):
            x[column] = x[column].map(lambda cell: "" if pd.isna(cell) else str(cell)).astype("category")
    # Two repeats of five folds of a small table, and one fifth of a large one.
    small = len(x) < SMALL
    outer = splits(level, groups, 5, 1) + splits(level, groups, 5, 2) if small else splits(level, groups, 5, 1)[:1]
    peers = {"LightGBM": [], "multinomial": []}
    for train, test in outer:
        inner = splits(level[train], groups[train], 5, 0)[: 5 if small else 1]
        for peer, fit in zip(peers, [boosting, multinomial]):
            peers[peer].append(loss(level[test], fit(x.iloc[train], level[train], inner, x.iloc[test])))
    peers = {peer: float(np.mean(losses)) for peer, losses in peers.items()}
    print(name, peers, flush=True)
    study = dict(names=names, ordered=ordered, level=level.tolist(), groups=groups.tolist(), peers=peers)
    study["tests"] = [test.tolist() for _, test in outer]
    study["columns"] = {column: json.loads(x[column].to_json(orient="values")) for column in x}
    Path(out, f"{name}.json").write_text(json.dumps(study))


if __name__ == "__main__":
    data, out, *chosen = sys.argv[1:]
    Path(out).mkdir(exist_ok=True)
    for name in chosen or TABLES:
        run(data, out, name, **TABLES[name])
