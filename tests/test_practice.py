"""The practice sites: their expert, their checker, and the records that come of them."""

import math
import random
from collections import Counter, defaultdict

import pytest
from helpers import needs_browser, read_lines

from myjev.pages.reader import VIEWPORT, open_browser
from myjev.training.practice.episodes import play
from myjev.training.practice.generate import SPLITS, families_of, generate


def act(site, number):
    control = site.screen.controls[number]
    if control.operation == "TYPE_TEXT":
        site.act(number, site.text_for(number))
    elif control.operation == "SELECT":
        site.act(number, control.text)
    else:
        site.act(number)


def finish(site, rng):
    """Follows any of the expert's controls, and returns the number of actions."""
    for actions in range(60):
        site.draw()
        advice = site.advice()
        if advice in ("DONE", "BLOCKED"):
            return actions
        assert advice, f"the expert is stuck on: {site.goal}"
        site.wait() if advice == "WAIT" else act(site, rng.choice(advice))
    raise AssertionError(f"the expert goes in circles on: {site.goal}")


@pytest.mark.parametrize("mistakes", [0, 4])
def test_each_of_the_experts_actions_leads_to_the_goal_also_after_mistakes(mistakes):
    endings = Counter()
    for seed in range(400):
        (site, _), rng = generate("train", seed), random.Random(seed)
        for _ in range(mistakes):
            site.draw()
            if reachable := range(site.screen.covered, len(site.screen.controls)):
                act(site, rng.choice(reachable))
        if not site.spoiled:
            finish(site, rng)
        endings[site.ending()] += 1
    assert endings["DONE"] > 280
    assert endings["BLOCKED"] > 5
    assert (endings[None] > 0) == (mistakes > 0)


def test_the_checker_wants_a_form_sent_and_refuses_it_for_good_if_sent_wrong():
    seeds = [seed for seed in range(300) if generate("train", seed)[1]["kind"] == "create"]
    assert len(seeds) > 10
    for seed in seeds:
        actions = finish(generate("train", seed)[0], random.Random(0))
        (site, _), rng = generate("train", seed), random.Random(0)
        [form] = site.wanted_effects
        for _ in range(actions):
            site.draw()
            assert site.ending() is None
            if not site.loading and not site.dialog and all(field.value == field.wanted for field in form.fields):
                break
            site.wait() if site.advice() == "WAIT" else act(site, rng.choice(site.advice()))
        send = site.advice()[-1]
        form.fields[0].value = "another name"
        site.act(send)
        site.loading.clear()
        assert site.spoiled
        assert site.ending() is None


def test_splits_share_no_family_and_a_seed_gives_one_site():
    families = [family for split in SPLITS for family in families_of(split)]
    assert len(families) == len(set(families))
    for split in SPLITS:
        made = [generate(split, seed) for seed in range(30)]
        assert {about["family"] for _, about in made} <= set(families_of(split))
        assert [site.draw() for site, _ in made] == [generate(split, seed)[0].draw() for seed in range(30)]


@pytest.fixture(scope="module")
def records():
    with open_browser(offline=True) as browser:
        tab = browser.new_page(viewport=VIEWPORT)
        return [list(play(tab, "train", seed)) for seed in range(200)]


def goal_words(record):
    return set(record["request"]["questions"]["operation"]["instructions"]["goal"].lower().split())


@needs_browser
@pytest.mark.parametrize("clues", [goal_words, lambda record: {len(record["request"]["state"]["recent_actions"])}])
def test_wording_or_history_length_alone_does_not_give_the_operation_away(records, clues):
    """Naive Bayes on half the runs does no better on the other half than always saying CLICK."""
    seen, unseen = ([record for run in half for record in run] for half in (records[::2], records[1::2]))
    counts, totals = defaultdict(Counter), Counter(record["gold"]["operation"] for record in seen)
    for record in seen:
        counts[record["gold"]["operation"]].update(clues(record))

    def guess(record):
        def score(name):
            return math.log(totals[name]) + sum(
                math.log((counts[name][clue] + 1) / (totals[name] + 9)) for clue in clues(record)
            )

        return max(totals, key=lambda name: score(name) if totals[name] > 30 else -math.inf)

    right = sum(guess(record) == record["gold"]["operation"] for record in unseen)
    assert right <= sum(record["gold"]["operation"] == "CLICK" for record in unseen) + 0.03 * len(unseen)


@needs_browser
def test_no_position_is_often_right_and_every_operation_occurs(records):
    steps = [record for run in records for record in run]
    assert len({record["gold"]["operation"] for record in steps}) == 8
    clicks = [
        record
        for record in steps
        if "click_target" in record["gold"] and len(record["request"]["state"]["elements"]) > 9
    ]
    places = Counter()
    for record in clicks:
        keys = list(record["request"]["questions"]["click_target"]["criteria"])
        place = keys.index(record["gold"]["click_target"][0])
        places.update([place, place - len(keys)])
    assert max(places.values()) < 0.2 * len(clicks)


@needs_browser
def test_the_command_writes_valid_splits_with_steps_on_real_pages(cli, tmp_path):
    pages, names = tmp_path / "my manual", ["Brewing", "Grinding", "Roasting"]
    pages.mkdir()
    for name in names:
        links = "".join(
            f'<p style="margin-top:500px"><a href="{other}.html">{other} <b>guide</b></a>' for other in names
        )
        (pages / f"{name}.html").write_text(f"<title>{name}</title><h1>{name}</h1>{links}")
    out = tmp_path / "out"
    cli("data", "practice", "--out", out, "--runs", 2, "--pages", f"calibration={pages}", "--walks", 6, "--workers", 1)
    cli("data", "check", out)
    assert {file.name for file in out.iterdir()} == {f"{split}.jsonl" for split in SPLITS}
    assert str(tmp_path) not in (out / "calibration.jsonl").read_text()

    walked = [record for record in read_lines(out / "calibration.jsonl") if record["meta"]["website"] == "my manual"]
    assert {record["gold"]["operation"] for record in walked} == {"CLICK", "SCROLL_DOWN", "DONE"}
    for record in walked:
        state = record["request"]["state"]
        if record["gold"]["operation"] == "DONE":
            reached = state["recent_actions"][-1]["action"].split()[0]
            assert state["page"]["text"].startswith(reached)
            assert reached.lower()[:4] in " ".join(goal_words(record))

    assert "not empty" in cli("data", "practice", "--out", out, status=1).err
    assert "not a folder with HTML" in cli("data", "practice", "--out", tmp_path / "new", "--pages", out, status=1).err


@needs_browser
def test_corrections_begin_at_a_models_first_mistake():
    def always_wait(request):
        return {"operation": {"choice": "WAIT"}}

    with open_browser(offline=True) as browser:
        run = list(play(browser.new_page(viewport=VIEWPORT), "train", 0, always_wait))
    kinds = {action["kind"] for record in run for action in record["request"]["state"]["recent_actions"]}
    assert kinds > {"wait"}  # its own actions, and the expert's way out
    assert run[-1]["gold"]["operation"] == "DONE"
