"""Starts `myjev serve` and loads it: `python -m myjev.eval_suite.load FILE`. Memory figures need Linux."""

import json
import random
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import numpy as np
import typer

from myjev import Predictor
from myjev.data.files import read_entries
from myjev.eval_suite.bench.processes import PATH, connect, metric, serving

SAME_ANSWER = 0.03  # what bf16 allows between batches


def under_load(port: int, predictor: Predictor, requests: list[Any], total: int, clients: int) -> None:
    expected = [
        [p for answer in answers.values() for p in answer["probabilities"].values()]
        for answers in predictor.answer(requests)
    ]

    def call(number: int) -> tuple[str, float]:
        rng = random.Random(number)
        pick, fate = rng.randrange(len(requests)), rng.random()
        # Question ids unique to the call show whose reply came back.
        questions = {f"{name}#{number}": question for name, question in requests[pick]["questions"].items()}
        body = json.dumps(requests[pick] | {"questions": questions}).encode()
        start = time.perf_counter()
        with connect(port) as connection:
            connection.request(
                "POST", PATH, rng.choice([body[:-9], body.replace(b'"choice"', b'"box"')]) if fate < 0.05 else body
            )
            if 0.05 <= fate < 0.1:
                time.sleep(rng.uniform(0, 0.5))
                return "abandoned", 0
            response = connection.getresponse()
            answers = json.load(response).get("answers")
        if response.status != 200:
            return f"{'invalid' if fate < 0.05 else 'VALID'}, HTTP {response.status}", 0
        got = [p for answer in answers.values() for p in answer["probabilities"].values()]
        right = list(answers) == list(questions) and np.allclose(got, expected[pick], rtol=0, atol=SAME_ANSWER)
        return "right answer" if right else "WRONG ANSWER", time.perf_counter() - start

    results, memory, start = [], [], time.perf_counter()
    with ThreadPoolExecutor(clients) as pool:
        for result in pool.map(call, range(total)):
            results.append(result)
            if len(results) % max(total // 10, 1) == 0:
                memory.append(round(metric(port, "process_resident_memory_bytes") / 2**20))
    waits = [seconds for _, seconds in results if seconds]
    rate, (p50, p99) = len(waits) / (time.perf_counter() - start), np.percentile(waits, [50, 99])
    print(f"{total} requests from {clients} clients: {dict(Counter(outcome for outcome, _ in results))}")
    print(f"{rate:.1f} answers a second; p50 {p50:.2f} s, p99 {p99:.2f} s")
    errors = metric(port, 'myjev_requests_total{status="500"}')
    print(f"HTTP 500s by the server's count: {errors:.0f}. Its memory after each tenth, MB: {memory}")


def main(file: str, model: str = "myjev-nano", total: int = 2000, clients: int = 32) -> None:
    """FILE holds browser requests or records. A tenth of the calls are invalid or abandoned."""
    requests = [entry.value.get("request", entry.value) for entry in read_entries(file)]
    predictor = Predictor(model)
    with serving("--model", model) as port:
        under_load(port, predictor, requests, total, clients)


if __name__ == "__main__":
    typer.run(main)
