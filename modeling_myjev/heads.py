"""Heads turn the hidden state at each option into one logit, in fp32. Their last layer starts at zero."""

import math

import torch
from torch import Tensor, nn

from .overlap import FEATURE_COUNT


class ScoreLayer(nn.Linear):
    """The last layer, a class of its own so that initialisation can tell it from the others."""

    def __init__(self, width: int) -> None:
        super().__init__(width, 1)


class MlpHead(nn.Sequential):
    """Scores each option alone. A Sequential, as in the published `head.pt`."""

    def __init__(self, hidden_size: int, width: int) -> None:
        super().__init__(nn.Linear(hidden_size, width), nn.GELU(), ScoreLayer(width))

    def score(self, states: Tensor, option_groups: Tensor, option_features: Tensor | None = None) -> Tensor:
        return self(states).squeeze(-1)


class MixingHead(nn.Module):
    """Lets the options of a group attend to each other, since leaves cannot: an operation sees its best target."""

    def __init__(self, hidden_size: int, width: int) -> None:
        super().__init__()
        self.project = nn.Linear(hidden_size, width)
        self.overlap = nn.Sequential(nn.Linear(FEATURE_COUNT, width), nn.GELU(), nn.Linear(width, width))
        self.mix = nn.TransformerEncoderLayer(width, 4, 2 * width, 0.0, "gelu", batch_first=True, norm_first=True)
        self.norm = nn.LayerNorm(width)
        self.out = ScoreLayer(width)

    def score(self, states: Tensor, option_groups: Tensor, option_features: Tensor | None = None) -> Tensor:
        options = self.project(states) + self.overlap(option_features)  # [options, width]
        mixed = torch.cat([self.mix(group) for group in options.split(_group_sizes(option_groups))])
        return self.out(self.norm(mixed)).squeeze(-1)


class ScalarHead(nn.Module):
    """NanoJev's head without its set attention. `option_features` are the paths layout's (mixed, scale) pairs."""

    def __init__(self, hidden_size: int, width: int) -> None:
        super().__init__()
        self.norm = nn.LayerNorm(hidden_size)
        self.scalar = nn.Linear(hidden_size, 1)
        nn.init.normal_(self.scalar.weight, std=0.02)
        nn.init.zeros_(self.scalar.bias)

    def score(self, states: Tensor, option_groups: Tensor, option_features: Tensor | None = None) -> Tensor:
        assert option_features is not None
        normed, (mixed, scale) = self.norm(states), option_features.T
        return scale * self.scalar(normed).squeeze(-1) + mixed * self.correction(normed, option_groups)

    def correction(self, normed: Tensor, groups: Tensor) -> Tensor | float:
        return 0.0


class SetHead(ScalarHead):
    """NanoJev's head: the options of a choice attend to each other, knowing how many they are."""

    def __init__(self, hidden_size: int, width: int) -> None:
        super().__init__(hidden_size, width)
        self.set_project = nn.Linear(hidden_size + 1, width)
        self.set_attention = nn.MultiheadAttention(width, 4, batch_first=True)
        self.set_output = ScoreLayer(width)

    def correction(self, normed: Tensor, groups: Tensor) -> Tensor:
        sizes = _group_sizes(groups)
        log_counts = torch.tensor([math.log(size) for size in sizes for _ in range(size)]).to(normed)
        options = self.set_project(torch.cat([normed, log_counts[:, None]], dim=1))
        attended = [self.set_attention(group, group, group, need_weights=False)[0] for group in options.split(sizes)]
        return self.set_output(torch.tanh(options + torch.cat(attended))).squeeze(-1)


def _group_sizes(groups: Tensor) -> list[int]:
    return torch.unique_consecutive(groups.cpu(), return_counts=True)[1].tolist()
