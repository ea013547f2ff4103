"""Islet's networks in PyTorch, written as is usual there. Each maps [rows, columns] to logits, [rows, heads]."""
import numpy as np
import torch
from classical import Risks
from sklearn.model_selection import StratifiedKFold
from torch import nn
from torch.nn import functional as F

torch.manual_seed(0)
torch.optim.Adam([torch.zeros(1)])  # Its first use imports much more.

IMPROVED = [100, 50, 20, 10]
BLOCK = 512
uniform = lambda limit, *shape: nn.Parameter((2 * torch.rand(*shape) - 1) * limit)


def Mlp(columns, widths, improved=False):
    layers = []
    for layer, (inputs, units) in enumerate(zip([columns, *widths], widths)):
        activation = nn.LeakyReLU(0.02) if improved and layer == 1 else nn.ReLU()
        layers += [nn.Linear(inputs, units, bias=False), nn.BatchNorm1d(units), activation, nn.Dropout(0.5)] if improved else [nn.Linear(inputs, units), activation]
    return nn.Sequential(*layers, nn.Linear(widths[-1], 1))


class Batched(nn.Module):
    """Improved networks all at once, as [members, units, rows]. Masks come from rand, which is faster than nn.Dropout."""

    def __init__(self, columns, members):
        super().__init__()
        self.members = members
        self.weights = nn.ParameterList(uniform(inputs**-0.5, members, units, inputs) for inputs, units in zip([columns, *IMPROVED], [*IMPROVED, 1]))
        self.norms = nn.ModuleList(nn.BatchNorm1d(members * units) for units in IMPROVED)
        self.bias = nn.Parameter(torch.zeros(members, 1))

    def forward(self, x):
        x = x.expand(self.members, -1, -1).transpose(1, 2)
        for layer, norm in enumerate(self.norms):
            x = torch.bmm(self.weights[layer], x)
            x = norm(x.view(1, -1, x.shape[2])).view_as(x)
            x = F.leaky_relu(x, 0.02) if layer == 1 else F.relu(x)
            if self.training:
                x = x * torch.rand_like(x).round_().mul_(2)
        return (torch.bmm(self.weights[-1], x)[:, 0] + self.bias).T


class Recurrent(nn.Module):
    def __init__(self, columns, cell, sequence):
        super().__init__()
        self.axis, both = 1 if sequence == "single" else 2, cell == "bilstm"
        self.cell = (nn.GRU if cell == "gru" else nn.LSTM)(columns if sequence == "single" else 1, 50, batch_first=True, bidirectional=both)
        self.head = nn.Linear(100 if both else 50, 1)

    def forward(self, x):
        last = self.cell(x.unsqueeze(self.axis))[1]
        return self.head((last[0] if isinstance(last, tuple) else last).transpose(0, 1).flatten(1))


class TabM(nn.Module):
    def __init__(self, columns, heads=8, width=48):
        super().__init__()
        self.knots, self.embedding = torch.tensor([-1.0, 0, 1]), nn.Parameter(F.pad(uniform(3**0.5, columns, 1, 4).data, (0, 0, 0, 3)))
        self.layers = nn.ModuleList(nn.Linear(inputs, width, bias=False) for inputs in (4 * columns, width))
        self.before = nn.ParameterList([torch.randn(heads, 4 * columns), torch.ones(heads, width)])
        self.after, self.bias = nn.Parameter(torch.ones(2, heads, width)), uniform(width**-0.5, 2, heads, width)
        self.head, self.head_bias = uniform(width**-0.5, heads, width), uniform(width**-0.5, heads)

    def forward(self, x):
        x = x.T[:, :, None]
        x = torch.bmm(torch.cat([x, F.relu(x - self.knots)], 2), self.embedding).transpose(0, 1).flatten(1)[:, None]
        for layer, before, after, bias in zip(self.layers, self.before, self.after, self.bias):
            x = F.dropout(F.relu(torch.addcmul(bias, layer(x * before), after)), 0.1, self.training)
        return (x * self.head).sum(2) + self.head_bias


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
    def __init__(self, columns, blocks, width, heads, isa=False):
        super().__init__()
        self.weight, self.bias, self.scale = uniform(width**-0.5, columns, width), uniform(width**-0.5, columns + 1, width), width if isa else 1
        angles = torch.arange(columns + 1)[:, None] / 10_000 ** (torch.arange(0, width, 2) / width)
        self.bias.data += isa * torch.stack([angles.sin(), angles.cos()], 2).flatten(1)
        self.blocks = nn.Sequential(*(Block(width, heads, block == 0, block == blocks - 1) for block in range(blocks)))
        hidden = [nn.Linear(width, width), nn.GELU(), nn.Linear(width, width), nn.GELU(), nn.Dropout(0.1)] if isa else [nn.ReLU()]
        self.head = nn.Sequential(nn.LayerNorm(width), *hidden, nn.Linear(width, 1), nn.Flatten())

    def forward(self, x):
        return self.head(self.blocks(F.pad(x[:, :, None] * (self.weight * self.scale), (0, 0, 1, 0)) + self.bias))


class Trained(Risks):
    def __init__(self, module, design, epochs, batchSize):
        self.module, self.design, self.epochs, self.batchSize = module, design, epochs, batchSize

    def learn(self, x, y):
        x, y = torch.from_numpy(x), torch.tensor(y, dtype=torch.float32)
        self.network_ = globals()[self.module](x.shape[1], **self.design)
        stepper = torch.optim.Adam(self.network_.parameters(), 1e-3, fused=True)
        members = self.design.get("members")
        for _ in range(self.epochs):
            # Each member of a batch has its own order of rows.
            order = torch.stack([torch.randperm(len(x)) for _ in range(members)]) if members else torch.randperm(len(x))
            for rows in order.split(self.batchSize, -1):
                stepper.zero_grad()
                logits = self.network_(x[rows])
                F.binary_cross_entropy_with_logits(logits, y[rows].T if members else y[rows, None].expand_as(logits)).backward()
                stepper.step()
        self.network_.eval()

    @torch.inference_mode()
    def each(self, x):
        return torch.cat([self.network_(rows) for rows in torch.from_numpy(x).split(BLOCK)]).sigmoid().numpy()

    def risks(self, x):
        return self.each(x).mean(1)


class Committee(Risks):
    def __init__(self, members, together, epochs, batchSize):
        self.members, self.together, self.epochs, self.batchSize = members, together, epochs, batchSize

    def learn(self, x, y):
        designs = [("Batched", dict(members=self.members))] if self.together else [("Mlp", dict(widths=IMPROVED, improved=True))] * self.members
        self.parts_ = [Trained(*design, self.epochs, self.batchSize).fit(x, y) for design in designs]

    def each(self, x):
        return np.hstack([part.each(x) for part in self.parts_])

    def risks(self, x):
        return self.each(x).mean(1)


class Cascade(Committee):
    """As Islet's: the members are dealt among 5 folds, and 3 SuperNets learn from their risks and the columns."""

    def learn(self, x, y):
        risks, self.folds_ = np.zeros((len(x), self.members // 5), np.float32), []
        for train, test in StratifiedKFold(5, shuffle=True, random_state=0).split(x, y):
            self.folds_.append(Committee(self.members // 5, self.together, self.epochs, self.batchSize).fit(x[train], y[train]))
            risks[test] = self.folds_[-1].each(x[test])
        self.second_ = [Trained("Mlp", dict(widths=[200, 100, 50, 25]), self.epochs, self.batchSize).fit(np.hstack([x, risks]), y) for _ in range(3)]

    def risks(self, x):
        stacked = np.hstack([x, np.mean([fold.each(x) for fold in self.folds_], 0)])
        return np.mean([network.risks(stacked) for network in self.second_], 0)
