"""What the bundled model is trained on. A wrong label here would go unnoticed in every other test."""

import subprocess
from random import Random

import pytest
import yaml
from helpers import needs_browser

from modeling_myjev.browser import read_steps
from myjev.data.files import InputError
from myjev.data.records import parse_record
from myjev.pages.reader import open_browser
from myjev.training.nano import apps, sources, written_questions
from myjev.training.nano.app_records import multiplied
from myjev.training.nano.build import PLAN
from myjev.training.nano.parts import Parts
from myjev.training.nano.shapes import reshape
from myjev.training.nano.simulated_runs import runs
from myjev.training.nano.simulator import App
from myjev.training.nano.sketches import sketches
from myjev.training.nano.thinning import thinned


def right_labels(record):
    questions = record["request"]["questions"]
    return [
        questions[name]["criteria"][key]["element"].partition("] ")[2]
        for name, keys in record["gold"].items()
        if name != "operation"
        for key in keys
    ]


def test_following_the_expert_changes_what_the_goal_names_and_nothing_else():
    rng, finished, tried = Random(0), 0, 0
    for sketch in sketches():
        for wish in rng.sample(list(sketch.wishes(rng)), 2):
            app, tried = App(sketch, [wish], rng, lacking=False), tried + 1
            before = dict(app.saved)
            for _ in range(20):
                if not app.right or app.right[0].operation == "DONE":
                    break
                app.perform(rng.choice(app.right))
            if not app.right:
                continue  # such a run gives no further record
            assert app.right[0].operation == "DONE", wish.goal
            finished, own = finished + 1, (wish.control, wish.cells)
            assert app.pressed == ({own} if wish.control and not wish.control.values else set())
            assert all(app.saved[part, wish.cells] == value for part, value in wish.wanted.items() if own in before)
            assert {key for key in before if app.saved[key] != before[key]} <= {own}
            assert wish.control or (app.path, app.cells) == (wish.path, wish.cells)
    assert finished > 0.98 * tried


def test_a_goal_that_the_app_lacks_is_never_done():
    rng = Random(0)
    for sketch in sketches()[::5]:
        wish = next((wish for wish in sketch.wishes(rng) if wish.control), None)
        app = wish and App(sketch, [wish], rng, lacking=True)
        for _ in range(30 if app else 0):
            if app.right[0].operation == "BLOCKED":
                break
            assert app.right[0].operation != "DONE"
            app.perform(app.right[0])
        else:
            assert not app, f"{sketch.name} never gives up"


def test_runs_repeat_by_seed_and_survive_thinning_and_reshaping():
    rng = Random(0)
    for sketch in sketches()[::20]:
        records = list(runs(sketch, 0, 0.2))
        assert records == list(runs(sketch, 0, 0.2)) != list(runs(sketch, 1, 0.2))
        for record in records:
            thin = thinned(record, 6, rng)
            assert right_labels(thin) == right_labels(record)
            assert read_steps(parse_record(thin).request)
            assert not (shaped := reshape(record, rng)) or not read_steps(parse_record(shaped).request)


def test_written_questions_are_valid_and_hold_out_whole_topics():
    splits = {}
    for record in written_questions.records():
        parse_record(record)
        splits.setdefault(record["meta"]["website"], set()).add(record["meta"]["split"])
    assert {frozenset(each) for each in splits.values()} == {
        frozenset([name]) for name in ("train", "validation", "calibration")
    }


def test_the_data_files_name_only_training_apps_and_real_parts():
    names = {file.stem for file in apps.APPS.iterdir()}
    assert names == {
        *("elation-clinical-records", "elation-prescriptions", "figma-slides"),
        *("gitlab-plan-and-track", "gmail", "superhuman-general"),
    }
    for route in (route for name in names for route in apps.routes(name)):
        assert route.goals and all(apps.parse_step(step).label for step in route.setup + route.steps)
    plan = yaml.safe_load(PLAN.read_bytes())
    assert all(callable(getattr(Parts, name)) for stage in plan["stages"] for name in stage["parts"])


@needs_browser
def test_another_routes_last_page_is_not_done_and_leads_back(tmp_path):
    (tmp_path / "app").mkdir()
    (tmp_path / "app" / "index.html").write_text(
        "<button onclick='pane.hidden=false'>Settings</button><p id=pane hidden>"
        "<label><input type=checkbox>Sound</label><label><input type=checkbox>Light</label>"
    )
    routes = [apps.Route("app", [name], [], ["Settings", name], False, False, 0) for name in ("Sound", "Light")]
    with open_browser(offline=True) as browser:
        played = [(route, apps.play(browser, route, "full", tmp_path, tmp_path)) for route in routes]
    found = set()
    for record in multiplied(played, Random(0)):
        goal = record["request"]["questions"]["operation"]["instructions"]["goal"]
        ticked = [each["label"] for each in record["request"]["state"]["elements"] if each.get("checked") == "true"]
        assert (record["gold"]["operation"] == "DONE") == (ticked == [goal])
        found.add((goal, *ticked, *right_labels(record)))
    assert {("Sound", "Light", "Sound"), ("Light", "Sound", "Light"), ("Sound", "Settings")} <= found


def test_a_source_is_fetched_at_its_commit_or_named_in_the_error(tmp_path, monkeypatch):
    def git(*arguments):
        command = ["git", "-c", "user.name=a", "-c", "user.email=a@example.com", *arguments]
        return subprocess.run(command, cwd=remote, check=True, capture_output=True, text=True).stdout.strip()

    (remote := tmp_path / "owner" / "data").mkdir(parents=True)
    git("init")
    commits = []
    for text in ("old", "new"):
        (remote / "file").write_text(text)
        git("add", "file")
        git("commit", "-m", text)
        commits.append(git("rev-parse", "HEAD"))
    (kept := tmp_path / "sources").mkdir()
    (kept / "mind2web.jsonl").touch()
    repositories = {"owner/data": commits[0], "owner/gone": commits[0]}
    for name, value in {"GITHUB": tmp_path.as_uri(), "REPOSITORIES": repositories, "SITES": {}}.items():
        monkeypatch.setattr(sources, name, value)
    with pytest.raises(InputError, match="Cannot get gone"):
        sources.gather(kept, 1)
    assert (kept / "data" / "file").read_text() == "old"
    assert sorted(path.name for path in kept.iterdir()) == ["data", "mind2web.jsonl"]
