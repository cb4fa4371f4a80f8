# myjev-decision-4b, as its model card describes it. Its authors ran stage 1 on an earlier build of the data;
# give that stage a `data` key if you have one. The data includes WebLINX, so the result is CC-BY-NC-SA-4.0.
base: Qwen/Qwen3-4B-Base
data: Mlchemist/myjev-browser-decisions
config:
  marker: <|box_end|>
  max_len: 4096
  include_rules: false
  head_dim: 256
  lora_r: 16
  lora_alpha: 32
  lora_dropout: 0.05
  brier: 0.5
training:
  batch_size: 16
  num_train_epochs: 1
  lr_scheduler_type: cosine
  warmup_steps: 0.05
  weight_decay: 0
  max_grad_norm: 1.0
  bf16: true
  gradient_checkpointing: true
  micro_batch_tokens: 16384
  eval_steps: 200
  load_best_model_at_end: false  # the release is the end of stage 2; each stage's best stays in its folder
stages:  # each with a fresh optimiser and schedule
  - {learning_rate: 2e-4, head_learning_rate: 1e-3}
  - {learning_rate: 1e-4, head_learning_rate: 5e-4, data_seed: 1}
