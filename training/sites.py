"""Which website a record is from, under one key for all sources."""

from functools import cache
from urllib.parse import urlsplit

from tldextract import TLDExtract

from modeling_myjev.browser import read_step
from modeling_myjev.records import Record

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
    try:
        return urlsplit(url if "//" in url else f"//{url}").netloc.rpartition("@")[2].lower()
    except ValueError:
        return ""


def webarena_site(url: str) -> str | None:
    port = host_of(url).rpartition(":")[2]
    return WEBARENA + WEBARENA_PORTS[int(port)] if port.isdecimal() and int(port) in WEBARENA_PORTS else None


def site_of(record: Record) -> str:
    """Empty if nothing in the record says."""
    if key := getattr(record.meta, "site_key", None):
        return str(key)
    step = None if (website := getattr(record.meta, "website", None)) else read_step(record.request)
    return site_key(str(website or (host_of(step.state.page.url) if step else "")))
