"""Who made each public dataset, and on what terms."""

from collections.abc import Iterable
from typing import NamedTuple


class Credit(NamedTuple):
    citation: str
    labels: str
    licence: str


_NNETNAV = Credit("NNetNav (Murty et al., 2024)", "model-labelled", "apache-2.0")
CREDITS = {
    "mind2web": Credit("Mind2Web (Deng et al., 2023)", "human-labelled", "cc-by-4.0"),
    "weblinx": Credit("WebLINX (Lù et al., 2024)", "human-labelled", "cc-by-nc-sa-4.0"),
    "webchain": Credit("WebChain (webagentlab)", "human-labelled", "cc-by-4.0"),
    "nnetnav-live": _NNETNAV,
    "nnetnav-wa": _NNETNAV,
    "go-browse": Credit("Go-Browse (Gandhi and Neubig, 2025)", "model-labelled", "mit"),
}


def licence_of(sources: Iterable[str]) -> str:
    """The strictest. Share-alike binds whatever it is mixed with."""
    licences = {CREDITS[source].licence if source in CREDITS else "other" for source in sources}
    return next(name for name in ("cc-by-nc-sa-4.0", "other", "cc-by-4.0", "apache-2.0", "mit") if name in licences)
