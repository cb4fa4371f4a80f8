"""The tuned forward pass against stock transformers and PEFT, on random trees, in values and gradients."""

import copy
import shutil
from unittest.mock import Mock

import pytest
import torch
from helpers import example, random_step
from hypothesis import given
from hypothesis import strategies as st
from peft import LoraConfig, inject_adapter_in_model
from torch.nn.attention.flex_attention import flex_attention
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_leaves
from transformers import AutoConfig, AutoModel

from modeling_myjev import CheckpointError, MyJevForChoiceScoring, attention
from modeling_myjev.backbone import is_encoder
from modeling_myjev.runtime import run_portable
from modeling_myjev.runtime_cuda import CompiledBody
from modeling_myjev.tree import Tree, pack


def forests(lengths, depth):
    """A node is (its length, its children)."""
    node = st.tuples(lengths, st.just([]))
    for _ in range(depth):
        node = st.tuples(lengths, st.lists(node, max_size=3))
    return st.lists(node, min_size=1, max_size=3)


def grow(forest):
    """Trees of random tokens, and for each node its path: the packed places of its ancestors and itself."""
    trees, paths, size = [], [], 0

    def add(tree, node, parent, above):
        nonlocal size
        own = list(range(size, size + node[0]))
        size += node[0]
        added = tree.add(torch.randint(5, 700, (node[0],)).tolist(), parent, segment=int(parent is not None))
        paths.append((above, own))
        for child in node[1]:
            add(tree, child, added, above + own)

    torch.manual_seed(0)
    for root in forest:
        trees.append(Tree())
        add(trees[-1], root, None, [])
    return trees, paths


def stock_twin(model):
    """The same weights in an untouched body, with eager attention."""
    twin = AutoModel.from_pretrained(model.config.base_model, attn_implementation="eager")
    twin.pooler = None
    inject_adapter_in_model(LoraConfig(r=4, lora_alpha=8, target_modules="all-linear"), twin)
    twin.load_state_dict(model.body.state_dict())
    return twin.eval()


def each_path_alone(twin, ids, paths):
    return torch.cat([twin(ids[:, above + own]).last_hidden_state[0, len(above) :] for above, own in paths])


def with_dense_mask(twin, ids, paths):
    mask = torch.full((ids.shape[1], ids.shape[1]), -1e30)
    positions, segments = torch.zeros_like(ids), torch.zeros_like(ids)
    for above, own in paths:
        mask[own[0] : own[-1] + 1, above + own] = 0
        positions[0, own] = torch.arange(len(above), len(above) + len(own))
        segments[0, own] = int(bool(above))
    if twin.config.model_type == "roberta":
        positions, segments = positions + 2, None
    return twin(
        ids, attention_mask=mask[None, None], position_ids=positions, token_type_ids=segments
    ).last_hidden_state[0]


@pytest.mark.parametrize("kind", ["qwen3", "llama", "bert", "roberta"])
def test_values_and_gradients_match_the_plain_reference(make_model, kind):
    causal = kind in ("qwen3", "llama")
    model = make_model(kind, layout="marker" if causal else "leaves")
    twin = stock_twin(model)
    lengths = st.one_of(st.integers(1, 40), st.sampled_from([96, 97, 256, 257, 530])) if causal else st.integers(1, 42)

    @given(forests(lengths, depth=2))
    def check(forest):
        trees, paths = grow(forest)
        inputs = {name: torch.from_numpy(array) for name, array in pack(trees, causal).items()}
        places = torch.arange(inputs["input_ids"].shape[1])  # every token is an option, so every state is compared
        options = {"option_groups": places * 0, "option_features": torch.randn(len(places), 12)}
        ours = model(**inputs, **options, option_tokens=places, option_index=places[None]).logits[0]
        states = (each_path_alone if causal else with_dense_mask)(twin, inputs["input_ids"], paths)
        expected = model.head.score(states, *options.values())
        torch.testing.assert_close(ours, expected, atol=1e-4, rtol=1e-4)

        direction = torch.randn_like(ours) / len(places) ** 0.5
        gradients = [
            torch.autograd.grad(logits @ direction, [weight for weight in body.parameters() if weight.requires_grad])
            for logits, body in ((ours, model.body), (expected, twin))
        ]
        assert max(gradient.abs().max() for gradient in gradients[1]) > 1e-3
        torch.testing.assert_close(*gradients, atol=1e-4, rtol=1e-3)

    check()


def on_contiguous_inputs(query, key, value, **options):
    return flex_attention(query.contiguous(), key.contiguous(), value.contiguous(), **options)


@pytest.mark.skipif(not shutil.which("g++"), reason="torch.compile needs a C++ compiler on a CPU")
def test_the_compiled_flex_path_matches_the_portable_one(model, monkeypatch):
    """All of the CUDA path but the graph capture: buckets, padding, block masks and compiled layers."""
    torch.compiler.reset()
    model.warm_up()
    compiled = CompiledBody(model.body)
    if is_encoder(model.body.config):  # the CPU's FlexAttention kernel cannot take a view of a linear layer's output
        monkeypatch.setattr(attention, "flex_attention", on_contiguous_inputs)
    long, short = [random_step(1, 30), example("support_ticket"), random_step(2)], [random_step(3, 1)]
    for requests in (long, short):
        inputs = model.processor(requests)
        with torch.inference_mode(), torch._dynamo.config.patch(error_on_recompile=requests is short):
            torch.testing.assert_close(compiled(inputs), run_portable(model.body, inputs), atol=1e-4, rtol=1e-4)


class OnlyOnMeta(TorchDispatchMode):
    def __torch_dispatch__(self, operation, types, args=(), kwargs=None):
        tensors = [each for each in tree_leaves((args, kwargs)) if isinstance(each, torch.Tensor)]
        assert all(each.is_meta for each in tensors), f"{operation} takes a tensor from the host"
        return operation(*args, **kwargs or {})


@pytest.mark.parametrize("kind", ["qwen3", "llama", "bert", "roberta"])
def test_what_a_cuda_graph_captures_neither_reads_from_the_device_nor_copies_to_it(make_model, kind, monkeypatch):
    """Either would break a capture. The meta device has no values, so reading one raises."""
    attend = Mock(side_effect=lambda query, *_, **__: query)
    monkeypatch.setattr(torch, "compile", lambda forward, **_: forward)
    monkeypatch.setattr(attention, "flex_attention", attend)
    model = make_model(kind)
    model.warm_up()
    compiled = CompiledBody(model.body.to("meta"))
    with torch.inference_mode(), OnlyOnMeta():
        compiled.launch(384)
    assert attend.call_count == model.body.config.num_hidden_layers


def test_where_compiling_fails_the_portable_path_answers(model, monkeypatch):
    expected = copy.deepcopy(model).answer([random_step(0)])  # a model keeps the states of texts that it has read
    monkeypatch.setattr("modeling_myjev.runtime._suits_graphs", lambda body: True)
    monkeypatch.setattr(torch, "compile", Mock(side_effect=RuntimeError("no compiler")))
    with pytest.warns(UserWarning, match="portable path: no compiler"):
        assert model.answer([random_step(0)]) == expected


@pytest.mark.parametrize(
    ("kind", "settings", "named"),
    [
        ("mistral", {"sliding_window": 64}, "sliding"),
        ("qwen3", {"use_sliding_window": True, "max_window_layers": 1}, "sliding"),
        ("mamba", {}, "layers"),
        ("t5", {}, "encoder-decoder"),
        ("mpnet", {}, "custom attention"),
        ("llama", {"rope_parameters": {"rope_type": "dynamic", "factor": 2.0, "rope_theta": 1e4}}, "dynamic"),
    ],
)
def test_bodies_that_a_tree_does_not_fit_are_refused_by_name(tmp_path, kind, settings, named):
    AutoConfig.for_model(kind, **settings).save_pretrained(tmp_path)
    with pytest.raises(CheckpointError, match=f"{kind}.*{named}"):
        MyJevForChoiceScoring.from_base(tmp_path)
