"""Which website and task a record is from. Splits hold these out whole, and intervals resample them whole."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from tldextract import TLDExtract

from modeling_myjev.browser import unwrap
from modeling_myjev.schema import as_text

FEWEST_GROUPS = 10
WEBARENA = "webarena-"
WEBARENA_PORTS = {
    7770: "shopping",
    7780: "shopping_admin",
    9999: "reddit",
    8023: "gitlab",
    3000: "map",
    8888: "wikipedia",
}
_extract = TLDExtract(suffix_list_urls=(), cache_dir=None)  # the list that it ships with: no network, and repeatable


@cache
def site_key(website: str) -> str:
    """The host without subdomains or suffix. Takes a URL, a host, or a name as Mind2Web writes them."""
    website = website.strip().lower()
    last = website.rpartition(".")[2]
    if "/" not in website and last.isalpha() and len(last) > 3 and last != "info" and website.count(".") == 1:
        website += ".com"  # "sports.yahoo" has lost its suffix, and .yahoo is a suffix too
    found = _extract(website)
    return found.domain if found.suffix and found.domain else host_of(website) or website


def host_of(url: str) -> str:
    """With its port, which is all that tells local apps apart."""
    # Not urlsplit, which refuses the brackets of a placeholder for a login.
    return re.split("[/?#]", re.sub(r"^[\w+.-]*:?//", "", url.strip()))[0].rpartition("@")[2].lower()


def webarena_site(url: str) -> str | None:
    port = host_of(url).rpartition(":")[2]
    return WEBARENA + WEBARENA_PORTS[int(port)] if port.isdecimal() and int(port) in WEBARENA_PORTS else None


def _inside(value: Any, *path: str) -> Any:
    """Records are read as they are here, since an endpoint may take a request that we would not."""
    for key in path:
        value = unwrap(value.get(key), ()) if isinstance(value, Mapping) else None
    return value


def site_of(record: Any) -> str:
    """Empty if nothing in the record says."""
    if key := _inside(record, "meta", "site_key"):
        return str(key)
    url = as_text(_inside(record, "request", "state", "page", "url"))
    return site_key(str(_inside(record, "meta", "website") or host_of(url)))


def goal_of(record: Any) -> str:
    questions = _inside(record, "request", "questions")
    goals = (
        _inside(each, "instructions", "goal") for each in (questions.values() if isinstance(questions, Mapping) else ())
    )
    return as_text(next(filter(None, goals), None))


def task_of(record: Any) -> str:
    """The steps of a task share its goal, and so do two runs of one task. Empty if nothing in the record says."""
    return str(_inside(record, "meta", "task") or " ".join(goal_of(record).casefold().split()))


def choose_groups(sites: Sequence[str], tasks: Sequence[str]) -> tuple[str, Sequence[str]]:
    """The unit, and each step's group: its website if there are enough of those, else its task."""
    if len(set(sites) - {""}) >= FEWEST_GROUPS:
        return "website", [site or f"task: {task}" for site, task in zip(sites, tasks, strict=True)]
    return "task", tasks
