"""The Trainer's CUDA path. FlexAttention has no backward on a CPU, so there a dense stand-in applies its mask."""

import copy
from functools import partial

import pytest
import torch
from helpers import random_record
from torch.nn.functional import scaled_dot_product_attention

from modeling_myjev import attention
from myjev.training import MyJevTrainer, MyJevTrainingArguments

RECORDS = [random_record(seed) for seed in range(6)]


def dense_attention(query, key, value, block_mask, scale, enable_gqa):
    places = torch.arange(query.shape[2])
    in_blocks = block_mask.to_dense()[0, 0].bool()[places[:, None] // 128, places // 128]
    mask = in_blocks & block_mask.mask_mod(0, 0, places[:, None], places)
    dense_attention.calls += 1
    return scaled_dot_product_attention(query, key, value, mask, scale=scale, enable_gqa=enable_gqa)


def trained(model, folder, **settings):
    settings = {"batch_size": 3, "max_steps": 2, "micro_batch_tokens": 700, "optim": "sgd", "use_cpu": True} | settings
    arguments = MyJevTrainingArguments(
        str(folder), head_learning_rate=0.1, learning_rate=0.1, warmup_steps=0, **settings
    )
    MyJevTrainer(model, arguments, train_dataset=RECORDS).train()
    return [weight.detach().cpu() for weight in model.parameters() if weight.requires_grad]


@pytest.mark.parametrize("checkpointing", [False, True])
def test_the_compiled_path_trains_to_the_portable_paths_weights(make_model, monkeypatch, tmp_path, checkpointing):
    expected = trained(make_model("qwen3"), tmp_path / "portable")
    monkeypatch.setattr("modeling_myjev.runtime._suits_graphs", lambda body: True)
    monkeypatch.setattr(attention, "flex_attention", dense_attention)
    monkeypatch.setattr(torch, "compile", lambda function, dynamic: partial(function))
    model, dense_attention.calls = make_model("qwen3"), 0
    torch.testing.assert_close(trained(model, tmp_path / "compiled", gradient_checkpointing=checkpointing), expected)
    assert dense_attention.calls > 2 * model.body.config.num_hidden_layers
    assert not any("forward" in vars(layer) for layer in copy.deepcopy(model).body.layers)


@pytest.mark.parametrize("checkpointing", [False, True])
def test_attention_is_inside_a_compiled_graph(make_model, monkeypatch, tmp_path, checkpointing):
    graphs, compile_ = [], torch.compile

    def backend(graph, inputs):
        graphs.append("".join(each.code for each in graph.modules() if isinstance(each, torch.fx.GraphModule)))
        return graph

    def attend(query, key, value, block_mask, scale, enable_gqa):
        return scaled_dot_product_attention(query, key, value, scale=scale, enable_gqa=enable_gqa)

    torch.compiler.reset()
    monkeypatch.setattr("modeling_myjev.runtime._suits_graphs", lambda body: True)
    monkeypatch.setattr(attention, "flex_attention", attend)
    monkeypatch.setattr(torch, "compile", partial(compile_, backend=backend))
    trained(make_model("qwen3"), tmp_path, gradient_checkpointing=checkpointing, max_steps=1)
    assert any("scaled_dot_product_attention" in code and "down_proj" in code for code in graphs)


def test_where_compiling_fails_training_goes_on_unchanged(make_model, monkeypatch, tmp_path):
    expected = trained(make_model("qwen3", lora_dropout=0.3), tmp_path / "portable")
    monkeypatch.setattr("modeling_myjev.runtime._suits_graphs", lambda body: True)
    monkeypatch.setattr(torch, "compile", lambda function, dynamic: function)  # the real FlexAttention refuses a CPU
    with pytest.warns(UserWarning, match="portable path"):
        weights = trained(make_model("qwen3", lora_dropout=0.3), tmp_path / "failed")
    torch.testing.assert_close(weights, expected, atol=0, rtol=0)
