"""A request as a tree of tokens, and trees laid end to end as one sequence.

Laid out depth first, token k is visible to token q when `first[k] <= q < reach[k]`. `reach` is the end of
k's subtree. `first` is k for a causal body and the start of k's node for an encoder.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

import numpy as np
from numpy.typing import NDArray


@dataclass(slots=True)
class Node:
    start: int
    length: int
    parent: "Node | None"
    position: int
    segment: int
    reach: int

    @property
    def next_position(self) -> int:
        return self.position + self.length


class Tree:
    """Add nodes depth first: a parent must be the last node added, or one of its ancestors."""

    def __init__(self) -> None:
        self.ids: list[int] = []
        self.nodes: list[Node] = []

    def add(
        self, ids: Sequence[int], parent: Node | None = None, position: int | None = None, segment: int = 0
    ) -> Node:
        """Positions go on from the parent's unless `position` restarts them. `segment` is BERT's token type."""
        start = len(self.ids)
        if parent is not None and parent.reach != start:
            raise ValueError("nodes must be added depth first")
        if position is None:
            position = parent.next_position if parent else 0
        self.ids += ids
        node = Node(start, len(ids), parent, position, segment, len(self.ids))
        self.nodes.append(node)
        while parent is not None:
            parent.reach, parent = node.reach, parent.parent
        return node


def pack(trees: Sequence[Tree], causal: bool) -> dict[str, NDArray[np.int64]]:
    """The body's inputs for any number of trees, each of shape [1, tokens], with no padding."""
    rows, offset = [], 0
    for tree in trees:
        rows += [
            (node.length, offset + node.start, offset + node.reach, node.position, node.segment) for node in tree.nodes
        ]
        offset += len(tree.ids)
    table = np.array(rows, dtype=np.int64).T
    start, reach, position, segment = np.repeat(table[1:], table[0], axis=1)
    index = np.arange(offset, dtype=np.int64)
    packed = {
        "input_ids": np.fromiter(chain.from_iterable(tree.ids for tree in trees), np.int64, offset),
        "position_ids": position + index - start,
        "token_type_ids": segment,
        "first": index if causal else start,
        "reach": reach,
    }
    return {name: np.ascontiguousarray(values[None]) for name, values in packed.items()}
