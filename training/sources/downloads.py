"""Fetches a page that a dataset's row points at. The row is not trusted to say where we may connect."""

from collections.abc import Sequence

import httpx2 as httpx
from tenacity import RetryError, Retrying, retry_if_exception_type, stop_after_attempt, wait_exponential

from myjev.training.sources.steps import Drop

MAX_PAGE_BYTES = 20 * 2**20
ATTEMPTS, REDIRECTS = 3, 3
BACKOFF_SECONDS = 1.0


def download_page(url: str, client: httpx.Client, hosts: Sequence[str]) -> str:
    failures = retry_if_exception_type((httpx.RequestError, httpx.HTTPStatusError))
    retrying = Retrying(retry=failures, stop=stop_after_attempt(ATTEMPTS), wait=wait_exponential(BACKOFF_SECONDS))
    try:
        return retrying(_fetch, url, client, hosts)
    except RetryError:
        raise Drop("the page could not be downloaded") from None


def _fetch(url: str, client: httpx.Client, hosts: Sequence[str]) -> str:
    for _ in range(1 + REDIRECTS):
        _check(url, hosts)
        with client.stream("GET", url, follow_redirects=False) as response:
            if response.next_request:
                url = str(response.next_request.url)
                continue
            if response.is_client_error and response.status_code not in (408, 429):
                raise Drop("the page is gone")
            response.raise_for_status()
            body = bytearray()
            for chunk in response.iter_bytes():
                body += chunk
                if len(body) > MAX_PAGE_BYTES:
                    raise Drop(f"the page is over {MAX_PAGE_BYTES >> 20} MB")
            return body.decode(response.encoding or "utf-8", errors="replace")
    raise Drop("the page redirects too often")


def _check(url: str, hosts: Sequence[str]) -> None:
    try:
        parsed = httpx.URL(url)
    except httpx.InvalidURL:
        parsed = httpx.URL()
    if parsed.scheme != "https":
        raise Drop("the page has no https address")
    if not any(parsed.host == host or parsed.host.endswith(f".{host}") for host in hosts):
        raise Drop(f"the page is on {parsed.host}, which --page-host does not allow")
