"""llama.cpp as a peer: its own `llama-bench` reads as many tokens through a body of the same shape.

It reads them as one plain sequence and scores nothing. Its weights are random bytes, which take as long as any.
"""

import json
import shutil
import subprocess
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import numpy as np
from gguf import GGML_QUANT_SIZES, GGMLQuantizationType, GGUFWriter
from transformers import AutoConfig

from modeling_myjev.checkpoint import Checkpoint
from myjev.data.files import InputError

FORMATS = ("Q4_0", "Q4_K", "Q8_0", "BF16")
ARCHITECTURES = ("llama", "qwen3")
VOCABULARY = 256  # looking a token up costs nothing, and myjev has no output layer to match


def find_program(given: str) -> str:
    if not (program := shutil.which(str(Path(given).expanduser()))):
        raise InputError(
            f"--llama-cpp {given} is not a program. Build llama.cpp, and give the path of its llama-bench."
        )
    return program


def body_shape(checkpoint: Checkpoint) -> Any:
    if described := checkpoint.config.body_config:
        shape = AutoConfig.for_model(**described)
    else:
        shape = AutoConfig.from_pretrained(
            checkpoint.locate_base(str(checkpoint.config.base_model)), trust_remote_code=False
        )
    if shape.model_type not in ARCHITECTURES:
        raise InputError("--llama-cpp needs a Llama or Qwen3 body, such as that of --base qwen3-4b-shape.")
    return shape


def _tensors(shape: Any) -> Iterator[tuple[str, tuple[int, ...]]]:
    width, inner, head = shape.hidden_size, shape.intermediate_size, shape.head_dim
    queries, keys = head * shape.num_attention_heads, head * shape.num_key_value_heads
    layer: dict[str, tuple[int, ...]] = {"attn_norm": (width,), "ffn_norm": (width,)}
    layer |= {"attn_q": (queries, width), "attn_k": (keys, width), "attn_v": (keys, width)}
    layer |= {"attn_output": (width, queries), "ffn_gate": (inner, width), "ffn_up": (inner, width)}
    layer |= {"ffn_down": (width, inner)}
    if shape.model_type == "qwen3":
        layer |= {"attn_q_norm": (head,), "attn_k_norm": (head,)}
    yield from (("token_embd", (VOCABULARY, width)), ("output_norm", (width,)))
    for number in range(shape.num_hidden_layers):
        yield from ((f"blk.{number}.{name}", size) for name, size in layer.items())


def write_model(path: Path, shape: Any, kind: GGMLQuantizationType) -> None:
    writer, rng = GGUFWriter(path, shape.model_type), np.random.default_rng(0)
    writer.add_tokenizer_model("none")
    writer.add_vocab_size(VOCABULARY)
    writer.add_context_length(shape.max_position_embeddings)
    writer.add_embedding_length(shape.hidden_size)
    writer.add_feed_forward_length(shape.intermediate_size)
    writer.add_block_count(shape.num_hidden_layers)
    writer.add_head_count(shape.num_attention_heads)
    writer.add_head_count_kv(shape.num_key_value_heads)
    writer.add_key_length(shape.head_dim)
    writer.add_value_length(shape.head_dim)
    writer.add_layer_norm_rms_eps(shape.rms_norm_eps)
    # Bytes that are small but normal as a block's scale or a bf16 weight: a denormal would be slow.
    lowest = 0x36 if kind.name == "BF16" else 0x04
    (block, size), matrices = GGML_QUANT_SIZES[kind], dict[tuple[int, ...], Any]()
    for name, own in _tensors(shape):
        if len(own) == 1:
            writer.add_tensor(f"{name}.weight", np.ones(own, np.float32))
            continue
        if own not in matrices:
            matrices[own] = rng.integers(lowest, lowest + 3, (own[0], own[1] // block * size), np.uint8)
        writer.add_tensor(f"{name}.weight", matrices[own], raw_dtype=kind)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def formats_for(shape: Any) -> list[str]:
    """Those whose blocks divide every matrix's rows."""
    widths = {size[1] for _, size in _tensors(shape) if len(size) == 2}
    blocks = {name: GGML_QUANT_SIZES[GGMLQuantizationType[name]][0] for name in FORMATS}
    return [name for name, block in blocks.items() if not any(width % block for width in widths)]


def time_format(
    program: str, shape: Any, name: str, tokens: Mapping[str, int], threads: int, on_gpu: bool, folder: Path
) -> dict[str, float]:
    """Seconds for each count of tokens. A short run comes first, which reads the weights in."""
    write_model(path := folder / "peer.gguf", shape, GGMLQuantizationType[name])
    counts = ",".join(map(str, dict.fromkeys([8, *tokens.values()])))
    options = {"-m": path.name, "-p": counts, "-n": 0, "-t": threads, "-fa": 1, "-ngl": 999 * on_gpu, "-o": "json"}
    runs = ["-r", "5"] if on_gpu else ["-r", "1", "--no-warmup"]
    command = [str(Path(program).absolute()), *runs, *(str(part) for pair in options.items() for part in pair)]
    done = subprocess.run(command, cwd=folder, capture_output=True, errors="replace")
    path.unlink()
    if done.returncode:
        raise InputError(f"{program} failed on {name}: {done.stderr.strip()[-400:]}")
    seconds = {run["n_prompt"]: run["avg_ns"] / 1e9 for run in json.loads(done.stdout)}
    return {work: seconds[count] for work, count in tokens.items()}
