"""Attention over packed token trees, as a function that stock transformers layers call.

The portable way cuts the queries into tiles and gives each only the keys that it can see. Most tiles need no
mask; the others store a small one for their own block. It is plain SDPA, so gradients are right on any device.
"""

from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn.attention.flex_attention import BlockMask, flex_attention
from torch.nn.functional import pad, scaled_dot_product_attention
from transformers import AttentionInterface

# The module's name keeps the code of two checkpoints apart when both are loaded in one process.
TREE_ATTENTION = f"tree_{abs(hash(__name__))}"
SHARED_TILE = 96  # short nodes share a tile up to this many tokens, to save calls
CAUSAL_TILE = 256  # a long causal branch is cut to this, so that little of its triangle is wasted

Indexes = NDArray[np.int64]


@dataclass
class Tile:
    """A run of queries. `bias` covers the last keys only: those before it are visible to every query."""

    size: int
    keys: slice | Tensor
    bias: Tensor | None = None
    causal: bool = False


Plan = list[list[Tile]]  # the tiles of each tree


class KeysKept(Exception):
    """Ends a layer's work on a block, of which later ones need only the keys and values."""


@dataclass
class Block:
    """Some of a causal batch's `tokens`. `kept` gathers one layer's keys and values, block by block."""

    span: slice
    tiles: list[Tile]
    kept: list[Tensor]
    tokens: int
    keys_only: bool

    def keep(self, key: Tensor, value: Tensor) -> list[Tensor]:
        if not self.kept:
            self.kept += [each.new_empty(1, self.tokens, *each.shape[1::2]).transpose(1, 2) for each in (key, value)]
        self.kept[0][:, :, self.span], self.kept[1][:, :, self.span] = key, value
        if self.keys_only:
            raise KeysKept
        return self.kept


def plan_block(first: Indexes, reach: Indexes, span: slice) -> list[Tile]:
    cuts = np.linspace(span.start, span.stop, 1 - (span.start - span.stop) // CAUSAL_TILE).astype(int).tolist()
    return [_tile(first, reach, start, end, torch.device("cpu")) for start, end in pairwise(cuts)]


def plan_tiles(first: Tensor, reach: Tensor) -> Plan:
    starts, ends = first.flatten().cpu().numpy(), reach.flatten().cpu().numpy()
    plan, root = [], 0
    while root < len(ends):
        end = int(ends[root])
        # An encoder's tiny trees share tiles, as its short nodes do.
        while end < len(ends) and ends[end] - root <= SHARED_TILE and starts[ends[end] - 1] == end < ends[end] - 1:
            end = int(ends[end])
        plan.append(_tile_tree(starts[root:end] - root, ends[root:end] - root, first.device))
        root = end
    return plan


def plan_even_tiles(first: Tensor, reach: Tensor) -> Plan:
    """For a length that is a multiple of `CAUSAL_TILE`. Slower, but the tiles of all requests have a few shapes."""
    first, reach, tiles = first.flatten(), reach.flatten(), []
    is_causal = bool((first == torch.arange(len(first), device=first.device)).all())
    for start in range(0, len(first), CAUSAL_TILE):
        keys = slice(0, start + CAUSAL_TILE if is_causal else len(first))
        queries = torch.arange(start, start + CAUSAL_TILE, device=first.device)[:, None]
        visible = (first[keys] <= queries) & (queries < reach[keys])
        tiles.append(Tile(CAUSAL_TILE, keys, torch.where(visible, 0, -torch.inf).half()))
    return [tiles]


def _tile_tree(first: Indexes, reach: Indexes, device: torch.device) -> list[Tile]:
    causal = bool((first == np.arange(len(first))).all())
    # Between two edges, no token goes out of sight (nor, for an encoder, comes into it).
    edges = np.union1d([0] if causal else first, reach).tolist()
    tiles, cuts = [], [0]
    if causal:  # the root and its first path are one plain causal sequence
        tiles.append(Tile(edges[1], slice(0, edges[1]), causal=True))
        edges, cuts = edges[1:], [edges[1]]
    for start, end in pairwise(edges):
        if end - cuts[-1] > SHARED_TILE and start > cuts[-1]:
            cuts.append(start)
        if causal:
            cuts += range(start + CAUSAL_TILE, end, CAUSAL_TILE)
    if cuts[-1] < len(first):
        cuts.append(len(first))
    return tiles + [_tile(first, reach, start, end, device) for start, end in pairwise(cuts)]


def _tile(first: Indexes, reach: Indexes, start: int, end: int, device: torch.device) -> Tile:
    keys = np.flatnonzero(reach[:end] > start)
    tile = Tile(end - start, slice(0, end) if len(keys) == end else torch.from_numpy(keys).to(device))
    partly_visible = np.flatnonzero((first[keys] > start) | (reach[keys] < end))
    if len(partly_visible):
        last_keys, queries = keys[partly_visible[0] :], np.arange(start, end)[:, None]
        visible = (first[last_keys] <= queries) & (queries < reach[last_keys])
        tile.bias = torch.from_numpy(np.where(visible, np.float32(0), np.float32(-np.inf))).to(device)
    return tile


def tree_attention(
    module: nn.Module,
    query: Tensor,  # [1, heads, tokens, width]
    key: Tensor,  # [1, key heads, tokens, width]
    value: Tensor,
    attention_mask: None,
    *,
    tree: Plan | Block | BlockMask,
    scaling: float | None = None,
    dropout: float = 0.0,
    **_: Any,
) -> tuple[Tensor, None]:
    if isinstance(tree, BlockMask):
        attended = flex_attention(query, key, value, block_mask=tree, scale=scaling, enable_gqa=True)
        return attended.transpose(1, 2), None  # type: ignore[union-attr]

    if query.device.type != "cpu":  # CUDA's fused kernels take a mask or grouped heads, but not both
        key, value = (x.repeat_interleave(query.shape[1] // x.shape[1], dim=1) for x in (key, value))
    trees: list[tuple[Any, ...]]
    if isinstance(tree, Block):
        trees = [(tree.tiles, query, *tree.keep(key, value))]
    else:  # splitting by tree first keeps each tile's backward pass as small as its own request
        sizes = [sum(tile.size for tile in tiles) for tiles in tree]
        trees = list(zip(tree, *(x.split(sizes, dim=2) for x in (query, key, value)), strict=True))
    outputs = []
    for tiles, queries, keys, values in trees:
        for tile, q in zip(tiles, queries.split([tile.size for tile in tiles], dim=2), strict=True):
            k, v = _take(keys, tile.keys), _take(values, tile.keys)
            bias = None if tile.bias is None else pad(tile.bias.to(q), (k.shape[2] - tile.bias.shape[1], 0))
            attended = scaled_dot_product_attention(
                q, k, v, bias, dropout, tile.causal, scale=scaling, enable_gqa=q.shape[1] != k.shape[1]
            )
            outputs.append(attended.transpose(1, 2))
    return torch.cat(outputs, dim=1), None


def _take(states: Tensor, keys: slice | Tensor) -> Tensor:
    if isinstance(keys, slice):
        return states[:, :, keys]
    return states.transpose(1, 2).index_select(1, keys.to(states.device)).transpose(1, 2)


AttentionInterface.register(TREE_ATTENTION, tree_attention)
