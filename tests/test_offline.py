"""A cached model starts without the Hub."""

import os
import shutil
import socket
import subprocess
import sys

import pytest
from helpers import PUBLISHED, example, files_in
from huggingface_hub import constants
from stand_in_hub import Repo

from modeling_myjev import CheckpointError, MyJevForChoiceScoring
from myjev import Predictor

REQUEST = example("train_search")


@pytest.fixture(params=["closed", "silent"])
def cut_off(request, monkeypatch):
    """Points the client at a port that refuses, or at one that takes connections and never replies."""
    monkeypatch.setattr("modeling_myjev.checkpoint_hub.BRIEF_WAIT", 0.3)
    monkeypatch.setattr("modeling_myjev.checkpoint_hub.LONG_WAIT", 1)
    with socket.socket() as port:
        port.bind(("127.0.0.1", 0))
        if request.param == "silent":
            port.listen()

        def cut():
            url = f"http://127.0.0.1:{port.getsockname()[1]}"
            monkeypatch.setattr(constants, "ENDPOINT", url)
            monkeypatch.setattr(
                constants, "HUGGINGFACE_CO_URL_TEMPLATE", url + "/{repo_id}/resolve/{revision}/{filename}"
            )

        yield cut


def test_pinned_and_cached_revisions_need_no_request(hub, tmp_path):
    """Like the bundled model, this one takes its tokenizer from its base, whose weights are cached first."""
    hub.repos["model", "tiny/base"].files.update(files_in(PUBLISHED / "tokenizer"))
    model = MyJevForChoiceScoring.from_base("tiny/base")
    expected = MyJevForChoiceScoring.from_pretrained(PUBLISHED).processor(REQUEST)["input_ids"]
    assert model.processor(REQUEST)["input_ids"].equal(expected)
    model.save_pretrained("saved")
    repo = hub.repos["model", "me/model"] = Repo(
        commits=[{name: data for name, data in files_in(tmp_path / "saved").items() if "tokenizer" not in name}]
    )
    first = Predictor("me/model", revision=repo.sha).answer([REQUEST])
    for notes in (tmp_path / "cache").glob("*/.no_exist"):  # mirrors do not always let the client note absent files
        shutil.rmtree(notes)
    hub.requests.clear()
    assert Predictor("me/model", revision=repo.sha).answer([REQUEST]) == first
    code = f"from myjev import Predictor; Predictor('me/model', revision='{repo.sha}')"
    # Anew too, as the client asks some things only once in a process.
    subprocess.run([sys.executable, "-c", code], env=os.environ | {"HF_HOME": str(tmp_path / "home")}, check=True)
    assert hub.requests == []


def test_a_branch_follows_the_hub_and_without_it_the_cache(hub, cut_off):
    repo = hub.repos["model", "owner/published"]
    Predictor("owner/published")
    repo.commits.append(repo.files | {"config.json": repo.files["config.json"].replace(b"1024", b"999")})
    assert Predictor("owner/published").model.config.max_len == 999
    cut_off()
    assert Predictor("owner/published").model.config.max_len == 999
    with pytest.raises(CheckpointError, match="not in the cache, and the Hub does not answer"):
        Predictor("owner/other")
