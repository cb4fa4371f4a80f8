"""`myjev release` and `myjev push`."""

import shlex
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from importlib.resources import files as package_files
from pathlib import Path

from modeling_myjev import MyJevForChoiceScoring, ReleaseError
from modeling_myjev.checkpoint import read_json
from myjev.data.files import InputError, read_entries
from myjev.data.outputs import UNFINISHED, check_new_folder, new_folder
from myjev.data.secrets import scrub
from myjev.data.splits import SPLITS
from myjev.hub_release.model_folder import build_release
from myjev.hub_release.pushing import Destination, Files, model_files, push_files
from myjev.hub_release.space_folder import build_space, space_files
from myjev.model.predictor import locate_model


@dataclass
class Pushing:
    public: bool = False
    tag: str | None = None
    pull_request: bool = False
    dry_run: bool = False

    def to(self, repo: str, repo_type: str = "model") -> Destination:
        return Destination(repo, repo_type, private=not self.public, create_pr=self.pull_request, tag=self.tag)


def release(
    source: str, out: Path, repo: str | None, space: str | None, merged: bool, reports: Sequence[Path], how: Pushing
) -> None:
    space_out = out.resolve().with_name(f"{out.resolve().name}-space")
    for folder in (out, space_out) if space else (out,):
        check_new_folder(folder)
    for name in filter(None, (repo, space)):
        how.to(name).check(needs_token=False)  # a missing token still leaves a folder to push later

    load = partial(MyJevForChoiceScoring.from_pretrained, locate_model(source), device_map="cpu")
    build_release(load, out, repo or out.resolve().name, merged, reports)
    kind = "stand-alone weights" if read_json(out / "config.json")["stores_body"] else "adapter and head"
    print(f"Built {out} ({kind}). In a clean process, by folder and by id, it gives the model's probabilities.")
    if space:
        with new_folder(space_out) as draft:
            build_space(draft, out, repo)
        print(f"Built {space_out}.")
    if how.dry_run and not repo:
        _list(model_files(out), str(out))
    for folder, target in ((out, repo), (space_out, space)):
        if target:
            push_folder(str(folder), target, how)


def push_folder(name: str, repo: str, how: Pushing) -> None:
    folder = Path(name)
    if name == "metric" and not folder.exists():
        folder = Path(str(package_files("myjev.eval_suite") / "jev_metrics"))
    repo_type, files = _contents(folder, repo)
    to = how.to(repo, repo_type)
    if how.dry_run:
        to.check(needs_token=False)
        _list(files, f"the {repo_type} {repo}")
        return
    try:
        commit = push_files(files, to)
    except ReleaseError as error:
        flags = ["--public"] * how.public + ["--pr"] * how.pull_request + (["--tag", how.tag] if how.tag else [])
        raise ReleaseError(
            f"{error} The folder stays. To try again: {shlex.join(['myjev', 'push', name, repo, *flags])}"
        ) from None
    print(f"Pushed {len(files)} files: {commit.pr_url or commit.commit_url}")


def _contents(folder: Path, repo: str) -> tuple[str, Files]:
    """The kind of repository, and only the files that belong in it."""
    if (folder / UNFINISHED).exists() or folder.name == UNFINISHED:
        raise InputError(f"{folder} is from a build that did not finish. Build it again.")
    if (folder / "requirements.txt").is_file() and (folder / "config.json").is_file():  # not just a saved model
        return "model", model_files(folder)
    if (folder / "app.py").is_file() and (folder / "modeling_myjev").is_dir():
        return "space", space_files(folder)
    if (folder / "manifest.json").is_file():
        names = ["README.md", "manifest.json", *(f"data/{split}.jsonl" for split in SPLITS)]
        files = {name: folder / name for name in names if (folder / name).is_file()}
        # It may have been edited since, or built by a release that knew fewer secrets.
        for entry in (entry for file in files.values() if file.suffix == ".jsonl" for entry in read_entries(file)):
            if scrub(entry.value) != entry.value:
                raise InputError(f"{entry.place} holds what looks like a secret. `myjev data build` replaces them.")
        return "dataset", files
    if (folder / "jev_metrics.py").is_file():
        files = {file.name: file for file in sorted(folder.iterdir()) if file.is_file() and file.name != "__init__.py"}
        files[f"{repo.rpartition('/')[2]}.py"] = files.pop("jev_metrics.py")  # evaluate looks for the repository's name
        return "space", files
    raise InputError(f"{folder} is not a release, Space or dataset that myjev built. For a model, run `myjev release`.")


def _list(files: Files, destination: str) -> None:
    print(f"Files for {destination}:")
    for name, path in files.items():
        print(f"{path.stat().st_size:>14,}  {name}")
