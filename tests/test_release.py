"""Releases, pushed by the real Hub client to a stand-in server on loopback."""

import ast
import json
import os
import re
import shutil
import subprocess
import sys
import tomllib
import weakref

import httpx2 as httpx
import pytest
from helpers import CASES, EXAMPLES, PUBLISHED, ROOT, assert_same, files_in, random_record, write_lines
from huggingface_hub import ModelCard, SpaceCard
from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from stand_in_hub import READER, WRITER, Repo
from steps import click, record

from modeling_myjev import MyJevForChoiceScoring, MyJevProcessor, ReleaseError
from modeling_myjev.checkpoint import read_json, save_for_others, write_json
from myjev.hub_release.checking import PROBES, Expected
from myjev.training import MyJevTrainer, MyJevTrainingArguments


@pytest.fixture
def unchecked(monkeypatch):
    """Skips the clean process, which takes seconds, in tests that are about something else."""
    monkeypatch.setattr("myjev.hub_release.model_folder.verify_release", lambda *_: None)


AS_A_STRANGER = """
import json, sys
sys.modules["myjev"] = sys.modules["modeling_myjev"] = None
{usage}
print(json.dumps(model.answer([json.loads(sys.argv[1])])[0]))
"""


def test_the_owner_makes_the_published_id_load_through_automodel(cli, hub, tmp_path):
    repo = hub.repos["model", "owner/published"]
    before = repo.files
    cli("release", "owner/published", "--out", "release", "--push", "owner/published", "--tag", "v1")
    assert (len(repo.commits), repo.tags) == (2, {"v1": repo.sha})
    assert [name for name in before if repo.files[name] != before[name]] == ["config.json"]
    old, new = json.loads(before["config.json"]), json.loads(repo.files["config.json"])
    for key in (
        "base_model",
        "marker",
        "max_len",
        "include_rules",
        "head_dim",
        "temperatures",
    ):  # all that its code reads
        assert new[key] == old[key]

    card = ModelCard(repo.files["MYJEV_CARD.md"].decode())
    assert (card.data.license, card.data.base_model, card.data.eval_results) == ("cc-by-nc-sa-4.0", "tiny/base", None)
    [usage] = re.findall(r"```python\n(.*?)```", card.text, re.DOTALL)
    caches = {"HF_HUB_CACHE": str(tmp_path / "empty"), "HF_MODULES_CACHE": str(tmp_path / "modules")}
    command = [sys.executable, "-c", AS_A_STRANGER.format(usage=usage), json.dumps(CASES[0]["request"])]
    done = subprocess.run(command, env=os.environ | caches, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    published = {name: {"probabilities": values} for name, values in CASES[0]["probabilities"].items()}
    assert_same(json.loads(done.stdout.splitlines()[-1]), published, 1e-4)

    nodes = [node for name, code in repo.files.items() if name.endswith(".py") for node in ast.walk(ast.parse(code))]
    imported = {node.module for node in nodes if isinstance(node, ast.ImportFrom) and not node.level}
    imported |= {alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names}
    installed = re.findall(r'"(\w+)', re.search(r"pip install.*", card.text)[0])
    assert {name.split(".")[0] for name in imported} - sys.stdlib_module_names <= set(installed)


def test_a_release_with_other_probabilities_never_leaves(cli, hub, monkeypatch):
    def forgetful(model, folder, merged):
        save_for_others(model, folder, merged)
        write_json(folder / "config.json", read_json(folder / "config.json") | {"temperatures": {}})

    monkeypatch.setattr("myjev.hub_release.model_folder.save_for_others", forgetful)
    assert (
        "does not give the model's probabilities"
        in cli("release", PUBLISHED, "--out", "bad", "--push", "me/bad", status=1).err
    )
    assert "not a release" in cli("push", "bad", "me/bad", status=1).err
    assert ("model", "me/bad") not in hub.repos


def test_each_failure_to_push_is_explained_and_the_folder_stays(cli, hub, unchecked, monkeypatch, tmp_path):
    monkeypatch.delenv("HF_TOKEN")
    listed = cli("release", "owner/published", "--out", "dry", "--push", "me/model", "--dry-run").out
    error = cli("release", "owner/published", "--out", "release", "--push", "me/model", status=1).err
    assert "hf auth login" in error
    assert "myjev push release me/model" in error
    for token, message in [
        ("stale", "did not accept your token"),
        (READER, "no write access"),
        (WRITER, "was cut off"),
    ]:
        monkeypatch.setenv("HF_TOKEN", token)
        hub.drops_commits = True
        assert message in cli("push", "release", "me/model", status=1).err
    hub.drops_commits = False

    cli("push", "release", "me/model", "--tag", "v1")
    repo = hub.repos["model", "me/model"]
    assert (repo.private, len(repo.commits), repo.files) == (True, 2, files_in(tmp_path / "release"))
    assert [line.split()[-1] for line in listed.splitlines()[2:]] == sorted(repo.files)
    assert "already has the tag" in cli("push", "release", "me/model", "--tag", "v1", status=1).err
    assert "discussions/1" in cli("push", "release", "me/model", "--pr").out
    assert (len(repo.commits), len(repo.pull_requests)) == (2, 1)
    cli("push", "release", "me/open", "--public")
    assert not hub.repos["model", "me/open"].private


def test_model_processor_and_trainer_each_push_a_whole_private_repo(hub, unchecked, make_model, tmp_path):
    model = make_model("bert")
    records = [
        random_record(seed) | {"meta": {"source": source}} for seed, source in enumerate(["WebLINX", "our intranet"])
    ]
    arguments = MyJevTrainingArguments(
        str(tmp_path / "trainer"), max_steps=1, use_cpu=True, hub_token=WRITER, disable_tqdm=True
    )
    trainer = MyJevTrainer(model, arguments, train_dataset=records)
    trainer.train()
    trainer.calibrate([random_record(seed) for seed in range(5, 15)])
    trainer.push_to_hub()
    model.push_to_hub("model")
    model.processor.push_to_hub("processor")
    for name in ("trainer", "model", "processor"):
        repo = hub.repos["model", f"me/{name}"]
        assert (repo.private, len(repo.commits)) == (True, 2)
        assert {"README.md", "pipeline_myjev.py", "processor_config.json", "calibration.svg"} <= repo.files.keys()
        assert not any(name.endswith((".bin", ".pt", ".pth")) for name in repo.files)
        for secret in (WRITER, str(tmp_path.parent), "our intranet", records[0]["request"]["state"]["page"]["text"]):
            assert not any(secret.encode() in data for data in repo.files.values())
        card = ModelCard(repo.files["README.md"].decode()).data
        assert (card.license, card.datasets) == ("cc-by-nc-sa-4.0", ["McGill-NLP/WebLINX"])
        assert_same(MyJevForChoiceScoring.from_pretrained(f"me/{name}").answer(records)[0], model.answer(records)[0])

    weights = hub.repos["model", "me/model"].files["model.safetensors"]
    MyJevProcessor.from_pretrained("me/model").push_to_hub("me/model")
    assert hub.repos["model", "me/model"].files["model.safetensors"] == weights
    MyJevProcessor.from_pretrained("me/model").push_to_hub("me/copy")
    assert hub.repos["model", "me/copy"].files["model.safetensors"] == weights
    with pytest.raises(ReleaseError, match="in the published form"):
        model.push_to_hub("owner/published")


def test_the_card_takes_figures_only_from_its_own_checkpoint(cli, hub, unchecked, make_model, tmp_path):
    make_model("qwen3").save_pretrained("other")
    data = shutil.copy(EXAMPLES / "records.jsonl", "my steps (été).jsonl")
    cli("eval", data, "--model", "other", "--model", "owner/published", "--out", "both.json")
    cli("eval", EXAMPLES / "records.jsonl", "--model", "other", "--out", "other.json")
    assert "no figures" in cli("release", "owner/published", "--out", "a", "--report", "other.json", status=1).err
    cli("release", "owner/published", "--out", "b", "--report", "both.json", "--merged")
    metrics = json.loads((tmp_path / "both.json").read_text())["systems"]["published"]["metrics"]
    results = ModelCard.load(tmp_path / "b" / "README.md").data.eval_results
    assert all(re.fullmatch(r"(?:[\w-]+/)?[\w.-]+", each.dataset_type, re.ASCII) for each in results)
    assert {each.metric_type: each.metric_value for each in results} == {
        name: metrics[name] for name in ("element_accuracy", "operation_accuracy", "step_success")
    }


def test_a_space_a_dataset_and_the_metric_can_be_pushed(cli, hub, unchecked, tmp_path):
    cli("release", "owner/published", "--out", "release", "--space", "me/demo")
    space = hub.repos["space", "me/demo"]
    assert (space.private, space.files) == (True, files_in(tmp_path / "release-space"))
    assert SpaceCard(space.files["README.md"].decode()).data.sdk == "gradio"

    write_lines(tmp_path / "records", [record(number, click("4"), goal=f"Task {number}") for number in range(8)])
    cli("data", "build", "records", "--out", "dataset")
    (tmp_path / "dataset" / "notes.txt").write_text("private")
    cli("push", "dataset", "me/steps")
    assert "notes.txt" not in hub.repos["dataset", "me/steps"].files
    assert "steps/data/benchmark.jsonl: 1 valid" in cli("eval", "me/steps", "--dry-run").out

    cli("push", "metric", "me/scores")
    assert {"scores.py", "steps.py", "summary.py", "README.md"} <= hub.repos["space", "me/scores"].files.keys()


KILLED_IN_THE_CHECK = """
import os
from myjev.cli.main import main
from myjev.hub_release import model_folder

model_folder.verify_release = lambda *_: os._exit(9)
main()
"""


def test_a_release_that_is_killed_in_its_check_cannot_be_pushed_and_is_built_again(cli, hub, monkeypatch):
    assert (
        subprocess.run([sys.executable, "-c", KILLED_IN_THE_CHECK, "release", PUBLISHED, "--out", "cut"]).returncode
        == 9
    )
    assert "did not finish" in cli("push", "cut", "me/cut", status=1).err
    monkeypatch.setattr(os, "symlink", None)  # as on Windows
    cli("release", PUBLISHED, "--out", "cut", "--push", "me/cut")


def test_a_second_release_empties_the_old_code_and_keeps_the_owners(cli, hub, unchecked):
    old = {"hub_push.py": b"import subprocess", "sheets.py": b"old", "layouts.py": b"old", "my_notes.py": b"mine"}
    repo = hub.repos["model", "me/model"] = Repo(commits=[old])
    cli("release", "owner/published", "--out", "release", "--push", "me/model")
    assert [repo.files[name].startswith(b"# No longer used") for name in old] == [True, True, False, False]
    assert (repo.files["my_notes.py"], b"LAYOUTS" in repo.files["layouts.py"]) == (b"mine", True)


OLD_HANDLER = b'''\
"""The entry point for Hugging Face Inference Endpoints. Send a request, or a list of them, as `inputs`."""

from typing import Any

from transformers import pipeline


class EndpointHandler:
    def __init__(self, path: str = "") -> None:
        self.decide = pipeline("jev-decision", model=path, trust_remote_code=True)
        self.decide.model.warm_up()

    def __call__(self, data: dict[str, Any]) -> Any:
        answers = self.decide(data.get("inputs", data))
        return [{"answers": each} for each in answers] if isinstance(answers, list) else {"answers": answers}
'''


def test_a_push_removes_the_old_handler_unless_its_owner_changed_it(cli, hub, unchecked, tmp_path):
    cli("release", "owner/published", "--out", "release")
    (tmp_path / "release" / "handler.py").write_bytes(OLD_HANDLER)  # as in a folder that was built earlier
    for name, content, left in [
        ("ours", OLD_HANDLER, None),
        ("windows", OLD_HANDLER.replace(b"\n", b"\r\n"), None),
        ("edited", OLD_HANDLER + b"# mine", OLD_HANDLER + b"# mine"),
    ]:
        repo = hub.repos["model", f"me/{name}"] = Repo(commits=[{"handler.py": content}])
        cli("push", "release", f"me/{name}")
        assert (repo.files.get("handler.py"), len(repo.commits)) == (left, 2)


@pytest.mark.parametrize("flags", [(), ("--merged",)])
def test_the_model_is_gone_before_the_check_loads_the_release(cli, hub, monkeypatch, flags):
    weights, alive = [], []

    def noting(model, folder, merged):
        weights.extend(map(weakref.ref, model.parameters()))
        save_for_others(model, folder, merged)

    monkeypatch.setattr("myjev.hub_release.model_folder.save_for_others", noting)
    monkeypatch.setattr(
        "myjev.hub_release.model_folder.verify_release", lambda *_: alive.extend(each() is not None for each in weights)
    )
    cli("release", "owner/published", "--out", "release", *flags)
    assert set(alive) == {False}


def test_a_quantised_model_is_known_by_its_head_and_not_by_its_answers(make_model):
    model = make_model("qwen3")
    model.body.is_quantized = True  # as transformers marks it
    expected, other_answers = Expected.of(model, merged=False), make_model("llama").answer(PROBES)
    expected.compare(other_answers, model.fingerprint())
    model.config.temperatures = {"operation": 2.0}
    with pytest.raises(ReleaseError, match="head and temperatures"):
        expected.compare(other_answers, model.fingerprint())


def test_a_space_gets_zerogpu_or_a_cpu_or_an_explanation(cli, hub, unchecked, tmp_path):
    cli("release", "owner/published", "--out", "release", "--space", "me/free")
    space = hub.repos["space", "me/free"]
    assert space.hardware == "zero-a10g"
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    assert SpaceCard(space.files["README.md"].decode()).data.python_version in SpecifierSet(project["requires-python"])
    pinned = {each.name: each.specifier for each in map(Requirement, space.files["requirements.txt"].decode().split())}
    ours = {each.name: each.specifier for each in map(Requirement, project["dependencies"])}
    assert str(pinned["torch"]).removeprefix("==") in ours["torch"]

    hub.hardware = ["cpu-basic"]
    cli("push", "release-space", "me/paid")
    assert hub.repos["space", "me/paid"].hardware == "cpu-basic"
    hub.hardware = []
    error = " ".join(cli("push", "release-space", "me/third", status=1).err.split())
    for part in ("two ZeroGPU Spaces", "Not on your plan", "myjev push release-space me/third"):
        assert part in error
    cli("push", "release-space", "me/free")  # one that exists needs no plan
    cli("push", "metric", "me/scores")
    assert len(space.commits) == 3


def test_the_containers_command_serves_a_release_behind_a_gateway(cli, hub, unchecked, monkeypatch, tmp_path):
    cli("release", "owner/published", "--out", "repository", "--merged")
    dockerfile = (ROOT / "Dockerfile").read_text()
    _, *arguments = json.loads(re.search(r"^ENTRYPOINT (.*)", dockerfile, re.MULTILINE)[1])
    variable, mount = re.search(r"^ENV (\w+)=(.*)", dockerfile, re.MULTILINE).groups()
    monkeypatch.setenv(variable, f"{tmp_path}{mount}")
    assert "--no-auth" in cli(*arguments, status=1).err

    command = [sys.executable, "-m", "myjev", *arguments, "--no-auth", "--host", "127.0.0.1", "--port", "0"]
    with subprocess.Popen([*command, "--dtype", "float32"], stderr=subprocess.PIPE, text=True) as server:
        try:
            url = next(re.search(r"http://\S+", line)[0] for line in server.stderr if line.startswith("myjev serves"))
            forwarded = {"host": "abc.endpoints.test", "authorization": "Bearer the-gateways-token"}
            with httpx.Client(base_url=url, headers=forwarded, transport=httpx.HTTPTransport(retries=5)) as client:
                assert client.get("/health").status_code == 200
                answers = client.post("/v1/systemone", json=CASES[0]["request"]).json()["answers"]
        finally:
            server.kill()
    assert_same(answers, {name: {"probabilities": values} for name, values in CASES[0]["probabilities"].items()}, 0.03)


PUSHED_AS_REMOTE_CODE = """
import sys
sys.modules["myjev"] = sys.modules["modeling_myjev"] = None
from transformers import AutoModel, AutoProcessor

AutoModel.from_pretrained("saved", trust_remote_code=True).push_to_hub("me/mine")
AutoProcessor.from_pretrained("saved", trust_remote_code=True, max_len=99).push_to_hub("me/mine")
assert AutoModel.from_pretrained("me/mine", trust_remote_code=True).config.max_len == 99
"""


def test_remote_code_pushes_a_private_repository_that_loads(hub, make_model, tmp_path):
    model = make_model("bert")
    model.save_pretrained("saved")
    environment = os.environ | {"HF_MODULES_CACHE": str(tmp_path / "modules")}
    subprocess.run([sys.executable, "-c", PUSHED_AS_REMOTE_CODE], env=environment, check=True)
    repo = hub.repos["model", "me/mine"]
    assert repo.private
    assert not any(str(tmp_path.parent).encode() in data or b"subprocess" in data for data in repo.files.values())
    record = random_record(0)
    assert_same(MyJevForChoiceScoring.from_pretrained("me/mine").answer([record])[0], model.answer([record])[0])
