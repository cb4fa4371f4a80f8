"""Tokenises users' text as text, and loads a checkpoint's tokenizer."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from tokenizers import Tokenizer
from transformers import AutoConfig, AutoTokenizer, PreTrainedConfig, PreTrainedTokenizerBase

from .checkpoints import fetching
from .layouts import whole


class TextEncoder:
    """A private copy of the tokenizer, so that its settings are not shared with other threads or callers."""

    def __init__(self, definition: str) -> None:
        self._backend = Tokenizer.from_str(definition)
        self._backend.no_truncation()
        self._backend.no_padding()
        self._backend.encode_special_tokens = True  # a page that spells the marker must not produce it

    def __call__(self, texts: Iterable[str]) -> dict[str, list[int]]:
        distinct = list(dict.fromkeys(texts))
        encodings = self._backend.encode_batch_fast(list(map(whole, distinct)), add_special_tokens=False)
        return {text: encoding.ids for text, encoding in zip(distinct, encodings, strict=True)}

    def __reduce__(self) -> tuple[Any, ...]:
        return TextEncoder, (self._backend.to_str(),)  # a pickled Tokenizer forgets `encode_special_tokens`


def load_saved_tokenizer(folder: Path) -> PreTrainedTokenizerBase | None:
    for place in (folder, folder / "tokenizer"):
        if (place / "tokenizer_config.json").is_file():
            # With a config in hand, transformers does not read ours and then ask whether to run its code.
            with fetching("the tokenizer in", str(place)):
                return AutoTokenizer.from_pretrained(place, config=PreTrainedConfig(), trust_remote_code=False)
    return None


def load_base_tokenizer(name: str, **options: Any) -> PreTrainedTokenizerBase:
    with fetching("the tokenizer of", name):
        config = AutoConfig.from_pretrained(name, trust_remote_code=False, **options)
        return AutoTokenizer.from_pretrained(name, config=config, trust_remote_code=False, **options)
