"""Uploads a list of files as one commit that deletes nothing."""

import re
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
from huggingface_hub import CommitOperationAdd, HfApi, RepoCard, get_token
from huggingface_hub.errors import HfHubHTTPError
from huggingface_hub.utils import validate_repo_id
from safetensors import safe_open

from modeling_myjev import MyJevForChoiceScoring, ReleaseError
from myjev.data.secrets import find_keys
from myjev.hub_release.card import MARK
from myjev.hub_release.model_folder import build_release

Files = Mapping[str, Path]
MODEL_SUFFIXES = (".json", ".py", ".safetensors", ".md", ".svg", ".txt", ".jinja", ".model")
# Files of code that earlier releases had. Nothing imports them now, but a push deletes nothing.
RETIRED_CODE = (
    *("answers", "bodies", "checkpoints", "compiled", "credits", "cuda_graphs", "feed_forward", "head_links", "heads"),
    *("hub_card", "hub_folder", "hub_push", "inference", "loading", "losses", "matching", "merging", "overlap"),
    *("page_text", "records", "rounding", "saving", "sheets", "step_rows", "step_sheet", "tokenizing", "trees"),
)
RETIRED_NOTE = b"# No longer used: this file can be deleted.\n"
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
    for name, file in files.items():
        if name.endswith(("config.json", ".md")):
            text = file.read_text(encoding="utf-8")
            if find_keys(text) or _ABSOLUTE_PATH.search(text):
                raise ReleaseError(f"{file} holds what looks like a token or a local path. Remove it first.")
    return files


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
            403: f"Your token has no write access to {to.repo_id}. Use one that has, or open a pull request.",
            None: f"The push to {to.repo_id} was cut off. Check the connection and push again.",
        }
        detail = str(error).strip().partition("\n")[0]
        raise ReleaseError(f"{causes.get(status, f'The Hub refused the push to {to.repo_id}.')} ({detail})") from error


def open_repo(to: Destination, space_sdk: str | None = None) -> tuple[HfApi, list[str]]:
    """Creates the repository if need be, and lists its files. One that exists keeps its visibility."""
    to.check()
    api = HfApi(token=to.token)
    with _explaining(to):
        created = api.create_repo(
            to.repo_id, repo_type=to.repo_type, private=to.private, exist_ok=True, space_sdk=space_sdk
        )
        to.repo_id = created.repo_id
        if to.revision and not to.revision.startswith("refs/") and not to.create_pr:
            api.create_branch(to.repo_id, branch=to.revision, repo_type=to.repo_type, exist_ok=True)
        if to.tag and to.tag in [tag.name for tag in api.list_repo_refs(to.repo_id, repo_type=to.repo_type).tags]:
            raise ReleaseError(f"{to.repo_id} already has the tag {to.tag!r}.")
        return api, api.list_repo_files(to.repo_id, repo_type=to.repo_type, revision=to.revision)


def push_files(files: Files, to: Destination, space_sdk: str | None = None) -> Any:
    api, existing = open_repo(to, space_sdk)
    with _explaining(to):
        if to.repo_type == "model":
            files = _beside(
                files, existing, lambda name: Path(api.hf_hub_download(to.repo_id, name, revision=to.revision))
            )
        # Not upload_folder, which may split a folder over several commits.
        commit = api.create_commit(
            to.repo_id,
            [CommitOperationAdd(name, content) for name, content in (_retired(existing, files) | {**files}).items()],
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


def _beside(files: Files, existing: list[str], download: Any) -> Files:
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
        build_release(model, Path(folder), to.repo_id, merged)
        return push_files(model_files(Path(folder)), to)


def load_model(source: str | Path, options: Mapping[str, Any]) -> MyJevForChoiceScoring:
    """For `processor.push_to_hub`, where the processor was loaded alone."""
    return MyJevForChoiceScoring.from_pretrained(source, **options)
