"""Requests that wait together share a forward pass. Nothing ever waits for a batch to fill."""

import asyncio
from collections import deque
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from starlette.exceptions import HTTPException

from myjev.serving.metrics import Metrics

if TYPE_CHECKING:
    from modeling_myjev.processing_myjev import Encoded
    from myjev.model.predictor import Predictor

SLOT_BYTES = 2**18  # a body takes one more slot for each of these, so that the bound is one on memory too
Reply = dict[str, Any]


class Batcher:
    """Lives on the event loop. The model runs on one thread of its own."""

    def __init__(self, predictor: "Predictor", max_queue: int, metrics: Metrics) -> None:
        self.predictor, self.max_queue, self.metrics = predictor, max_queue, metrics
        self.thread = ThreadPoolExecutor(1, thread_name_prefix="model")
        self._waiting: deque[tuple[Encoded, asyncio.Future[Reply]]] = deque()
        self._arrived = asyncio.Event()
        self._slots = 0
        metrics.queue.set_function(lambda: self._slots)
        metrics.waiting.set_function(lambda: len(self._waiting))

    @property
    def full(self) -> bool:
        return self._slots >= self.max_queue

    @contextmanager
    def admit(self, body_bytes: int) -> Iterator[None]:
        if self.full:
            raise HTTPException(529, "The queue is full. Retry shortly, or add replicas.")
        slots = 1 + body_bytes // SLOT_BYTES
        self._slots += slots
        try:
            yield
        finally:
            self._slots -= slots

    async def reply(self, encoded: "Encoded") -> Reply:
        """Cancelling this drops the work, unless its forward pass has begun."""
        job = encoded, asyncio.get_running_loop().create_future()
        self._waiting.append(job)
        self._arrived.set()
        try:
            return await job[1]
        except asyncio.CancelledError:
            self._waiting = deque(other for other in self._waiting if other is not job)
            raise

    async def run(self) -> None:
        while True:
            await self._arrived.wait()
            self._arrived.clear()
            while self._waiting:
                batch, futures = zip(*self._take_batch(), strict=True)
                self.metrics.batch.observe(len(batch))
                self.metrics.tokens.inc(sum(item.tokens for item in batch))
                outcomes = await asyncio.get_running_loop().run_in_executor(self.thread, self._answer, batch)
                for future, outcome in zip(futures, outcomes, strict=True):
                    if not future.cancelled():
                        future.set_exception(outcome) if isinstance(outcome, Exception) else future.set_result(outcome)

    def _take_batch(self) -> list[tuple["Encoded", asyncio.Future[Reply]]]:
        jobs = [self._waiting.popleft()]
        room = self.predictor.batch_tokens - jobs[0][0].tokens
        while self._waiting and (room := room - self._waiting[0][0].tokens) >= 0:
            jobs.append(self._waiting.popleft())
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
