"""Uploads a list of files as one commit that deletes nothing of the owner's."""

import hashlib
import re
import tempfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import torch
from huggingface_hub import (
    CommitOperationAdd,
    CommitOperationDelete,
    HfApi,
    RepoCard,
    RepoUrl,
    SpaceHardware,
    get_token,
)
from huggingface_hub.errors import HfHubHTTPError
from huggingface_hub.utils import validate_repo_id
from safetensors import safe_open

from modeling_myjev import MyJevForChoiceScoring, ReleaseError
from myjev.data.secrets import find_keys
from myjev.hub_release.card import MARK
from myjev.hub_release.model_folder import build_release

Files = Mapping[str, Path]
MODEL_SUFFIXES = (".json", ".py", ".safetensors", ".md", ".svg", ".txt", ".jinja", ".model")
# Files of code that earlier releases had. Nothing imports them now, and a push only empties them.
RETIRED_CODE = (
    *("answers", "bodies", "checkpoints", "compiled", "credits", "cuda_graphs", "feed_forward", "head_links", "heads"),
    *("hub_card", "hub_folder", "hub_push", "inference", "loading", "losses", "matching", "merging", "overlap"),
    *("page_text", "records", "rounding", "saving", "sheets", "step_rows", "step_sheet", "tokenizing", "trees"),
)
RETIRED_NOTE = b"# No longer used: this file can be deleted.\n"
# Up to 0.4.0, releases had a handler that cannot start on Inference Endpoints. An emptied one would still be loaded.
HANDLER, HANDLER_SHA256 = "handler.py", "4d43dfd032e1f3c3b076452be4cc7d0075c20e63400f4b13485dd69ee97e5885"
UNPAID_SPACE = (
    "The Hub wants a paid plan for this Space. A personal account hosts two ZeroGPU Spaces for free, once its email is "
    "verified and it is 30 days old. Other Gradio Spaces need PRO, or Team for an organisation. Delete a ZeroGPU "
    "Space, push to one that you have, or run `myjev demo` on your own machine."
)
UNPAID_STORAGE = "The Hub wants payment for this push. Check the account's storage and billing settings."
_ABSOLUTE_PATH = re.compile(r'": "(?:/[^/"]+/|[A-Za-z]:\\\\)')


@dataclass
class Destination:
    repo_id: str
    repo_type: str = "model"
    private: bool = True
    token: str | bool | None = None
    revision: str | None = None
    create_pr: bool = False
    tag: str | None = None
    commit_message: str | None = None
    commit_description: str | None = None

    def check(self, needs_token: bool = True) -> None:
        """What can be known without the network."""
        try:
            validate_repo_id(self.repo_id)
        except ValueError as error:
            raise ReleaseError(str(error)) from None
        if self.tag and self.create_pr:
            raise ReleaseError("A pull request cannot be tagged. Tag it once it is merged.")
        if needs_token and not (isinstance(self.token, str) or get_token()):
            raise ReleaseError(
                "Pushing needs a Hugging Face token with write access. Run `hf auth login`, or set HF_TOKEN."
            )


def model_files(folder: Path) -> dict[str, Path]:
    """Top-level files of known kinds only, which leaves out a run's checkpoints and optimiser state."""
    files = {file.name: file for file in sorted(folder.iterdir()) if file.is_file() and file.suffix in MODEL_SUFFIXES}
    if HANDLER in files and _is_retired_handler(files[HANDLER]):
        del files[HANDLER]
    for name, file in files.items():
        if name.endswith(("config.json", ".md")):
            text = file.read_text(encoding="utf-8")
            if find_keys(text) or _ABSOLUTE_PATH.search(text):
                raise ReleaseError(f"{file} holds what looks like a token or a local path. Remove it first.")
    return files


def _is_retired_handler(file: Path) -> bool:
    return hashlib.sha256(file.read_bytes().replace(b"\r\n", b"\n")).hexdigest() == HANDLER_SHA256


@contextmanager
def _explaining(to: Destination) -> Iterator[None]:
    try:
        yield
    except ReleaseError:
        raise
    except Exception as error:  # the HTTP library behind the Hub client, and so its errors, differ between releases
        status = error.response.status_code if isinstance(error, HfHubHTTPError) else None
        causes = {
            401: "The Hub did not accept your token. Run `hf auth login`.",
            402: UNPAID_SPACE if to.repo_type == "space" else UNPAID_STORAGE,
            403: f"Your token has no write access to {to.repo_id}. Use one that has, or open a pull request.",
            None: f"The push to {to.repo_id} was cut off. Check the connection and push again.",
        }
        detail = (getattr(error, "server_message", None) or str(error)).strip().partition("\n")[0]
        raise ReleaseError(f"{causes.get(status, f'The Hub refused the push to {to.repo_id}.')} ({detail})") from error


def _create_repo(api: HfApi, to: Destination, files: Files) -> RepoUrl:
    """A Space that is made for ZeroGPU asks for it first: it is the only hardware that a free account can have."""
    create = partial(api.create_repo, to.repo_id, repo_type=to.repo_type, private=to.private, exist_ok=True)
    if to.repo_type != "space":
        return create()
    sdk, requirements = RepoCard.load(files["README.md"]).data.get("sdk"), files.get("requirements.txt")
    if requirements and "spaces" in requirements.read_text(encoding="utf-8-sig").split():
        try:
            return create(space_sdk=sdk, space_hardware=SpaceHardware.ZERO_A10G)
        except HfHubHTTPError as error:
            if error.response.status_code not in (400, 402, 403):  # a paid account with none left still has a CPU
                raise
    return create(space_sdk=sdk)


def open_repo(to: Destination, files: Files | None = None) -> tuple[HfApi, list[str]]:
    """Creates the repository if need be, and lists its files. One that exists keeps its visibility and hardware."""
    to.check()
    api = HfApi(token=to.token)
    with _explaining(to):
        to.repo_id = _create_repo(api, to, files or {}).repo_id
        if to.revision and not to.revision.startswith("refs/") and not to.create_pr:
            api.create_branch(to.repo_id, branch=to.revision, repo_type=to.repo_type, exist_ok=True)
        if to.tag and to.tag in [tag.name for tag in api.list_repo_refs(to.repo_id, repo_type=to.repo_type).tags]:
            raise ReleaseError(f"{to.repo_id} already has the tag {to.tag!r}.")
        return api, api.list_repo_files(to.repo_id, repo_type=to.repo_type, revision=to.revision)


def push_files(files: Files, to: Destination) -> Any:
    api, existing = open_repo(to, files)

    def download(name: str) -> Path:
        return Path(api.hf_hub_download(to.repo_id, name, revision=to.revision))

    with _explaining(to):
        operations: list[CommitOperationAdd | CommitOperationDelete] = []
        if to.repo_type == "model":
            files = _beside(files, existing, download)
            if HANDLER in existing and HANDLER not in files and _is_retired_handler(download(HANDLER)):
                operations.append(CommitOperationDelete(HANDLER))
        operations += [CommitOperationAdd(*each) for each in (_retired(existing, files) | {**files}).items()]
        # Not upload_folder, which may split a folder over several commits.
        commit = api.create_commit(
            to.repo_id,
            operations,
            repo_type=to.repo_type,
            revision=to.revision,
            create_pr=to.create_pr,
            commit_message=to.commit_message or "Release with myjev",
            commit_description=to.commit_description,
        )
        if to.tag:
            api.create_tag(to.repo_id, tag=to.tag, revision=commit.oid, repo_type=to.repo_type)
    return commit


def _retired(existing: list[str], files: Files) -> dict[str, Any]:
    """Empties old code where new code is pushed, so that a visitor need not read it. A file of the owner's stays."""
    folders = [name.removesuffix("modeling_myjev.py") for name in files if name.endswith("modeling_myjev.py")]
    old = [f"{folder}{name}.py" for folder in folders if f"{folder}hub_push.py" in existing for name in RETIRED_CODE]
    return dict.fromkeys(set(old).intersection(existing), RETIRED_NOTE)


def _beside(files: Files, existing: list[str], download: Callable[[str], Path]) -> Files:
    """Keeps what the repository already offers intact: a card that someone wrote, and a published checkpoint."""
    if "head.pt" in existing and "model.safetensors" in files:
        with safe_open(files["model.safetensors"], "pt") as ours:
            names = set(ours.keys())
            for name, tensor in torch.load(download("head.pt"), map_location="cpu", weights_only=True).items():
                if f"head.{name}" not in names or not torch.equal(ours.get_tensor(f"head.{name}"), tensor):
                    raise ReleaseError(
                        "That repository holds another model, in the published form, which this config would break."
                    )
    if "README.md" in existing and "README.md" in files:
        written = RepoCard(download("README.md").read_text(encoding="utf-8"), ignore_metadata_errors=True).text
        if written.strip() and MARK not in written:
            return {"MYJEV_CARD.md" if name == "README.md" else name: path for name, path in files.items()}
    return files


def push_model(model: Any, repo_id: str, merged: bool, private: bool | None = None, **options: Any) -> Any:
    """Behind `model.push_to_hub`, which finds this module by its entry point."""
    to = Destination(repo_id, private=private is not False, **options)
    open_repo(to)  # a token without access fails before the build, and a bare name gets its owner
    with tempfile.TemporaryDirectory() as folder:
        build_release(lambda: model, Path(folder), to.repo_id, merged)
        return push_files(model_files(Path(folder)), to)


def load_model(source: str | Path, options: Mapping[str, Any]) -> MyJevForChoiceScoring:
    """For `processor.push_to_hub`, where the processor was loaded alone."""
    return MyJevForChoiceScoring.from_pretrained(source, **options)
