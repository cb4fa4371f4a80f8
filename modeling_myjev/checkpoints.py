"""Finds a checkpoint and reads its config and trained tensors, in our layout, the published myjev one or NanoJev's."""

import json
import os
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from pickle import UnpicklingError
from typing import Any, Literal

import torch
from huggingface_hub import metadata_load, snapshot_download
from safetensors import SafetensorError
from safetensors.torch import load_file
from torch import Tensor

from .configuration_myjev import MyJevConfig
from .credits import NON_COMMERCIAL, OTHER
from .errors import CheckpointError

HUB_OPTIONS = ("cache_dir", "force_download", "local_files_only", "token")
TOKENIZER_FILES = ("*.json", "*.txt", "*.model", "*.jinja", "README.md")
WEIGHT_FILES = ("*.safetensors", "head.pt")
TRAINED_ON = "trained_on.txt"
# PEFT settings that change what an adapter computes, and that we do not apply.
UNSUPPORTED_LORA = (
    "use_dora",
    "use_rslora",
    "rank_pattern",
    "alpha_pattern",
    "layer_replication",
    "alora_invocation_tokens",
)


def hub_options(options: Mapping[str, Any]) -> dict[str, Any]:
    return {name: options[name] for name in HUB_OPTIONS if options.get(name) is not None}


@contextmanager
def fetching(role: str, name: str) -> Iterator[None]:
    """Turns the many ways in which a download fails into one error that says what to do."""
    try:
        yield
    except CheckpointError:
        raise
    except (OSError, ValueError) as error:
        cause = str(error).strip().partition("\n")[0]
        raise CheckpointError(
            f"Cannot load {role} {name!r}. Give a folder that exists or a Hub id. For a Hub id, check the spelling "
            f"and the connection, run `hf auth login` if it is private, or copy it here with `hf download`. ({cause})"
        ) from error


@contextmanager
def reading(path: Path) -> Iterator[Path]:
    if not path.is_file():
        raise CheckpointError(f"{path} is missing. Download the checkpoint again.")
    try:
        yield path
    except (ValueError, SafetensorError, UnpicklingError, RuntimeError, EOFError) as error:
        raise CheckpointError(f"{path} is damaged, or is not what its name says: {error}") from error


def read_json(path: Path) -> dict[str, Any]:
    with reading(path):
        content = json.loads(path.read_bytes())
        if not isinstance(content, dict):
            raise ValueError("expected a JSON object")
    return content


def fetch(name: str | os.PathLike[str], patterns: tuple[str, ...], options: Mapping[str, Any]) -> Path:
    """The local folder of a checkpoint. From the Hub, only the files that match are downloaded."""
    subfolder = options.get("subfolder") or ""
    folder = Path(name).expanduser()
    if not folder.is_dir():
        wanted = [f"{subfolder}/{pattern}".lstrip("/") for pattern in patterns]
        unwanted = ["checkpoint-*", "last-checkpoint/*", "variants/*"] if not subfolder else None  # other models
        with fetching("the model", str(name)):
            revision, hub = options.get("revision"), hub_options(options)
            folder = Path(
                snapshot_download(str(name), revision=revision, allow_patterns=wanted, ignore_patterns=unwanted, **hub)
            )
    return folder / subfolder


@dataclass
class Checkpoint:
    folder: Path
    config: MyJevConfig
    origin: Literal["ours", "published", "nanojev"]

    @classmethod
    def open(cls, name: str | os.PathLike[str], options: Mapping[str, Any]) -> "Checkpoint":
        """Reads the small files only, so that a wrong name fails before gigabytes are downloaded."""
        folder = fetch(name, TOKENIZER_FILES, options)
        settings = read_json(folder / "config.json") if (folder / "config.json").is_file() else {}
        if settings.get("model_type") == MyJevConfig.model_type:
            return cls(folder, MyJevConfig(**settings), "ours")
        if (folder / "backbone_config").is_dir():
            return cls(folder, _nanojev_config(folder, settings), "nanojev")
        if "model_type" not in settings and "base_model" in settings:
            return cls(folder, _published_config(folder, settings), "published")
        raise CheckpointError(
            f"{str(name)!r} is not a myjev checkpoint: it has no config.json of a layout that myjev reads. "
            "To start a new model on a backbone, call MyJevForChoiceScoring.from_base."
        )

    def trained_on(self) -> set[str]:
        """Fingerprints of the requests that the model was trained on, as far as they are known."""
        path = self.folder / TRAINED_ON
        return set(path.read_text().split()) if path.is_file() else set()

    def locate_base(self, base: str) -> str:
        """A relative path may start at the checkpoint, beside it, or in the working directory."""
        if base.startswith("."):
            for start in (self.folder, self.folder.resolve().parent):
                if (start / base).is_dir():
                    return str((start / base).resolve())
        return base

    def trained_tensors(self) -> dict[str, Tensor]:
        """The stored tensors, under the names that they have in our model."""
        if self.origin == "nanojev":
            with reading(self.folder / "best.safetensors") as path:
                tensors = load_file(path)
            return {re.sub(r"^head\.backbone\.", "body.", f"head.{name}"): tensor for name, tensor in tensors.items()}
        if self.origin == "ours":
            with reading(self.folder / "model.safetensors") as path:
                return load_file(path)
        with reading(self.folder / "adapter" / "adapter_model.safetensors") as path:
            adapter = load_file(path)
        with reading(self.folder / "head.pt") as path:
            head = torch.load(path, map_location="cpu", weights_only=True)
        tensors = {f"head.{name}": tensor for name, tensor in head.items()}
        for name, tensor in adapter.items():
            module, _, leaf = name.removeprefix("base_model.model.").rpartition(".")
            tensors[f"body.{module}.default.{leaf}"] = tensor
        return tensors


def _card_licence(folder: Path) -> str | None:
    with suppress(Exception):  # a card is prose that people edit, and no reason to refuse a model
        return str((metadata_load(folder / "README.md") or {})["license"])
    return None


def _nanojev_config(folder: Path, settings: dict[str, Any]) -> MyJevConfig:
    body, kinds = read_json(folder / "backbone_config" / "config.json"), ["choice", "noul", "score"]
    heads = {"attention": "set", "none": "scalar"}
    if settings.get("set_head") not in heads:
        raise CheckpointError(f"set_head in {folder} is {settings.get('set_head')!r}; expected 'attention' or 'none'.")
    return MyJevConfig(
        body_config=body,
        stores_body=True,
        layout="paths",
        max_len=settings.get("max_length", 512),
        max_tokens=min(MyJevConfig.max_tokens, body["max_position_embeddings"]),
        head=heads[settings["set_head"]],
        head_dim=128,
        lora_r=0,
        brier=0.0,
        temperatures=dict.fromkeys(kinds, settings.get("temperature", 1.0)),
        trained_kinds=kinds,
        license=_card_licence(folder) or OTHER,
    )


def _published_config(folder: Path, settings: dict[str, Any]) -> MyJevConfig:
    lora = read_json(folder / "adapter" / "adapter_config.json")
    if unsupported := [name for name in UNSUPPORTED_LORA if lora.get(name)]:
        raise CheckpointError(f"The adapter in {folder} uses {', '.join(unsupported)}; myjev reads plain LoRA only.")
    # The other keys record the training run, local paths included, and must not travel on.
    kept = {
        name: settings[name]
        for name in ("base_model", "marker", "max_len", "head_dim", "temperatures")
        if name in settings
    }
    return MyJevConfig(
        **kept,
        include_rules=settings.get("include_rules", True),
        lora_r=lora["r"],
        lora_alpha=lora["lora_alpha"],
        lora_dropout=lora["lora_dropout"],
        lora_targets=lora["target_modules"],
        trained_kinds=["operation", "target"],
        license=_card_licence(folder) or NON_COMMERCIAL,  # that of the one checkpoint known in this layout
    )
