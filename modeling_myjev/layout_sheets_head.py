"""The `sheets` layout's head. Beyond that of `rows`, it learns which words to heed and what makes two texts alike."""

import torch
from torch import Tensor, nn
from torch.nn.functional import gelu, normalize, pad

from . import layout_rows_head
from .layout_base import ScoreLayer
from .layout_rows_head import LAYERS, TEXT_WIDTH, Layer, padded_tables, squash, with_targets
from .layout_rows_table import KINDS, LINKS, TARGET_KINDS
from .layout_sheets_table import BITS, SHEET_FEATURES

CHANNELS = len(LINKS) + 6  # four cosines, and for each of a row's two texts whether it is the word's best match
PRODUCT_WIDTH, ANCHORS, FLOOR, SHARPNESS = 32, 11, 0.2, 12
SUMMARY = CHANNELS + 6
_COLUMN = {name: column for column, name in enumerate(SHEET_FEATURES)}
_ACTED = slice(KINDS.index("clicked"), KINDS.index("moved"))


class SheetHead(nn.Module):
    def __init__(self, hidden_size: int, width: int) -> None:
        super().__init__()
        self.compress = nn.Linear(hidden_size, TEXT_WIDTH + PRODUCT_WIDTH, bias=False)
        self.embed = nn.Linear(3 * TEXT_WIDTH + len(SHEET_FEATURES), width)
        self.heed = nn.Linear(width, 1)
        self.embed_ask = nn.Linear(TEXT_WIDTH, width, bias=False)
        self.embed_links = nn.Linear(2 * SUMMARY + PRODUCT_WIDTH + 9, width)
        self.embed_word = nn.Linear(len(KINDS) * CHANNELS, width)
        self.layers = nn.ModuleList(Layer(width, CHANNELS) for _ in range(LAYERS))
        self.norm, self.out = nn.LayerNorm(width), ScoreLayer(width)

    def score(
        self,
        states: Tensor,
        row_texts: Tensor,
        row_features: Tensor,
        row_links: Tensor,
        row_owners: Tensor,
        sheet_sizes: Tensor,
    ) -> Tensor:
        """One logit a row."""
        texts = pad(normalize(states, dim=-1), (0, 0, 0, 1))  # index -1 is no text
        compressed, scores = self.compress(texts * states.shape[1] ** 0.5), states.new_zeros(len(row_owners))
        for rows, is_row, is_goal in padded_tables(sheet_sizes):
            own, features = row_texts[rows], row_features[rows] * is_row[..., None]
            vectors, learned = texts[own[..., :2]], nn.functional.embedding(own % len(texts), compressed)
            links, cosines = _links(vectors, row_links[rows], features, is_row, is_goal)
            x, links = self._embed(learned, features, links, cosines, _echoes(vectors, features), is_goal)
            for layer in self.layers:
                x = layer(x, links, is_row, is_goal)
            scores = scores.index_put((rows[is_row],), self.out(self.norm(x[is_row])).squeeze(-1))
        return with_targets(scores, row_owners)

    def _embed(
        self, learned: Tensor, features: Tensor, links: Tensor, cosines: Tensor, echoes: Tensor, is_goal: Tensor
    ) -> tuple[Tensor, Tensor]:
        """The rows' first states, and the links as far as their words are heeded."""
        (tables, rows, _, words), kinds = links.shape, features[..., : len(KINDS)]
        texts, factors = learned.split([TEXT_WIDTH, PRODUCT_WIDTH], -1)
        if self.training:
            texts = texts * (torch.rand_like(texts[..., :1]) >= layout_rows_head.TEXT_DROPOUT)
        x = self.embed(torch.cat([texts.flatten(2), features], -1))
        is_general = features[:, :1, _COLUMN["instructions"], None]
        heeded = (self.heed(gelu(x[:, :words])).squeeze(-1) + 2).sigmoid() * is_goal
        links = links * heeded[:, None, None]

        # The passages as wholes, each by how much it is heeded.
        is_whole, is_ask = features[:, :words, _COLUMN["goal"]], features[:, :words, _COLUMN["instructions"]]
        shares = normalize(heeded * is_whole * (1 - is_ask) + 1e-6 * is_whole, 1, -1)
        whole = shares[:, None] @ factors[:, :words, 0]
        closeness = [
            (cosines * shares[:, None, None]).sum(-1),
            cosines[..., 0],
            (cosines * heeded[:, None, None]).amax(-1),
        ]
        summary = torch.cat([links.sum(-1).log1p(), 3 * torch.cat(closeness, -1)], -1)
        best_target = (summary * kinds[..., TARGET_KINDS].sum(-1, keepdim=True)).amax(1, keepdim=True)
        x = x + self.embed_links(torch.cat([summary, summary - best_target, factors[:, :, 0] * whole, echoes], -1))
        x = x + self.embed_ask(texts[:, :1, 0]) * is_general
        by_kind = squash((kinds.mT @ links.flatten(2)).view(tables, -1, words).mT)
        return x + pad(self.embed_word(by_kind) * is_goal[..., None], (0, 0, 0, rows - words)), links


def _links(
    texts: Tensor, word_sets: Tensor, features: Tensor, is_row: Tensor, is_goal: Tensor
) -> tuple[Tensor, Tensor]:
    """Links from 0 to 1, and the cosines of a row's two texts with each goal row. No passage links to itself."""
    (tables, rows, _, _), words = texts.shape, is_goal.shape[1]
    bits = torch.arange(words, device=texts.device)
    shared = word_sets[..., bits // BITS] >> bits % BITS & 1
    passages = features[..., _COLUMN["goal"]].cumsum(1) * pad(is_goal, (0, rows - words))
    keep = (is_row[..., None] & is_goal[:, None] & (passages[..., None] != passages[:, None, :words]))[:, :, None]
    cosines = (texts.flatten(1, 2) @ texts[:, :words].transpose(1, 2).flatten(1, 2).mT).view(tables, rows, 2, 2, words)
    cosines = cosines * keep[..., None, :]
    nearest = cosines.amax(3)
    best = (SHARPNESS * (nearest - nearest.amax(1, keepdim=True))).exp() * nearest.relu()
    close = (cosines.flatten(2, 3) - FLOOR).relu().square() / (1 - FLOOR) ** 2
    return torch.cat([shared * keep, close, best], 2), cosines[:, :, :, 0]


def _echoes(texts: Tensor, features: Tensor) -> Tensor:
    """How like a row's two texts are to the last action's, to any action's, and to the title."""
    acted = features[..., _ACTED].sum(-1) * features[..., _COLUMN["recency"]]
    weights, anchors = acted.topk(min(ANCHORS, acted.shape[1]))
    tables = torch.arange(len(texts), device=texts.device)
    cosines = torch.einsum("trad,tkbd->trkab", texts, texts[tables[:, None], anchors]).flatten(3)
    cosines = cosines * (weights > 0)[:, None, :, None]
    title = features[..., _COLUMN["title"]][:, None] @ texts[:, :, 0]
    return 2 * torch.cat([cosines[:, :, 0], cosines.amax(2), texts[:, :, 0] @ title.mT], -1)
