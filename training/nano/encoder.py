"""Tunes the encoder's adapter, so that a goal lies near the controls that serve it and a message near its label.

Each text is read once for many pairs. Tuning through the head would read a whole page for each.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from random import Random
from typing import Any, NamedTuple

import torch
from torch.nn.functional import normalize, pad
from transformers import get_linear_schedule_with_warmup

from modeling_myjev import MyJevForChoiceScoring
from modeling_myjev.layout_sheets_json import spoken
from modeling_myjev.schema import label_questions, parse_request
from modeling_myjev.text_states import body_inputs
from myjev.terminal import counter
from myjev.training.nano.sketches import Sketch

CHUNK, CHUNKS_IN_A_STEP, MOST_OPTIONS, MOST_TOKENS = 24, 2, 8, 48
LEARNING_RATE, SHARPNESS, THRESHOLD, SPREADING = 1e-3, 15, 0.3, 3.0


class Match(NamedTuple):
    """If none of the `candidates` is `right`, they should all lie further off than THRESHOLD."""

    text: str
    candidates: list[str]
    right: list[int]


def sketch_matches(sketch: Sketch, rng: Random) -> Iterator[list[Match]]:
    wishes = list(sketch.wishes(rng))
    rng.shuffle(wishes)
    labels = sorted({wish.control.label for wish in wishes if wish.control})
    pages = sorted({name for path in sketch.pages for name in path})
    for start in range(0, len(wishes), CHUNK):
        chunk = wishes[start : start + CHUNK]
        yield [Match(wish.goal, pages, [pages.index(name) for name in wish.path]) for wish in chunk] + [
            Match(wish.goal, labels, [labels.index(wish.control.label)]) for wish in chunk if wish.control
        ]


def question_matches(records: Iterable[Any], rng: Random) -> Iterator[list[Match]]:
    """Grouped by topic and then by state, so that a chunk shares most of its texts."""
    topics = defaultdict(list)
    for record in records:
        request = parse_request(record)
        for name, right in label_questions(request, record["gold"]).items():
            question = request.questions[name]
            options = [each or spoken(key) for key, each in question.options.items()]
            if not all(isinstance(each, str) for each in (request.state, question.instructions, *options)):
                continue
            if question.type == "noul" and len(right) == 1:
                match = Match(request.state, [str(question.instructions)], [0] * (right == [0]))
            elif len(right) == 1:
                others = [each for each in options if each != options[right[0]]]
                match = Match(
                    request.state, [options[right[0]], *rng.sample(others, len(others))[: MOST_OPTIONS - 1]], [0]
                )
            else:
                continue
            topics[record["meta"]["website"]].append(match)
    for matches in topics.values():
        order = {text: rng.random() for text, *_ in matches}
        matches.sort(key=lambda match: order[match.text])
        yield from (matches[start : start + CHUNK] for start in range(0, len(matches), CHUNK))


def embed(model: MyJevForChoiceScoring, texts: list[str]) -> torch.Tensor:
    ids = model.processor.tokenizer(texts, truncation=True, max_length=MOST_TOKENS)["input_ids"]
    return normalize(model.read_options(body_inputs(ids, model.config.max_len)), dim=-1)


def tune_encoder(model: MyJevForChoiceScoring, chunks: list[list[Match]], rng: Random) -> None:
    """One pass. More would teach the head to trust cosines that new apps do not give."""
    chunks, steps = rng.sample(chunks, len(chunks)), len(chunks) // CHUNKS_IN_A_STEP
    optimiser = torch.optim.AdamW([each for each in model.body.parameters() if each.requires_grad], LEARNING_RATE)
    schedule = get_linear_schedule_with_warmup(optimiser, steps // 20, steps)
    model.eval()  # no dropout
    with counter("steps of tuning the encoder") as advance:
        for step in range(steps):
            matches = [match for chunk in chunks[step::steps] for match in chunk]
            texts = list(dict.fromkeys(text for match in matches for text in (match.text, *match.candidates)))
            vectors, places = embed(model, texts), {text: place for place, text in enumerate(texts)}
            cosines, losses = vectors @ vectors.T, []
            for text, candidates, right in matches:
                own = cosines[places[text], [places[each] for each in candidates]]
                logits = SHARPNESS * (own if candidates[1:] else pad(own, (0, 1), value=THRESHOLD))
                losses.append(-logits.log_softmax(0)[right or [-1]].mean())
            # Some encoders put all texts close together. The head's links expect unrelated ones near 0.
            (torch.stack(losses).mean() + SPREADING * vectors.mean(0).square().sum()).backward()
            torch.nn.utils.clip_grad_norm_(model.body.parameters(), 1.0)
            optimiser.step()
            schedule.step()
            optimiser.zero_grad()
            advance(1)
