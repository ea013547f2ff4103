"""The cascade's members and the FT-Transformer in PyTorch, written as is usual there."""
import numpy as np
import torch
from sklearn.metrics import roc_auc_score
from torch import nn
from torch.nn import functional as F

WIDTHS = [100, 50, 20, 10]
activate = lambda layer, x: F.leaky_relu(x, 0.02) if layer == 1 else F.relu(x)


def train(model, x, y, epochs, batch, orders, optimizer=torch.optim.Adam):
    stepper = optimizer(model.parameters(), 1e-3, fused=True)
    for _ in range(epochs):
        for rows in orders().split(batch, -1):
            stepper.zero_grad()
            F.binary_cross_entropy_with_logits(model(x[rows]), y[rows], reduction="sum").div(rows.shape[-1]).backward()
            stepper.step()
    return model.eval()


def contest(fit, risks, x, y, test_x, test_y):
    torch.manual_seed(0)
    torch.optim.Adam([torch.zeros(1)])  # Its first use imports much more.
    score = torch.no_grad()(lambda model: roc_auc_score(test_y, risks(model, torch.tensor(test_x))))
    return lambda: fit(torch.tensor(x), torch.tensor(y[:, 0])), score


def one_at_a_time(members, epochs, batchSize, **table):
    def network(columns):
        layers = []
        for layer, (inputs, units) in enumerate(zip([columns, *WIDTHS], WIDTHS)):
            layers += [nn.Linear(inputs, units, bias=False), nn.BatchNorm1d(units), nn.LeakyReLU(0.02) if layer == 1 else nn.ReLU(), nn.Dropout(0.5)]
        return nn.Sequential(*layers, nn.Linear(WIDTHS[-1], 1), nn.Flatten(0))

    fit = lambda x, y: [train(network(x.shape[1]), x, y, epochs, batchSize, lambda: torch.randperm(len(x))) for _ in range(members)]
    return contest(fit, lambda models, x: np.mean([model(x).sigmoid() for model in models], 0), **table)


class Batched(nn.Module):
    """All members at once, as [members, units, rows]. Masks come from rand, which is faster than nn.Dropout."""

    def __init__(self, members, columns):
        super().__init__()
        start = lambda units, inputs: nn.Parameter((2 * torch.rand(members, units, inputs) - 1) / inputs**0.5)
        self.weights = nn.ParameterList(start(units, inputs) for inputs, units in zip([columns, *WIDTHS], [*WIDTHS, 1]))
        self.norms = nn.ModuleList(nn.BatchNorm1d(members * units) for units in WIDTHS)
        self.bias = nn.Parameter(torch.zeros(members, 1))

    def forward(self, x):
        x = x.transpose(1, 2)
        for layer, norm in enumerate(self.norms):
            x = torch.bmm(self.weights[layer], x)
            x = activate(layer, norm(x.view(1, -1, x.shape[2])).view_as(x))
            if self.training:
                x = x * torch.rand_like(x).round_().mul_(2)
        return torch.bmm(self.weights[-1], x)[:, 0] + self.bias


def batched(members, epochs, batchSize, **table):
    fit = lambda x, y: train(Batched(members, x.shape[1]), x, y, epochs, batchSize, lambda: torch.rand(members, len(x)).argsort(1))
    return contest(fit, lambda model, x: model(x.expand(members, -1, -1)).sigmoid().mean(0), **table)


class Block(nn.Module):
    def __init__(self, width, heads, first, last):
        super().__init__()
        self.attention_norm, self.feed_norm, self.last = nn.Identity() if first else nn.LayerNorm(width), nn.LayerNorm(width), last
        self.attention = nn.MultiheadAttention(width, heads, dropout=0.2, batch_first=True)
        self.feed, self.back = nn.Linear(width, 2 * (width * 4 // 3)), nn.Linear(width * 4 // 3, width)

    def forward(self, tokens):
        keys = self.attention_norm(tokens)
        queries, tokens = (keys[:, :1], tokens[:, :1]) if self.last else (keys, tokens)
        tokens = tokens + self.attention(queries, keys, keys, need_weights=False)[0]
        value, gate = self.feed(self.feed_norm(tokens)).chunk(2, -1)
        return tokens + self.back(F.dropout(value * gate.relu(), 0.1, self.training))


class Transformer(nn.Module):
    def __init__(self, columns, blocks, width, heads):
        super().__init__()
        self.weight, self.bias = (nn.Parameter((2 * torch.rand(count, width) - 1) / width**0.5) for count in (columns, columns + 1))
        self.blocks = nn.Sequential(*(Block(width, heads, block == 0, block == blocks - 1) for block in range(blocks)))
        self.head = nn.Sequential(nn.LayerNorm(width), nn.ReLU(), nn.Linear(width, 1), nn.Flatten(0))

    def forward(self, x):
        return self.head(self.blocks(F.pad(x[:, :, None] * self.weight, (0, 0, 1, 0)) + self.bias))


def transformer(blocks, width, heads, epochs, batchSize, **table):
    fit = lambda x, y: train(Transformer(x.shape[1], blocks, width, heads), x, y, epochs, batchSize, lambda: torch.randperm(len(x)), torch.optim.AdamW)
    return contest(fit, lambda model, x: model(x).sigmoid(), **table)
