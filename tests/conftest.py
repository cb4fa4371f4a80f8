import json
import os
import shutil

os.environ["HF_HUB_DISABLE_PROGRESS_BARS"] = "1"
os.environ["OMP_NUM_THREADS"] = "1"  # the models are tiny, and two test processes share the cores
for name in [name for name in os.environ if name.startswith("MYJEV_") and name != "MYJEV_CHROMIUM"]:
    del os.environ[name]

import pytest
import torch
from helpers import FIXTURE, PUBLISHED, WORDS, files_in, randomise_trained_parts
from huggingface_hub import constants
from hypothesis import settings
from stand_in_hub import WRITER, Repo, stand_in_hub
from transformers import AutoConfig, AutoModel, AutoTokenizer, BertTokenizer

from modeling_myjev import MyJevForChoiceScoring
from modeling_myjev.layouts import LAYOUTS
from myjev.cli.main import main

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=25, database=None)
settings.load_profile("seeded")

TINY = {"hidden_size": 32, "intermediate_size": 64, "num_hidden_layers": 2, "num_attention_heads": 2, "vocab_size": 768}
NO_DROPOUT = {"hidden_dropout_prob": 0.0, "attention_probs_dropout_prob": 0.0}


@pytest.fixture(scope="session")
def bases(tmp_path_factory):
    """Folders of tiny random backbones, each with a tokenizer."""
    byte_pairs = AutoTokenizer.from_pretrained(PUBLISHED / "tokenizer")
    letters = [chr(code) for code in range(33, 127) if not chr(code).isupper()]
    pieces = ["[UNK]", "[PAD]", "[CLS]", "[SEP]", "[MASK]", *WORDS, *letters, *(f"##{letter}" for letter in letters)]
    word_pieces = BertTokenizer(vocab={piece: index for index, piece in enumerate(pieces)})
    kinds = {
        "llama": (byte_pairs, {"num_key_value_heads": 1, "max_position_embeddings": 8192}),
        "bert": (word_pieces, NO_DROPOUT | {"max_position_embeddings": 128}),
        "roberta": (word_pieces, NO_DROPOUT | {"max_position_embeddings": 130, "type_vocab_size": 1}),
    }
    folders = {}
    for kind, (tokenizer, extra) in kinds.items():
        torch.manual_seed(0)
        folder = folders[kind] = tmp_path_factory.mktemp(kind)
        AutoModel.from_config(AutoConfig.for_model(kind, initializer_range=0.2, **TINY, **extra)).save_pretrained(
            folder
        )
        tokenizer.save_pretrained(folder)
    folders["qwen3"] = shutil.copytree(FIXTURE / "base", tmp_path_factory.mktemp("qwen3"), dirs_exist_ok=True)
    byte_pairs.save_pretrained(folders["qwen3"])
    return folders


@pytest.fixture(scope="session")
def make_model(bases):
    def make(kind, **options):
        torch.manual_seed(0)
        options = {"head_dim": 32, "lora_r": 4, "lora_alpha": 8, "lora_dropout": 0.0} | options
        return randomise_trained_parts(MyJevForChoiceScoring.from_base(bases[kind], **options))

    return make


@pytest.fixture(params=list(LAYOUTS))
def model(request, make_model, monkeypatch):
    """A fresh model of each layout, with no dropout."""
    monkeypatch.setattr("modeling_myjev.layout_rows_head.TEXT_DROPOUT", 0)
    return make_model("qwen3" if LAYOUTS[request.param].causal else "bert", layout=request.param)


@pytest.fixture
def published_copy(tmp_path):
    return shutil.copytree(FIXTURE, tmp_path / "copy") / "checkpoint"


@pytest.fixture
def cli(capsys, monkeypatch):
    """Runs the `myjev` command in this process, checks its exit status and returns what it printed."""

    def run(*arguments, status=0):
        monkeypatch.setattr("sys.argv", ["myjev", *map(str, arguments)])
        with pytest.raises(SystemExit) as exit_:
            main()
        printed = capsys.readouterr()
        assert exit_.value.code == status, printed.err
        return printed

    return run


@pytest.fixture
def report(cli):
    return lambda *arguments: json.loads(cli("eval", *arguments, "--json").out)


@pytest.fixture
def hub(tmp_path, monkeypatch):
    """Holds a tiny base, and a checkpoint on it of the published kind."""
    with stand_in_hub() as hub:
        monkeypatch.chdir(tmp_path)
        for name, value in {
            "HF_ENDPOINT": hub.url,
            "HF_TOKEN": WRITER,
            "HF_HUB_DISABLE_XET": "1",
            "HF_HUB_CACHE": str(tmp_path / "cache"),
        }.items():
            monkeypatch.setenv(name, value)  # for other processes; this one has read them already
        template = hub.url + "/{repo_id}/resolve/{revision}/{filename}"
        settings = {
            "ENDPOINT": hub.url,
            "HUGGINGFACE_CO_URL_TEMPLATE": template,
            "HF_HUB_DISABLE_XET": True,
            "HF_HUB_OFFLINE": False,
        }
        for name, value in (
            settings | {"HF_HUB_CACHE": str(tmp_path / "cache"), "HF_TOKEN_PATH": str(tmp_path / "token")}
        ).items():
            monkeypatch.setattr(constants, name, value)
        published = files_in(PUBLISHED) | {"README.md": b"---\nlicense: cc-by-nc-sa-4.0\n---\nThe owner's own words."}
        published["config.json"] = published["config.json"].replace(b"./base", b"tiny/base")
        hub.repos["model", "tiny/base"] = Repo(commits=[files_in(FIXTURE / "base")])
        hub.repos["model", "owner/published"] = Repo(commits=[published])
        yield hub
