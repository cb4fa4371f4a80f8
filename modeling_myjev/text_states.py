"""For layouts that read each text alone. Most of a step's texts were in the last one, so their states are kept."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Mapping, Sequence

import torch
from torch import Tensor

from .configuration_myjev import MyJevConfig
from .tree import Tree, pack

LONGEST_KEPT = 192  # tokens, which are kept as the key


def body_inputs(texts: Sequence[Sequence[int]], window: int) -> dict[str, Tensor]:
    """Each text is the tokens of its span, with special tokens in each window."""
    tree = Tree()
    for text in texts:
        for start in range(0, len(text), window):
            tree.add(text[start : start + window])
    inputs = {name: torch.from_numpy(array) for name, array in pack([tree], causal=False).items()}
    lengths = torch.tensor(list(map(len, texts)))
    return inputs | {"option_tokens": lengths.cumsum(0) - lengths, "option_lengths": lengths}


class TextStates:
    """The least recently used go first. `weights` tells when the body has changed."""

    def __init__(self) -> None:
        self._kept: OrderedDict[tuple[int, ...], Tensor] = OrderedDict()
        self._source: object = None
        self._lock = threading.Lock()

    def __reduce__(self) -> tuple[type, tuple[()]]:
        return TextStates, ()

    def read(
        self,
        inputs: Mapping[str, Tensor],
        read: Callable[[Mapping[str, Tensor]], Tensor],
        config: MyJevConfig,
        weights: object,
    ) -> Tensor:
        ids, spans = (
            inputs["input_ids"][0].tolist(),
            (inputs[name].tolist() for name in ("option_tokens", "option_lengths")),
        )
        texts = [tuple(ids[start : start + length]) for start, length in zip(*spans, strict=True)]
        with self._lock:
            if (source := (weights, config.pooling, config.max_len, config.kept_texts)) != self._source:
                self._kept, self._source = OrderedDict(), source
            kept = self._kept
            states = {text: kept.pop(text) for text in texts if text in kept}
            kept.update(states)
        if missing := [text for text in dict.fromkeys(texts) if text not in states]:
            # Copies, as one row would keep its whole batch in memory.
            new = dict(zip(missing, map(torch.clone, read(body_inputs(missing, config.max_len))), strict=True))
            states |= new
            with self._lock:
                kept.update((text, state) for text, state in new.items() if len(text) <= LONGEST_KEPT)
                while len(kept) > max(config.kept_texts, 0):
                    kept.popitem(last=False)
        return torch.stack([states[text] for text in texts])
