"""Prometheus metrics. They hold counts and times, never content."""

from collections.abc import Mapping
from typing import Any

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.requests = Counter(
            "myjev_requests", "Requests by status; 499 if the client left.", ["status"], registry=registry
        )
        self.seconds = Histogram(
            "myjev_request_seconds",
            "Time to answer a request, waiting included.",
            buckets=(0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 25),
            registry=registry,
        )
        self.queue = Gauge("myjev_queue_slots", "Queue slots held by accepted requests.", registry=registry)
        self.waiting = Gauge("myjev_waiting_requests", "Requests that wait for a forward pass.", registry=registry)
        self.batch = Histogram(
            "myjev_batch_requests", "Requests in a forward pass.", buckets=(1, 2, 4, 8, 16, 32), registry=registry
        )
        self.tokens = Counter("myjev_input_tokens", "Tokens sent through the model.", registry=registry)
        self.answers = Counter("myjev_answers", "Replies by who answered.", ["by"], registry=registry)
        for answerer in ("local", "fallback"):
            self.answers.labels(answerer)
        self.fallback_failures = Counter(
            "myjev_fallback_failures", "Local answers that stand because the fallback failed.", registry=registry
        )

    def count_answer(self, reply: Mapping[str, Any]) -> None:
        self.answers.labels(reply.get("x_answered_by", "local")).inc()
        self.fallback_failures.inc("x_fallback_error" in reply)
