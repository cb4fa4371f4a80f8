# NanoJev-Web's recipe: the head alone, on cached states of a frozen backbone.
# Its note names no schedule, so the rate is constant. To start a new head on a stock backbone, set `base`.
checkpoint: C-Tianyu/NanoJev
revision: unified-games-v1
head_only: true
config:
  layout: paths
  lora_r: 0
  brier: 0
training:
  batch_size: 24
  num_train_epochs: 200
  head_learning_rate: 7e-4
  weight_decay: 0.005
  lr_scheduler_type: constant
  warmup_steps: 0
  max_grad_norm: 1.0
  seed: 42
  bf16: false
  eval_strategy: epoch
  logging_strategy: epoch
  metric_for_best_model: accuracy_then_loss
