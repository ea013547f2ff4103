"""AutoGluon needs an environment of its own: see install.sh."""
import tempfile
import time

import numpy as np
import pandas as pd
from autogluon.tabular import TabularPredictor
from sklearn.metrics import log_loss


def autogluon(path, columns, labels, folds):
    frame = pd.read_csv(path, na_values="?").rename(columns=str.strip)[columns].assign(outcome=labels)
    folds = np.array(folds)

    def loss_of(fold):
        training, testing = frame[folds != fold], frame[folds == fold]
        with tempfile.TemporaryDirectory() as folder:
            predictor = TabularPredictor("outcome", eval_metric="log_loss", path=f"{folder}/model", verbosity=0)
            predictor.fit(
                training,
                excluded_model_types=["FASTAI"],
                num_bag_folds=5,
                time_limit=60,
                num_cpus=1,
                ag_args_ensemble={"fold_fitting_strategy": "sequential_local"},
            )
            risks = predictor.predict_proba(testing.drop(columns="outcome"))[1]
        return log_loss(testing.outcome, risks.clip(1e-4, 1 - 1e-4))

    def work():
        started = time.process_time()
        loss = np.mean([loss_of(fold) for fold in np.unique(folds)])
        return dict(reported=dict(seconds=time.process_time() - started), loss=loss)

    return work, lambda result: result["loss"]
