"""Gets a checkpoint's files from the Hub or its cache, and puts them there."""

import json
import os
import re
import tempfile
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any, TypeVar

from huggingface_hub import CommitOperationAdd, HfApi, constants, snapshot_download, try_to_load_from_cache
from huggingface_hub.errors import HfHubHTTPError, HFValidationError

from .errors import CheckpointError, ReleaseError

HUB_OPTIONS = ("cache_dir", "force_download", "local_files_only", "token")
# Seconds to wait for the Hub: before the cache is tried, and again if it lacks the files.
BRIEF_WAIT, LONG_WAIT = 3, 15
T = TypeVar("T")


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


def _hub_answers(repo: str, options: Mapping[str, Any], seconds: float) -> bool:
    """The Hub's client would retry for minutes, or wait for ever. A thread bounds a name lookup too."""
    answered = threading.Event()

    def ask() -> None:
        try:
            HfApi().repo_info(repo, repo_type=options.get("repo_type"), token=options.get("token"), timeout=seconds)
            answered.set()
        except Exception as error:
            refused = isinstance(error, HfHubHTTPError) and error.response.status_code in (401, 403, 404)
            if refused or isinstance(error, HFValidationError):
                answered.set()  # the download will say what is wrong

    asking = threading.Thread(target=ask, daemon=True)
    asking.start()
    asking.join(seconds)
    return answered.is_set()


def from_cache_or_hub(load: Callable[..., T], repo: str, **options: Any) -> T:
    """A cached commit needs no request, and a cached branch only one that may fail."""
    if constants.HF_HUB_OFFLINE:  # some releases of the client still ask for a commit's files, and fail
        options["local_files_only"] = True
    if options.get("local_files_only") or options.get("force_download") or os.path.isdir(repo):
        return load(repo, **options)
    is_pinned = re.fullmatch(r"[0-9a-f]{40}", options.get("revision") or "")
    if is_pinned or not _hub_answers(repo, options, BRIEF_WAIT):
        with suppress(OSError, ValueError):  # not cached
            return load(repo, **options | {"local_files_only": True})
        if not _hub_answers(repo, options, LONG_WAIT):
            raise ConnectionError("it is not in the cache, and the Hub does not answer")
    return load(repo, **options)


def local_copy(repo: str, needs: str, options: Mapping[str, Any]) -> str:
    """Under `local_files_only`, the cache's folder: given an id, the libraries would still make requests."""
    if os.path.isdir(repo) or not options.get("local_files_only"):
        return repo
    config, needed = (
        try_to_load_from_cache(repo, name, options.get("cache_dir"), options.get("revision"))
        for name in ("config.json", needs)
    )
    if not isinstance(config, str) or needed is None:  # a file that is known not to exist is not missed
        raise FileNotFoundError(f"the cache has no {needs}")
    return os.path.dirname(config)


def download(repo: str, patterns: Sequence[str], needs: str, **options: Any) -> Path:
    """The folder with the files that match. A cached one that has nothing like `needs` is unfinished."""

    def snapshot(repo: str, **options: Any) -> Path:
        folder = Path(snapshot_download(repo, allow_patterns=list(patterns), **options))
        if options.get("local_files_only") and not any(folder.rglob(needs)):
            raise FileNotFoundError(f"the cache has no {needs}")
        return folder

    return from_cache_or_hub(snapshot, repo, **options)


def release_tools() -> Any:
    """The myjev package adds a card and a check to a push. Remote code does without, as their versions may differ."""
    found = entry_points(group="myjev", name="pushing") if __package__ == "modeling_myjev" else ()
    return next((each.load() for each in found), None)


def upload(
    files: Mapping[str, Path], repo_id: str, private: bool | None = None, token: Any = None, **options: Any
) -> Any:
    """One commit that deletes nothing. A new repository is private unless `private=False`."""
    api = HfApi(token=token)
    repo_id = api.create_repo(repo_id, private=private is not False, exist_ok=True).repo_id
    additions = [CommitOperationAdd(name, path) for name, path in files.items()]
    message = options.pop("commit_message", None) or "Upload with myjev"
    return api.create_commit(repo_id, additions, commit_message=message, **options)


def upload_processor(processor: Any, repo_id: str, **options: Any) -> Any:
    """Its tokenizer and settings, beside the model that the repository has. None if it has none."""
    api, revision = HfApi(token=options.get("token")), options.get("revision")
    repo_id = api.create_repo(repo_id, private=options.get("private") is not False, exist_ok=True).repo_id
    if not api.file_exists(repo_id, "model.safetensors", revision=revision):
        return None
    with tempfile.TemporaryDirectory() as folder:
        config = Path(api.hf_hub_download(repo_id, "config.json", revision=revision, local_dir=folder))
        if json.loads(config.read_bytes()).get("layout") != processor.config.layout:
            raise ReleaseError(f"The model in {repo_id} has another layout than this processor.")
        processor.save_pretrained(folder)
        # The code, and the file that names it, belong with the weights that are there.
        files = [
            file for file in Path(folder).glob("[!.]*.*") if file.suffix != ".py" and file.stem != "processor_config"
        ]
        return upload({file.name: file for file in files}, repo_id, **options)
