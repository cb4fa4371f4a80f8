"""Finds the file of one split in a folder or a Hub dataset."""

from pathlib import Path

from myjev.data.files import InputError

SPLITS = ("train", "validation", "calibration", "benchmark")
SUFFIXES = (".jsonl", ".jsonl.gz", ".json", ".json.gz")


def find_split(source: str, split: str) -> tuple[Path, str]:
    """The file, and a name for it that holds no local path. A `source` that is a file is returned as it is."""
    path = Path(source).expanduser()
    if path.is_file():
        return path, path.name
    if not path.is_dir() and (source.endswith(SUFFIXES) or source.count("/") != 1 or source[0] in "./~"):
        raise InputError(f"{source} is not a file, a folder or the id of a Hub dataset.")
    folder = path if path.is_dir() else _download(source, split)
    files = list_files(folder)
    matches = [file for file in files if file.name in [split + suffix for suffix in SUFFIXES]]
    if len(matches) != 1:
        found = ", ".join(file.relative_to(folder).as_posix() for file in files) or "none"
        raise InputError(f"Expected one {split}.jsonl in {source} or its data folder. Its JSON files: {found}.")
    return matches[0], f"{path.resolve().name if path.is_dir() else source}/{matches[0].relative_to(folder).as_posix()}"


def list_files(folder: Path) -> list[Path]:
    return [
        file for place in (folder, folder / "data") for suffix in SUFFIXES for file in sorted(place.glob(f"*{suffix}"))
    ]


def _download(dataset: str, split: str) -> Path:
    # The files themselves: Arrow would give every request the option keys of all the others.
    from modeling_myjev.checkpoint_hub import download

    patterns = [f"{folder}{split}{suffix}" for folder in ("", "data/") for suffix in SUFFIXES]
    try:
        return download(dataset, patterns, f"{split}.json*", repo_type="dataset")
    except (OSError, ValueError) as error:
        cause = str(error).strip().partition("\n")[0]
        raise InputError(
            f"{dataset} is not a folder here, and cannot be downloaded as a Hub dataset. ({cause})"
        ) from error
