"""GRUs on the steps of the ICU stays, in PyTorch."""
import copy

import numpy as np
import torch
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import StratifiedKFold, train_test_split


def fit_gru(x, y, units, batch_size, rate, patience):
    """`x` is [patients, steps, inputs]. Returns a function that gives risks."""
    cell, head = torch.nn.GRU(x.shape[2], units, batch_first=True), torch.nn.Linear(units, 1)
    network = torch.nn.ModuleList([cell, head])
    logits = lambda rows: head(cell(rows)[1][0])[:, 0]
    loss = torch.nn.functional.binary_cross_entropy_with_logits
    optimizer = torch.optim.Adam(network.parameters(), rate, fused=True)
    training, held = map(torch.tensor, train_test_split(np.arange(len(y)), test_size=0.15, stratify=y))
    least, best = np.inf, 0
    for epoch in range(100):
        for rows in training[torch.randperm(len(training))].split(batch_size):
            optimizer.zero_grad()
            loss(logits(x[rows]), y[rows]).backward()
            optimizer.step()
        with torch.no_grad():
            own = loss(logits(x[held]), y[held]).item()
        if own < least - 1e-4:
            least, best, weights = own, epoch, copy.deepcopy(network.state_dict())
        if epoch - best >= patience:
            break
    network.load_state_dict(weights)
    return torch.no_grad()(lambda rows: logits(rows).sigmoid())


def random_feature_grus(x, y, testing, labels, fixed, steps, members, folds, eta, **network):
    """The columns are the fixed ones, and then each variable's steps, with three columns in each."""
    torch.set_num_threads(1)

    def sequences(table, variables):
        series = table[:, fixed:].reshape(len(table), -1, steps, 3)[:, variables].permute(0, 2, 1, 3).flatten(2)
        return torch.cat([series, table[:, None, :fixed].expand(-1, steps, -1)], 2)

    x, y, testing = torch.tensor(x), torch.tensor(y, dtype=torch.float32), torch.tensor(testing)
    count = (x.shape[1] - fixed) // (3 * steps)

    def work():
        held, tested = torch.zeros(len(x), 1, members), torch.zeros(len(testing), 1, members)
        for member in range(members):
            variables = torch.randperm(count)[: int(eta * count)]
            own, new = sequences(x, variables), sequences(testing, variables)
            for train, test in StratifiedKFold(folds, shuffle=True).split(own, y):
                risks = fit_gru(own[train], y[train], **network)
                held[test, 0, member] = risks(own[test])
                tested[:, 0, member] += risks(new) / folds
        return fit_gru(held, y, **network)(tested)

    return work, lambda risks: roc_auc_score(labels, risks)
