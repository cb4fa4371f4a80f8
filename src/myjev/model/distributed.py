"""Batch prediction under torchrun: each process answers its share, and the first writes the lines in order."""

import os
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TYPE_CHECKING, Any

from myjev.data.files import Entry, InputError
from myjev.model.streaming import READ_AHEAD, Line, predict_lines

if TYPE_CHECKING:
    from myjev.model.predictor import Predictor


def is_one_of_several() -> bool:
    return int(os.environ.get("WORLD_SIZE", 1)) > 1 and "MASTER_ADDR" in os.environ


def is_first() -> bool:
    return not is_one_of_several() or os.environ["RANK"] == "0"


def own_device(asked: str | None) -> str | None:
    import torch

    return f"cuda:{os.environ['LOCAL_RANK']}" if asked in (None, "cuda") and torch.cuda.is_available() else asked


def predict_together(predictor: "Predictor", entries: Iterable[Entry]) -> Iterator[list[Line]]:
    """Every process reads all the entries and gets all the lines. A bad entry stops all, after the lines before it."""
    from torch import distributed

    distributed.init_process_group("gloo")  # only lines travel, so the GPUs need not talk
    rank, size, stream = distributed.get_rank(), distributed.get_world_size(), iter(entries)
    try:
        while True:
            chunk: list[Entry] = []
            mine: list[Line | InputError] = []
            unreadable = None
            try:
                chunk.extend(islice(stream, READ_AHEAD * size))
            except InputError as error:
                unreadable = error
            try:
                for lines in predict_lines(predictor, chunk[rank::size]):
                    mine += lines
            except InputError as error:
                mine.append(error)
            shares: list[Any] = [None] * size
            distributed.all_gather_object(shares, mine)
            for place in range(len(chunk)):
                if isinstance(line := shares[place % size][place // size], InputError):
                    raise line
                yield [line]
            if unreadable:
                raise unreadable
            if not chunk:
                return
    finally:
        distributed.destroy_process_group()
