"""Heads turn the hidden state at each option into one logit, in fp32. Their last layer starts at zero."""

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

    def score(self, states: Tensor, groups: Tensor, features: Tensor | None) -> Tensor:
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

    def score(self, states: Tensor, groups: Tensor, features: Tensor | None) -> Tensor:
        options = self.project(states) + self.overlap(features)  # [options, width]
        sizes = torch.unique_consecutive(groups.cpu(), return_counts=True)[1].tolist()
        mixed = torch.cat([self.mix(group) for group in options.split(sizes)])
        return self.out(self.norm(mixed)).squeeze(-1)


HEADS: dict[str, type[MlpHead | MixingHead]] = {"mlp": MlpHead, "mixing": MixingHead}
