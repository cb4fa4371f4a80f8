"""The method of the 4B's published code: PEFT layers unmerged, and SDPA with a dense mask for each request.

It runs in bf16 on a GPU and in fp32 on a CPU. It borrows our tokenising and packing, which only helps it.
"""

from collections.abc import Mapping, Sequence
from typing import Any

import torch
from torch import Tensor
from torch.nn.functional import linear, scaled_dot_product_attention
from torch.nn.utils.rnn import pad_sequence
from torch.overrides import TorchFunctionMode

from modeling_myjev import MyJevForChoiceScoring
from modeling_myjev.backbone import position_offset, states_at_options
from modeling_myjev.processing_myjev import split_logits
from modeling_myjev.schema import Answers

MICRO_BATCH = 4
Inputs = Mapping[str, Tensor]


class WideProducts(TorchFunctionMode):
    """Sums in fp32 and rounds the result, as hardware with bf16 does. torch's own emulation is many times slower."""

    def __torch_function__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        def wide(value: Any) -> Any:
            return value.float() if isinstance(value, Tensor) and value.dtype == torch.bfloat16 else value

        if func not in (linear, scaled_dot_product_attention):
            return func(*args, **kwargs or {})
        return func(*map(wide, args), **{name: wide(each) for name, each in (kwargs or {}).items()}).to(args[0].dtype)


class Baseline:
    def __init__(self, checkpoint: str, device: torch.device, dtype: torch.dtype | None = None) -> None:
        dtype = dtype or (torch.bfloat16 if device.type == "cuda" else torch.float32)
        self.model = MyJevForChoiceScoring.from_pretrained(checkpoint, dtype=dtype, device_map=str(device))
        self.model.body.set_attn_implementation("sdpa")

    def _run(self, batch: Sequence[Inputs]) -> list[Any]:
        """Each request is one row, padded to the longest."""
        body = self.model.body

        def padded(name: str) -> Tensor:
            return pad_sequence([inputs[name][0] for inputs in batch], batch_first=True).to(body.device)

        queries = torch.arange(max(inputs["input_ids"].shape[1] for inputs in batch), device=body.device)[:, None]
        unseen = (queries < padded("first")[:, None]) | (queries >= padded("reach")[:, None])
        mask = torch.zeros_like(unseen, dtype=body.dtype).masked_fill(unseen, torch.finfo(body.dtype).min)[:, None]
        types = {"token_type_ids": padded("token_type_ids")} if getattr(body.config, "type_vocab_size", 0) > 1 else {}
        positions = padded("position_ids") + position_offset(body)
        hidden = body(padded("input_ids"), mask, position_ids=positions, use_cache=False, **types).last_hidden_state
        return [
            self.model(
                **inputs,
                option_states=states_at_options(
                    states[: inputs["input_ids"].shape[1]], inputs, self.model.config.pooling
                ),
            )
            for states, inputs in zip(hidden, batch, strict=True)
        ]

    @torch.inference_mode()
    def answer(self, request: Any) -> Answers:
        encoded = self.model.processor.encode([request])
        [output] = self._run([self.model.processor.collate(encoded)])
        return self.model.read_answers(encoded, split_logits(encoded, output.logits))[0]

    def start_training(self) -> None:
        self.model.train()
        self.model.body.gradient_checkpointing_enable({"use_reentrant": False})
        self.optimizer = torch.optim.AdamW([weight for weight in self.model.parameters() if weight.requires_grad], 2e-4)

    def training_step(self, records: Sequence[Any]) -> None:
        model = self.model
        for start in range(0, len(records), MICRO_BATCH):
            batch = [
                model.processor([each["request"]], [each["gold"]]) for each in records[start : start + MICRO_BATCH]
            ]
            with torch.autocast(model.device.type, torch.bfloat16, enabled=model.dtype == torch.bfloat16):
                loss = torch.stack([output.loss for output in self._run(batch)]).sum() / len(records)
            loss.backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        self.optimizer.step()
        self.optimizer.zero_grad()
