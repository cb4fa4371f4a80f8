"""Builds a release: a saved model with its card, which has passed its check."""

import ctypes
import gc
import shutil
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from modeling_myjev.checkpoint import read_json, save_for_others
from myjev.data.outputs import new_folder
from myjev.hub_release.card import PLOT, REQUIREMENTS, make_card, measured_fits, own_figures, plot_calibration
from myjev.hub_release.checking import Expected, verify_release


def build_release(
    load: Callable[[], Any], out: Path, repo_id: str, merged: bool = False, reports: Sequence[Path] = ()
) -> None:
    """It is built as a Hub cache's entry, to be checked by id too, and reaches `out` only once it has passed.

    The model comes from `load`, so that nothing need hold it while the check loads the release.
    """
    model = load()
    evaluations = [own_figures(report, model.fingerprint()) for report in reports]
    with new_folder(out) as draft:
        cache = draft.resolve() / "hub"
        entry, commit = cache / "models--release--check", "0" * 40
        folder = entry / "snapshots" / commit
        save_for_others(model, folder, merged)
        (entry / "refs").mkdir()
        (entry / "refs" / "main").write_text(commit)
        config = read_json(folder / "config.json")
        expected = Expected.of(model, merged=not config["lora_r"])
        del model
        _give_back_memory()
        verify_release(expected, folder, cache)

        make_card(config, repo_id, evaluations).save(draft / "README.md")
        if fits := measured_fits(config):
            (draft / PLOT).write_text(plot_calibration(fits))
        (draft / "requirements.txt").write_text("\n".join(REQUIREMENTS) + "\n")
        for file in folder.iterdir():
            file.rename(draft / file.name)
        shutil.rmtree(cache)


def _give_back_memory() -> None:
    """A model is part of cycles, and glibc keeps what tensors of under 32 MB have freed."""
    gc.collect()
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
