"""The `rows` layout's head: a small transformer over a table's rows, which knows how each row links to each goal word.

Links carry over to sites and words that training never saw, where the texts' own states would be learned by heart.
"""

from collections.abc import Iterator

import torch
from torch import Tensor, nn
from torch.nn.functional import gelu, normalize, pad, scaled_dot_product_attention

from .layout_base import ScoreLayer
from .layout_rows_table import FEATURES, KINDS, LINKS, TARGET_KINDS

LAYERS, HEADS, GATES, REACH = 4, 4, 6, 2
CHANNELS = len(LINKS) + 4  # and the cosines of a row's two texts with a goal word's two
TEXT_WIDTH, TEXT_DROPOUT = 48, 0.15
CHUNK_ROWS, PADDING_ALLOWED = 4096, 1.3


def squash(sums: Tensor) -> Tensor:
    return sums.flatten(2).log1p()


class Layer(nn.Module):
    def __init__(self, width: int, channels: int = CHANNELS) -> None:
        super().__init__()
        self.norms = nn.ModuleList(nn.LayerNorm(width) for _ in range(2))
        self.neighbours = nn.Parameter(torch.zeros(2 * REACH + 1, width))
        self.gates = nn.Linear(width, 2 * GATES)
        self.from_goal, self.from_rows = (nn.Linear(GATES * channels, width) for _ in range(2))
        self.qkv, self.attended = nn.Linear(width, 3 * width), nn.Linear(width, width)
        self.link_bias = nn.Parameter(torch.rand(channels, HEADS) * 4)
        self.up, self.down = nn.Linear(width, 2 * width), nn.Linear(2 * width, width)

    def forward(self, x: Tensor, links: Tensor, is_row: Tensor, is_goal: Tensor) -> Tensor:
        """x is [tables, rows, width], and links [tables, rows, channels, goal rows]. The goal's rows come first."""
        (tables, rows, _), words = x.shape, links.shape[-1]
        h = self.norms[0](x) * is_row[..., None]
        padded = pad(h, (0, 0, REACH, REACH))
        h = h + sum(padded[:, shift : shift + rows] * weight for shift, weight in enumerate(self.neighbours))

        # Sums over links, gated by the other end: "it has a goal word that no action has had yet".
        word_gates, row_gates = self.gates(h).sigmoid().chunk(2, -1)
        from_goal = squash((links.flatten(1, 2) @ word_gates[:, :words]).view(tables, rows, -1, GATES))
        from_rows = squash((row_gates.mT @ links.flatten(2)).view(tables, -1, words).mT)
        x = x + self.from_goal(from_goal) + pad(self.from_rows(from_rows) * is_goal[..., None], (0, 0, 0, rows - words))

        # Half the heads read the goal, drawn to linked words. The others read every row.
        q, k, v = self.qkv(h).view(tables, rows, 3, 2, HEADS, -1).permute(2, 3, 0, 4, 1, 5)
        bias = (self.link_bias.T @ links).transpose(1, 2).masked_fill(~is_goal[:, None, None], -torch.inf)
        of_goal = (q[0] @ k[0, :, :, :words].mT * q.shape[-1] ** -0.5 + bias).softmax(-1) @ v[0, :, :, :words]
        of_rows = scaled_dot_product_attention(q[1], k[1], v[1], is_row[:, None, None])
        x = x + self.attended(torch.cat([of_goal, of_rows], 1).transpose(1, 2).flatten(2))
        return x + self.down(gelu(self.up(self.norms[1](x))))


class LinkHead(nn.Module):
    def __init__(self, hidden_size: int, width: int) -> None:
        super().__init__()
        self.compress = nn.Linear(hidden_size, TEXT_WIDTH, bias=False)
        self.embed = nn.Linear(2 * TEXT_WIDTH + len(FEATURES) + 2 * (CHANNELS + 2), width)
        self.embed_word = nn.Linear(len(KINDS) * CHANNELS, width)
        self.layers = nn.ModuleList(Layer(width) for _ in range(LAYERS))
        self.norm, self.out = nn.LayerNorm(width), ScoreLayer(width)

    def score(
        self,
        states: Tensor,
        row_texts: Tensor,
        row_features: Tensor,
        row_links: Tensor,
        row_owners: Tensor,
        sheet_sizes: Tensor,  # each table's rows, and how many of them are the goal's
    ) -> Tensor:
        """One logit a row."""
        texts = pad(normalize(states, dim=-1), (0, 0, 0, 1))  # index -1 is no text
        compressed = self.compress(texts * states.shape[1] ** 0.5)
        scores = states.new_zeros(len(row_owners))
        for rows, is_row, is_goal in padded_tables(sheet_sizes):
            links, closeness = _links(texts[row_texts[rows]], row_links[rows], is_row, is_goal)
            x = self._embed(
                compressed[row_texts[rows]], row_features[rows] * is_row[..., None], links, closeness, is_goal
            )
            for layer in self.layers:
                x = layer(x, links, is_row, is_goal)
            scores = scores.index_put((rows[is_row],), self.out(self.norm(x[is_row])).squeeze(-1))
        return with_targets(scores, row_owners)

    def _embed(self, texts: Tensor, features: Tensor, links: Tensor, closeness: Tensor, is_goal: Tensor) -> Tensor:
        (tables, rows, _, words), kinds = links.shape, features[..., : len(KINDS)]
        if self.training:
            texts = texts * (torch.rand_like(texts[..., :1]) > TEXT_DROPOUT)
        summary = torch.cat([links.sum(-1).log1p(), closeness], -1)
        best_target = (summary * kinds[..., TARGET_KINDS].sum(-1, keepdim=True)).amax(1, keepdim=True)
        x = self.embed(torch.cat([texts.flatten(2), features, summary, summary - best_target], -1))
        by_kind = squash((kinds.mT @ links.flatten(2)).view(tables, -1, words).mT)
        return x + pad(self.embed_word(by_kind) * is_goal[..., None], (0, 0, 0, rows - words))


def with_targets(scores: Tensor, row_owners: Tensor) -> Tensor:
    """An operation's logit includes the evidence for its targets, so the two agree."""
    owners, targets = row_owners[row_owners >= 0], scores[row_owners >= 0]
    top = torch.zeros_like(scores).scatter_reduce(0, owners, targets.detach(), "amax", include_self=False)
    total = torch.ones_like(scores).scatter_reduce(0, owners, (targets - top[owners]).exp(), "sum", include_self=False)
    return scores + top + total.log()


def padded_tables(sheet_sizes: Tensor) -> Iterator[tuple[Tensor, Tensor, Tensor]]:
    """Some tables at a time: their rows' indexes, which of those are no padding, and which are the goal's."""
    sizes, goal_sizes = sheet_sizes.T
    starts = sizes.cumsum(0) - sizes
    for chunk in _similar_sizes(sizes.tolist()):
        steps = torch.arange(int(sizes[chunk].max()), device=sizes.device)
        is_row, is_goal = steps < sizes[chunk, None], steps[: int(goal_sizes[chunk].max())] < goal_sizes[chunk, None]
        yield (starts[chunk, None] + steps) * is_row, is_row, is_goal


def _links(texts: Tensor, word_sets: Tensor, is_row: Tensor, is_goal: Tensor) -> tuple[Tensor, Tensor]:
    """Links from 0 to 1, and each row's cosines with the whole goal and with its nearest part."""
    (tables, rows, _, _), words = texts.shape, is_goal.shape[1]
    shared = word_sets[..., None] >> torch.arange(words, device=texts.device) & 1
    cosines = (texts.flatten(1, 2) @ texts[:, :words].transpose(1, 2).flatten(1, 2).mT).view(tables, rows, 4, words)
    outside_goal = is_row & ~pad(is_goal, (0, rows - words))
    keep = (outside_goal[..., None] & is_goal[:, None])[:, :, None]
    cosines = cosines * keep
    links = torch.cat([shared * keep, (cosines - 0.2).relu().square() / 0.64], 2)
    return links, 3 * torch.stack([cosines[:, :, 0, 0], cosines[:, :, :2].amax((2, 3))], -1)


def _similar_sizes(sizes: list[int]) -> Iterator[list[int]]:
    """Groups of tables that can be padded to one size at little cost."""
    chunk: list[int] = []
    for table in sorted(range(len(sizes)), key=sizes.__getitem__):
        if chunk and (sizes[table] > PADDING_ALLOWED * sizes[chunk[0]] or sizes[table] * len(chunk) > CHUNK_ROWS):
            yield chunk
            chunk = []
        chunk.append(table)
    yield chunk
