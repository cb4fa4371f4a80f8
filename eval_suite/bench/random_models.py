"""Checkpoints with random weights, which take as long as trained ones."""

from pathlib import Path
from typing import Any

import torch
from tokenizers import ByteLevelBPETokenizer
from transformers import AutoModel, PreTrainedTokenizerFast, Qwen3Config

from modeling_myjev import MyJevForChoiceScoring
from myjev.eval_suite.bench.workloads import WORDS
from myjev.pages.requests import DESCRIPTIONS, ROLES

SHAPE_4B = "qwen3-4b-shape"
QWEN3_4B = {
    "vocab_size": 151936,
    "hidden_size": 2560,
    "intermediate_size": 9728,
    "num_hidden_layers": 36,
    "num_attention_heads": 32,
    "num_key_value_heads": 8,
    "head_dim": 128,
    "max_position_embeddings": 32768,
}
DRAWN = 999_983  # a prime, so that rows differ
PROMPT_WORDS = "Goal Recent actions Page URL Title text Elements Question Options operation value current"


def random_model(base: str, dtype: str | None = None, **config: Any) -> MyJevForChoiceScoring:
    """What would start at zero is random, so that two ways of running it have something to disagree on."""
    torch.manual_seed(0)
    model = MyJevForChoiceScoring.from_base(base, dtype=dtype, **config)
    for weight in model.parameters():
        if weight.requires_grad and not weight.any():
            torch.nn.init.normal_(weight, std=0.02)
    return model


def small_tokenizer() -> PreTrainedTokenizerFast:
    """It has a token for each word of the generated requests, as Qwen's does, and needs no download."""
    words = [*WORDS, *map(str.capitalize, WORDS), *ROLES, *PROMPT_WORDS.split(), *DESCRIPTIONS]
    backend = ByteLevelBPETokenizer()
    texts = [*words, " ".join(words), *DESCRIPTIONS.values(), "→"]
    backend.train_from_iterator(texts, 4000, 1, show_progress=False, special_tokens=["<|box_end|>"])
    return PreTrainedTokenizerFast(tokenizer_object=backend._tokenizer)


def _save_4b_shape(folder: str) -> None:
    """Drawing four billion numbers takes minutes on a CPU, so every matrix is a piece of the same draw."""
    with torch.device("meta"):
        body = AutoModel.from_config(Qwen3Config(**QWEN3_4B), dtype=torch.bfloat16)
    drawn = (0.02 * torch.randn(DRAWN)).bfloat16().repeat(max(map(torch.numel, body.parameters())) // DRAWN + 2)
    tensors = {
        name: drawn[place : place + each.numel()].view(each.shape) if each.dim() == 2 else drawn.new_ones(each.shape)
        for place, (name, each) in enumerate(body.state_dict().items())
    }
    body.load_state_dict({name: each.clone() for name, each in tensors.items()}, assign=True)
    body.save_pretrained(folder)


def save_random_checkpoint(base: str, folder: Path) -> None:
    if base == SHAPE_4B:
        base = str(folder.with_name("base"))
        torch.manual_seed(0)
        _save_4b_shape(base)
        small_tokenizer().save_pretrained(base)
    random_model(base).save_pretrained(folder)
