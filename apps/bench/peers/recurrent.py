"""The random-feature LSTM as one would write it in PyTorch or Keras: one network at a time."""
import numpy as np
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import StratifiedKFold


def ensemble(fit_network, x, y, test_x, test_y, members, folds, eta, sequence, **settings):
    y = y[:, 0]
    shaped = lambda rows: rows[:, None, :] if sequence == "single" else rows[:, :, None]

    def fit(rows, labels):
        network = fit_network(shaped(rows), labels, **settings)
        return lambda others: network(shaped(others))

    def work():
        random = np.random.default_rng(0)
        splits = list(StratifiedKFold(folds, shuffle=True, random_state=0).split(x, y))
        risks, base = np.zeros((len(x), members), np.float32), []
        for member in range(members):
            columns = np.sort(random.choice(x.shape[1], int(eta * x.shape[1]), replace=False))
            for train, test in splits:
                risks[test, member] = fit(x[train][:, columns], y[train])(x[test][:, columns])
            base.append((columns, fit(x[:, columns], y)))
        return base, fit(np.hstack([x, risks]), y)

    def score(fitted):
        base, stacker = fitted
        risks = [network(test_x[:, columns]) for columns, network in base]
        return roc_auc_score(test_y, stacker(np.column_stack([test_x, *risks])))

    return work, score


def pytorch(**inputs):
    import torch

    torch.manual_seed(0)
    torch.optim.Adam([torch.zeros(1)])  # Its first use imports much more.

    def fit_network(x, y, units, epochs, batchSize):
        x, y = torch.tensor(x), torch.tensor(y)
        cell, head = torch.nn.LSTM(x.shape[2], units, batch_first=True), torch.nn.Linear(units, 1)
        logits = lambda rows: head(cell(rows)[1][0][0])[:, 0]
        optimizer = torch.optim.Adam([*cell.parameters(), *head.parameters()], 1e-3, fused=True)
        for _ in range(epochs):
            for rows in torch.randperm(len(x)).split(batchSize):
                optimizer.zero_grad()
                torch.nn.functional.binary_cross_entropy_with_logits(logits(x[rows]), y[rows]).backward()
                optimizer.step()
        return torch.no_grad()(lambda rows: logits(torch.tensor(rows)).sigmoid().numpy())

    return ensemble(fit_network, **inputs)


def keras(**inputs):
    import keras

    keras.utils.set_random_seed(0)

    def fit_network(x, y, units, epochs, batchSize):
        model = keras.Sequential([keras.Input(x.shape[1:]), keras.layers.LSTM(units), keras.layers.Dense(1, "sigmoid")])
        model.compile(keras.optimizers.Adam(1e-3), "binary_crossentropy")
        model.fit(x, y, batch_size=batchSize, epochs=epochs, verbose=0)
        return lambda rows: np.asarray(model(rows))[:, 0]

    return ensemble(fit_network, **inputs)
