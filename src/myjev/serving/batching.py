"""Requests that wait together share a forward pass. Nothing ever waits for a batch to fill."""

import asyncio
from collections import deque
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager
from typing import TYPE_CHECKING, Any

from starlette.exceptions import HTTPException

from myjev.serving.metrics import Metrics

if TYPE_CHECKING:
    from modeling_myjev.processing_myjev import Encoded
    from myjev.model.predictor import Predictor

SLOT_BYTES = 2**18  # a body takes one more slot for each of these, so that the bound is one on memory too
Reply = dict[str, Any]


class Batcher:
    """Lives on the event loop. A request too large for a batch takes a lane of its own, so it holds up no small one."""

    def __init__(self, predictor: "Predictor", max_queue: int, metrics: Metrics) -> None:
        self.predictor, self.max_queue = predictor, max_queue
        self.small, self.large = Lane(predictor, metrics), Lane(predictor, metrics)
        self._slots = 0
        metrics.queue.set_function(lambda: self._slots)
        metrics.waiting.set_function(lambda: len(self.small.waiting) + len(self.large.waiting))

    @property
    def full(self) -> bool:
        return self._slots >= self.max_queue

    def admit(self, body_bytes: int) -> AbstractContextManager[None]:
        if self.full:
            raise HTTPException(529, "The queue is full. Retry shortly, or add replicas.")
        return self.hold(body_bytes)

    @contextmanager
    def hold(self, body_bytes: int) -> Iterator[None]:
        """For a request that was admitted before, and must not be refused now."""
        slots = 1 + body_bytes // SLOT_BYTES
        self._slots += slots
        try:
            yield
        finally:
            self._slots -= slots

    async def reply(self, encoded: "Encoded") -> Reply:
        return await (self.large if _size(encoded) > self.predictor.batch_tokens else self.small).reply(encoded)

    async def run(self) -> None:
        await asyncio.gather(self.small.run(), self.large.run())


def _size(encoded: "Encoded") -> int:
    return max(encoded.tokens, encoded.head_rows)  # options with one text share its tokens, but not the head's work


class Lane:
    """A queue, and a thread on which the model answers it in order."""

    def __init__(self, predictor: "Predictor", metrics: Metrics) -> None:
        self.predictor, self.metrics = predictor, metrics
        self.thread = ThreadPoolExecutor(1, thread_name_prefix="model")
        self.waiting: deque[tuple[Encoded, asyncio.Future[Reply]]] = deque()
        self._arrived = asyncio.Event()

    async def reply(self, encoded: "Encoded") -> Reply:
        """Cancelling this drops the work, unless its forward pass has begun."""
        job = encoded, asyncio.get_running_loop().create_future()
        self.waiting.append(job)
        self._arrived.set()
        try:
            return await job[1]
        except asyncio.CancelledError:
            self.waiting = deque(other for other in self.waiting if other is not job)
            raise

    async def run(self) -> None:
        while True:
            await self._arrived.wait()
            self._arrived.clear()
            while self.waiting:
                batch, futures = zip(*self._take_batch(), strict=True)
                self.metrics.batch.observe(len(batch))
                self.metrics.tokens.inc(sum(item.tokens for item in batch))
                outcomes = await asyncio.get_running_loop().run_in_executor(self.thread, self._answer, batch)
                for future, outcome in zip(futures, outcomes, strict=True):
                    if not future.cancelled():
                        future.set_exception(outcome) if isinstance(outcome, Exception) else future.set_result(outcome)

    def _take_batch(self) -> list[tuple["Encoded", asyncio.Future[Reply]]]:
        jobs = [self.waiting.popleft()]
        room = self.predictor.batch_tokens - _size(jobs[0][0])
        while self.waiting and (room := room - _size(self.waiting[0][0])) >= 0:
            jobs.append(self.waiting.popleft())
        return jobs

    def _answer(self, batch: tuple["Encoded", ...]) -> list[Reply | Exception]:
        """If a batch fails, each request gets a pass of its own, so that only the one at fault fails."""
        try:
            return list(self.predictor.reply_encoded(batch))
        except Exception as error:
            if len(batch) == 1:
                return [_out_of_memory(batch[0].tokens) if _is_out_of_memory(error) else error]
        # Outside the `except`, whose traceback keeps the failed pass's tensors alive.
        return [outcome for item in batch for outcome in self._answer((item,))]


def _is_out_of_memory(error: Exception) -> bool:
    # CUDA and MPS say the first, the CPU allocator the second.
    return isinstance(error, MemoryError) or any(words in str(error) for words in ("out of memory", "allocate memory"))


def _out_of_memory(tokens: int) -> HTTPException:
    return HTTPException(503, f"The server ran out of memory on this request of {tokens} tokens.")
