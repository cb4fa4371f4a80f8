"""Builds a Space that starts from its own requirements. myjev is not on PyPI, so its code goes along."""

import shutil
from importlib.resources import files as package_files
from pathlib import Path

from huggingface_hub import SpaceCard, SpaceCardData

from modeling_myjev.checkpoint import read_json
from myjev.hub_release.card import REQUIREMENTS
from myjev.hub_release.pushing import model_files

GRADIO_VERSION = "6.34.0"  # the one that the app was tested on
PYTHON_VERSION, TORCH = "3.12.12", "torch==2.11.0"  # ZeroGPU has a few of each, and myjev needs these or later
COPIED = {
    "modeling_myjev": ("*.py",),
    "myjev.data": ("__init__.py", "files.py", "records.py"),
    "myjev": ("__init__.py", "decisions.py", "extras.py", "process.py"),
    "myjev.model": ("*.py",),
    "myjev.space": ("*.py", "*.css", "*.jinja", "*.html", "*.js"),
    "myjev.examples": ("*.json", "*.jsonl"),
}
APP = """from pathlib import Path

from myjev.process import tune_process

tune_process()  # before torch is imported

from myjev.space.app import launch
from myjev.space.hardware import load_for_space

# A Hub id, or a folder beside this file. A private repository needs the secret HF_TOKEN.
MODEL = {model!r}

folder = Path(__file__).parent / MODEL
source = folder if folder.is_dir() else MODEL
launch(load_for_space(source))
"""
README = """Paste a browser agent's request and see what a myjev model decides, with a probability for every option.

To run it elsewhere: `pip install -r requirements.txt && python app.py`. On the Hub, it is made for ZeroGPU.
"""


def build_space(out: Path, release: Path, repo: str | None) -> None:
    """The model goes inside, so that the Space works at once even if the model's repository is private.

    Stand-alone weights are too large for that, and are loaded from `repo` if there is one.
    """
    for package, patterns in COPIED.items():
        source, target = Path(str(package_files(package) / "_")).parent, out.joinpath(*package.split("."))
        target.mkdir(parents=True, exist_ok=True)
        for file in (file for pattern in patterns for file in source.glob(pattern)):
            shutil.copyfile(file, target / file.name)

    name = repo.rpartition("/")[2] if repo else release.resolve().name
    by_id = repo if repo and read_json(release / "config.json")["stores_body"] else None
    if not by_id:
        (out / "models" / name).mkdir(parents=True)
        for file in model_files(release).values():
            if file.suffix != ".py":
                shutil.copyfile(file, out / "models" / name / file.name)
    (out / "app.py").write_text(APP.format(model=by_id or f"models/{name}"), encoding="utf-8")
    requirements = [TORCH if each.startswith("torch>") else each for each in REQUIREMENTS]
    requirements += ["httpx2", f"gradio=={GRADIO_VERSION}", "spaces"]
    (out / "requirements.txt").write_text("\n".join(requirements) + "\n")
    metadata = SpaceCardData(
        title=name,
        sdk="gradio",
        sdk_version=GRADIO_VERSION,
        python_version=PYTHON_VERSION,
        app_file="app.py",
        models=[repo] if repo else None,
        short_description="Decisions for browser agents, with probabilities",
    )
    SpaceCard(f"---\n{metadata.to_yaml()}\n---\n\n# {name}\n\n{README}").save(out / "README.md")


def space_files(folder: Path) -> dict[str, Path]:
    """Only what a build puts there: not what running the app, or its owner, has left beside it."""
    found = [folder / name for name in ("README.md", "app.py", "requirements.txt")]
    found += [
        file
        for package, patterns in COPIED.items()
        for pattern in patterns
        for file in folder.joinpath(*package.split(".")).glob(pattern)
    ]
    found += [file for model in folder.glob("models/*/") for file in model_files(model).values()]
    return {file.relative_to(folder).as_posix(): file for file in sorted(found)}
