"""`myjev data build`: records in, four splits with a manifest and a card out. The same input gives the same bytes."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from huggingface_hub import DatasetCard, DatasetCardData

from myjev.data.credits import CREDITS, licence_of, public_source
from myjev.data.files import InputError, read_entries
from myjev.data.outputs import Spool, check_new_folder, new_folder
from myjev.data.secrets import scrub
from myjev.data.splits import SPLITS
from myjev.terminal import counter
from myjev.training.dataset.check import summarise_rows
from myjev.training.dataset.leaks import find_leaks
from myjev.training.dataset.rows import Row
from myjev.training.dataset.selection import select, weight_of


def build(files: Sequence[Path], out: Path, caps: bool = True) -> dict[str, Any]:
    """Returns the manifest. If anything fails, nothing is written."""
    check_new_folder(out)
    spool = Spool()
    rows, scrubbed = _read(files, spool)
    selection = select(rows, caps)
    if leaks := find_leaks(selection.rows, selection.unit):
        raise InputError(f"The splits leak, so nothing was written: {'; '.join(leaks[:3])}")
    if empty := [split for split in SPLITS if not selection.of(split)]:
        raise InputError(f"There are too few {selection.unit}s: nothing is left for {' or '.join(empty)}.")

    with new_folder(out) as draft:
        (draft / "data").mkdir()
        sources = sorted({row.source for row in selection.rows})
        manifest = {
            "split_by": selection.unit,
            "licence": licence_of(sources),
            "sources": {
                source: CREDITS[key]._asdict() if (key := public_source(source)) in CREDITS else None
                for source in sources
            },
            "inputs": sorted(({"name": scrub(file.name), "sha256": _sha256(file)} for file in files), key=str),
            "records_read": len(rows),
            "scrubbed": scrubbed,
            "dropped": dict(sorted(selection.dropped.items())),
            "splits": {
                split: _write(selection.of(split), spool, draft / "data" / f"{split}.jsonl") for split in SPLITS
            },
        }
        (draft / "manifest.json").write_bytes(json.dumps(manifest, indent=2).encode() + b"\n")
        (draft / "README.md").write_bytes(_card(manifest).encode(errors="replace"))
    return manifest


def _read(files: Sequence[Path], spool: Spool) -> tuple[list[Row], int]:
    rows, scrubbed = [], 0
    by_id: dict[str, Row] = {}
    with counter("records read") as advance:
        for entry in (entry for file in files for entry in read_entries(file)):
            row = Row.of(entry)
            if (cleaned := scrub(entry.value)) != entry.value:
                entry, scrubbed = replace(entry, value=cleaned), scrubbed + 1
                row = Row.of(entry)
            if row.split not in (None, *SPLITS):
                raise InputError(f"{row.place}: meta.split must be one of {', '.join(SPLITS)}, or absent")
            if (other := by_id.setdefault(row.id, row)).fingerprint != row.fingerprint:
                raise InputError(f"{row.place}: the id {row.id!r} is also at {other.place}")
            row.offset = spool.add(entry.value)
            rows.append(row)
            advance(1)
    return rows, scrubbed


def _write(rows: list[Row], spool: Spool, path: Path) -> dict[str, Any]:
    with path.open("wb") as file:
        for row in rows:
            value = spool.get(row.offset)
            meta = (value.get("meta") or {}) | {"id": row.id, "split": row.split, "site_key": row.site}
            if meta.get("weight") is None:  # a weight that was given stays, so a rebuild does not compound it
                meta["weight"] = weight_of(row) if row.split == "train" else 1.0
            file.write(json.dumps({"request": value["request"], "gold": value["gold"], "meta": meta}).encode() + b"\n")
    return {"sha256": _sha256(path)} | summarise_rows(rows)


def _sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _card(manifest: dict[str, Any]) -> str:
    metadata = DatasetCardData(
        license=manifest["licence"],
        tags=["myjev", "browser-agents"],
        configs=[{"config_name": "default", "data_files": [{"split": s, "path": f"data/{s}.jsonl"} for s in SPLITS]}],
    )
    template = Path(__file__).with_name("card.md.jinja").read_text(encoding="utf-8")
    return str(DatasetCard.from_template(metadata, template_str=template, **manifest))
