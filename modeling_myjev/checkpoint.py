"""Reads the three kinds of checkpoint folder, ours, the published myjev one and NanoJev's, and writes ours."""

import copy
import json
import os
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from pickle import UnpicklingError
from typing import Any, Literal

import torch
from huggingface_hub import metadata_load
from safetensors import SafetensorError
from safetensors.torch import load_file
from torch import Tensor
from transformers import ProcessorMixin

from .backbone import is_plain, is_trained_part
from .checkpoint_hub import download, fetching, hub_options
from .configuration_myjev import MyJevConfig
from .errors import CheckpointError
from .pipeline_myjev import TASK, MyJevPipeline

AUTO_MAP = {
    "AutoConfig": "configuration_myjev.MyJevConfig",
    "AutoModel": "modeling_myjev.MyJevForChoiceScoring",
    "AutoProcessor": "processing_myjev.MyJevProcessor",
}
SMALL_FILES = ("*.json", "*.txt", "*.model", "*.jinja", "README.md")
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


def write_json(path: Path, content: Mapping[str, Any]) -> None:
    path.write_text(json.dumps(content, indent=2, sort_keys=True) + "\n")


def fetch(name: str | os.PathLike[str], options: Mapping[str, Any], weights: bool = False) -> Path:
    """The local folder of a checkpoint, with its small files or with its weights too."""
    subfolder = options.get("subfolder") or ""
    folder = Path(name).expanduser()
    if not folder.is_dir():
        patterns, needs = (SMALL_FILES + WEIGHT_FILES, "*.safetensors") if weights else (SMALL_FILES, "config.json")
        wanted = [f"{subfolder}/{pattern}".lstrip("/") for pattern in patterns]
        unwanted = None if subfolder else ["checkpoint-*", "last-checkpoint/*", "variants/*"]  # other models
        with fetching("the model", str(name)):
            hub = hub_options(options) | {"revision": options.get("revision"), "ignore_patterns": unwanted}
            folder = download(str(name), wanted, needs, **hub)
    return folder / subfolder


@dataclass
class Checkpoint:
    folder: Path
    config: MyJevConfig
    origin: Literal["ours", "published", "nanojev"]

    @classmethod
    def open(cls, name: str | os.PathLike[str], options: Mapping[str, Any]) -> "Checkpoint":
        """Reads the small files only, so that a wrong name fails before gigabytes are downloaded."""
        folder = fetch(name, options)
        settings = read_json(folder / "config.json") if (folder / "config.json").is_file() else {}
        if settings.get("model_type") == MyJevConfig.model_type:
            return cls(folder, MyJevConfig(**settings), "ours")
        if (
            not settings and (folder / "processor_config.json").is_file()
        ):  # up to 0.2.1, a processor that was saved alone
            return cls(folder, MyJevConfig(**read_json(folder / "processor_config.json")), "ours")
        if (folder / "backbone_config").is_dir():
            return cls(folder, _nanojev_config(folder, settings), "nanojev")
        if "model_type" not in settings and "base_model" in settings:
            return cls(folder, _published_config(folder, settings), "published")
        raise CheckpointError(
            f"{str(name)!r} is not a myjev checkpoint: it has no config.json of a kind that myjev reads. "
            "To start a new model on a backbone, call MyJevForChoiceScoring.from_base."
        )

    def fetch_weights(self, name: str | os.PathLike[str], options: Mapping[str, Any]) -> None:
        """From the commit that the small files came from, which is their folder's name."""
        commit = self.folder.parts[-1 - len(Path(options.get("subfolder") or "").parts) :][:1]
        fetch(name, {**options, "revision": "".join(commit)}, weights=True)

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

    def tensors(self) -> dict[str, Tensor]:
        """The stored tensors, under the names that they have in our model. They are mapped, not read."""
        if self.origin == "nanojev":
            with reading(self.folder / "best.safetensors") as path:
                tensors = load_file(path)
            return {re.sub(r"^head\.backbone\.", "body.", f"head.{name}"): tensor for name, tensor in tensors.items()}
        if self.origin == "ours":
            tensors, files, index = {}, {"model.safetensors"}, self.folder / "model.safetensors.index.json"
            if index.is_file() and not (self.folder / "model.safetensors").is_file():
                files = set(read_json(index)["weight_map"].values())
            for file in files:
                with reading(self.folder / file) as path:
                    tensors |= load_file(path)
            return tensors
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
        license=_card_licence(folder) or "other",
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
        license=_card_licence(folder) or "cc-by-nc-sa-4.0",  # that of the one checkpoint known of this kind
    )


def save_checkpoint(
    model: Any,
    save: Callable[..., None],
    folder: str | os.PathLike[str],
    merged: bool,
    is_main_process: bool = True,
    **options: Any,
) -> None:
    """Writes a folder that loads through the Auto classes and `pipeline` where this package is not installed."""
    model.refuse_if_int8("saved")
    if (merged or not model.body_is_base) and not is_plain(model.body):
        raise CheckpointError("A body that is quantised or offloaded cannot be saved. Load the model without that.")
    Path(folder).mkdir(parents=True, exist_ok=True)  # raises for a file, where transformers would only log
    config = copy.deepcopy(model.config)
    config.auto_map = dict(AUTO_MAP)
    config.custom_pipelines = {TASK: {"impl": f"pipeline_myjev.{MyJevPipeline.__name__}", "pt": ["AutoModel"]}}
    config.stores_body = merged or not model.body_is_base
    if is_main_process:
        if model._processor is not None or config.base_model is not None:
            ProcessorMixin.save_pretrained(model.processor, folder)  # config.json follows, with the weights
        Path(folder, TRAINED_ON).write_text("".join(f"{fingerprint}\n" for fingerprint in sorted(model.trained_on)))

    tensors = options.pop("state_dict", None) or model.state_dict()
    if merged:
        config.lora_r, tensors = 0, _merged_tensors(model)
    elif not config.stores_body:
        tensors = {name: tensor for name, tensor in tensors.items() if is_trained_part(name)}
    # transformers would look for offloaded weights to save, and there are none among these.
    live_config, model.config, places = model.config, config, vars(model).pop("hf_device_map", None)
    try:
        save(folder, is_main_process, state_dict=tensors, **options | {"save_original_format": False})
    finally:
        model.config = live_config
        if places:
            model.hf_device_map = places


def _merged_tensors(model: Any) -> dict[str, Tensor]:
    model.merge_all()
    stored = {name: weight.detach() for name, weight in model.named_parameters()}
    persistent_buffers = model.body.state_dict(prefix="body.")
    return {
        name.replace(".base_layer", ""): tensor
        for name, tensor in (stored | persistent_buffers).items()
        if ".lora_" not in name
    }


def save_for_others(model: Any, folder: Path, merged: bool) -> None:
    """With no local path. Others cannot fetch a base that is a local folder, so such a model is saved merged."""
    local_base = os.path.isabs(model.config.base_model or "")
    model.save_pretrained(folder, merged=merged or local_base)
    config = read_json(folder / "config.json")
    config["body_config"].pop("_name_or_path", None)
    if local_base:
        config["base_model"] = None
    if not config["stores_body"]:
        del config["dtype"]  # users then get the base's own, not this machine's
    write_json(folder / "config.json", config)
