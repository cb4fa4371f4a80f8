"""Who made each public dataset, and on what terms."""

import re
from collections.abc import Iterable
from typing import NamedTuple

NON_COMMERCIAL = "cc-by-nc-sa-4.0"
OTHER = "other"


class Credit(NamedTuple):
    citation: str
    labels: str
    licence: str
    hub_id: str


_NNETNAV = "NNetNav (Murty et al., 2024)", "model-labelled", "apache-2.0"
CREDITS = {
    "mind2web": Credit("Mind2Web (Deng et al., 2023)", "human-labelled", "cc-by-4.0", "osunlp/Mind2Web"),
    "weblinx-browsergym": Credit(  # before the name that is part of it
        "WebLINX (Lù et al., 2024), in its BrowserGym form",
        "human-labelled",
        NON_COMMERCIAL,
        "McGill-NLP/weblinx-browsergym",
    ),
    "weblinx": Credit("WebLINX (Lù et al., 2024)", "human-labelled", NON_COMMERCIAL, "McGill-NLP/WebLINX"),
    "webchain": Credit("WebChain (webagentlab)", "human-labelled", "cc-by-4.0", "webagentlab/webchain"),
    "nnetnav-wa": Credit(*_NNETNAV, "stanfordnlp/nnetnav-wa"),
    "nnetnav-live": Credit(*_NNETNAV, "stanfordnlp/nnetnav-live"),
    "go-browse": Credit("Go-Browse (Gandhi and Neubig, 2025)", "model-labelled", "mit", "apurvaga/go-browse-wa"),
    "myjev-practice": Credit("myjev's practice sites", "labelled by their generator", "apache-2.0", ""),
    "myjev-sketches": Credit("myjev's simulated apps", "model-written, labelled by their simulator", "apache-2.0", ""),
    "myjev-demonstrations": Credit("myjev's demonstrations on WebArena-Infinity's apps", "model-labelled", "mit", ""),
    "myjev-written": Credit("myjev's written questions", "model-labelled", "apache-2.0", ""),
    "autodroid": Credit("DroidTask (Wen et al., 2024)", "human-labelled", "mit", ""),
    "clinc": Credit("CLINC150 (Larson et al., 2019)", "human-labelled", "cc-by-3.0", ""),
    "goemotions": Credit("GoEmotions (Demszky et al., 2020)", "human-labelled", "apache-2.0", ""),
    "counterfactual": Credit(
        "Counterfactually augmented NLI (Kaushik et al., 2020)", "human-labelled", "apache-2.0", ""
    ),
    "metatool": Credit("MetaTool (Huang et al., 2024)", "model-labelled", "mit", ""),
    "vader": Credit("VADER's tweets and editorials (Hutto and Gilbert, 2014)", "human-labelled", "mit", ""),
}


def public_source(name: object) -> str:
    """The key in CREDITS for a record's `meta.source`, however it is spelled, or else OTHER."""
    letters = re.sub(r"[\W_]", "", str(name).lower())
    # The others' names are short enough to be part of a user's own.
    loose = (key for key, credit in CREDITS.items() if credit.hub_id or key.startswith("myjev") or key == letters)
    found = next((key for key in loose if key.replace("-", "") in letters), OTHER)
    return "nnetnav-live" if found == OTHER and "nnetnav" in letters else found


def licence_of(sources: Iterable[str], inherited: str | None = None) -> str:
    """The strictest of the sources' licences. Share-alike binds whatever it is mixed with."""
    licences = {CREDITS[key].licence if key in CREDITS else OTHER for key in map(public_source, sources)} | {inherited}
    order = (NON_COMMERCIAL, OTHER, "cc-by-4.0", "cc-by-3.0", "apache-2.0", "mit")
    if inherited and inherited not in order and NON_COMMERCIAL not in licences:
        return inherited
    return next((name for name in order if name in licences), OTHER)
