"""Asks a `/v1/systemone` endpoint, saving each reply as it comes so that nothing is paid for twice."""

import hashlib
import json
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, CancelledError, Future, ThreadPoolExecutor, wait
from contextlib import contextmanager, suppress
from email.utils import parsedate_to_datetime
from pathlib import Path
from typing import Any

import httpx2 as httpx
from tenacity import (
    RetryCallState,
    Retrying,
    retry_if_exception_type,
    retry_if_result,
    stop_after_attempt,
    wait_exponential_jitter,
)

from myjev.data.files import InputError
from myjev.data.outputs import append_line
from myjev.eval_suite.benchmark import Case
from myjev.eval_suite.jev_metrics.steps import Reference
from myjev.eval_suite.predictions import Predictions
from myjev.model.addresses import is_hosted, parse_url, public_url, request_headers

HOSTED_KEY = "TYPESAFE_API_KEY"
ATTEMPTS = 6
FIRST_BACKOFF_SECONDS = 0.5
LONGEST_WAIT_SECONDS = 600
TIMEOUT_SECONDS = 120
FAILURES_IN_A_ROW = 5
REFUSALS = (400, 413, 422)  # about the request, so asking again would not help
RESUME = "Its replies so far are saved: run this again to go on, with --reuse-replies if it does not name its model."
Line = dict[str, Any]


class Endpoint:
    def __init__(self, url: str, folder: Path, concurrency: int, reuse_any: bool = False) -> None:
        self.url = parse_url(url, "--url")
        self.concurrency, self.reuse_any = concurrency, reuse_any
        self.public_url = public_url(self.url)
        self.file = folder / f"{self.url.host.replace(':', '-')}-{_digest(str(self.url))[:12]}.jsonl"
        self.key_variable = HOSTED_KEY if is_hosted(self.url) else None
        self._stop = threading.Event()

    def count(self, cases: Iterable[Case]) -> tuple[int, int]:
        """Requests that a run would send now, and those with a reply that it would reuse. Asks only for the model."""
        wanted, model = {_digest(_body(case)) for case in cases}, None
        if self.file.exists():
            with suppress(InputError), self._client() as client:
                model = self._served_model(client)
        saved = self._saved(model).keys()
        return len(wanted - saved), len(wanted & saved)

    def headers(self) -> dict[str, str]:
        return request_headers(self.url, self.key_variable)

    def _client(self) -> httpx.Client:
        # Redirects are not followed, so the key goes to this URL alone.
        return httpx.Client(headers=self.headers(), timeout=TIMEOUT_SECONDS, follow_redirects=False)

    @contextmanager
    def answering(self) -> Iterator[Callable[[dict[str, Any]], dict[str, Any]]]:
        """A function from a browser request to its answers, for a caller that cannot go on without them."""

        def answer(request: dict[str, Any]) -> dict[str, Any]:
            if (response := self._with_retries(lambda: client.post(self.url, json=request))) is None:
                raise InputError(f"{self.public_url} keeps failing.")
            answers, reference = (
                self._answers_in(response),
                Reference({"request": request, "gold": {"operation": "WAIT"}}),
            )
            try:
                return {
                    name: answers[name] | {"choice": reference.read_answer(name, answers[name])[0]}
                    for name in reference.options
                }
            except (ValueError, KeyError, TypeError) as error:
                raise InputError(f"{self.public_url} gave an invalid reply: {error}") from None

        with self._client() as client:
            self._served_model(client)  # a wrong address fails at once
            yield answer

    def _answers_in(self, response: httpx.Response) -> Any:
        if (status := response.status_code) != 200:
            advice = " Name the variable that holds its key with --key-env." if status in (401, 403) else ""
            raise InputError(f"{self.public_url} answered HTTP {status}.{advice}")
        try:
            return response.json()["answers"]
        except (ValueError, KeyError, TypeError):
            raise InputError(f"{self.public_url} answered with something other than a /v1/systemone reply.") from None

    def predict(self, cases: Iterable[Case], advance: Callable[[int], None]) -> Predictions:
        self.file.parent.mkdir(parents=True, exist_ok=True)
        append_line(self.file, None)  # fails now, not after the first paid reply
        self._stop.clear()
        with self._client() as client:
            model = self._served_model(client)
            lines, ids, reused = self._saved(model), defaultdict(list), 0

            def unsaved() -> Iterable[tuple[Case, str]]:
                nonlocal reused
                for case in cases:
                    digest = _digest(_body(case))
                    ids[digest].append(case.id)
                    if len(ids[digest]) > 1 or digest in lines:
                        reused += 1
                        advance(1)
                    else:
                        yield case, digest

            for line in self._ask_all(client, unsaved(), model):
                if line:
                    lines[line["request_sha256"]] = json.dumps(line)
                advance(1)

        predictions = Predictions(self.public_url + (f" ({reused} saved replies reused)" if reused else ""))
        for digest in ids.keys() & lines.keys():
            for id in ids[digest]:
                predictions.add(id, json.loads(lines[digest]), str(self.file))
        return predictions

    def _ask_all(
        self, client: httpx.Client, work: Iterable[tuple[Case, str]], model: str | None
    ) -> Iterable[Line | None]:
        """Yields None for a request that failed every attempt. It is not saved, so a rerun asks again."""
        jobs, failures = iter(work), 0
        running: set[Future[Line | None]] = set()
        with ThreadPoolExecutor(self.concurrency) as pool:
            try:
                while True:
                    while len(running) < self.concurrency and (job := next(jobs, None)):
                        running.add(pool.submit(self._ask, client, *job, model))
                    if not running:
                        return
                    done, running = wait(running, return_when=FIRST_COMPLETED)
                    for future in done:
                        failures = 0 if future.result() else failures + 1
                        if failures == FAILURES_IN_A_ROW:
                            raise InputError(f"{self.public_url} keeps failing. {RESUME}")
                        yield future.result()
            finally:
                self._stop.set()  # requests in flight are still saved, but none is retried

    def _ask(self, client: httpx.Client, case: Case, digest: str, model: str | None) -> Line | None:
        body = _body(case)
        response = self._with_retries(lambda: client.post(self.url, content=body))
        if response is None:
            return None
        line: Line = {"id": case.entry.id, "request_sha256": digest, "served_by": model}
        if response.status_code in REFUSALS:
            line["error"] = f"HTTP {response.status_code}"
        else:
            answers = self._answers_in(response)
            try:
                case.reference.score(answers)
                line |= {"answers": answers, "latency_ms": round(1e3 * response.elapsed.total_seconds(), 2)}
            except ValueError as error:
                line["error"] = f"invalid reply: {error}"
        append_line(self.file, line)
        return line

    def _with_retries(self, send: Callable[[], httpx.Response]) -> httpx.Response | None:
        """None if every attempt fails."""
        backoff = wait_exponential_jitter(FIRST_BACKOFF_SECONDS, jitter=FIRST_BACKOFF_SECONDS)

        def delay(attempt: RetryCallState) -> float:
            headers = attempt.outcome.result().headers if attempt.outcome and not attempt.outcome.failed else {}
            if (seconds := max(backoff(attempt), _retry_after(headers.get("retry-after", "")))) > LONGEST_WAIT_SECONDS:
                raise InputError(f"{self.public_url} asks for a wait of {seconds:.0f} s. {RESUME}")
            return seconds

        return Retrying(
            retry=retry_if_exception_type(httpx.RequestError) | retry_if_result(_is_passing_failure),
            stop=stop_after_attempt(ATTEMPTS),
            wait=delay,
            sleep=self._pause,
            retry_error_callback=lambda _: None,
        )(send)

    def _pause(self, seconds: float) -> None:
        if self._stop.wait(seconds):
            raise CancelledError

    def _served_model(self, client: httpx.Client) -> str | None:
        """What identifies the model behind the URL, if the endpoint says."""
        url = self.url.copy_with(path=self.url.path.removesuffix("systemone") + "models")
        try:
            response: Any = client.get(url)
        except httpx.RequestError as error:
            raise InputError(f"Cannot reach {self.public_url}: {error}") from None
        if _is_passing_failure(response):  # without the answer, every saved reply would be paid for again
            response = self._with_retries(lambda: client.get(url))
        try:
            names = (
                each.get("x_fingerprint") or (each["name"], each["release_date"]) for each in response.json()["models"]
            )
            listed = sorted(map(str, names))
            return _digest(json.dumps(listed))[:16] if listed else None
        except (ValueError, KeyError, TypeError, AttributeError):
            return None

    def _saved(self, model: str | None) -> dict[str, str]:
        """This model's saved lines, as text, by the hash of their request. Of several, the latest."""
        lines = {}
        if self.file.exists():
            with self.file.open(errors="replace") as file:
                for text in file:
                    with suppress(ValueError, KeyError, TypeError):  # a run that was killed may leave half a line
                        line = json.loads(text)
                        if self.reuse_any or (model is not None and line["served_by"] == model):
                            lines[line["request_sha256"]] = text
        return lines


def _is_passing_failure(response: httpx.Response) -> bool:
    return response.status_code in (408, 429) or response.status_code >= 500


def _body(case: Case) -> str:
    return json.dumps(case.request | {"model": case.request.get("model") or "jev-latest"})


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def _retry_after(header: str) -> float:
    """Seconds, from either form of the header."""
    with suppress(ValueError):
        return float(header)
    with suppress(ValueError):
        return parsedate_to_datetime(header).timestamp() - time.time()
    return 0.0
