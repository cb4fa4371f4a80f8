# A new head on the bundled model's encoder. `myjev rebuild` uses it too.
base: ibm-granite/granite-embedding-107m-multilingual
revision: d6cffd338414d6a1c1f5decfad5fec62eebc90d5
head_only: true
config:
  layout: sheets
  pooling: first
  lora_r: 0
training:
  batch_size: 64
  num_train_epochs: 3
  head_muon: true
  head_learning_rate: 3e-3
  lr_scheduler_type: linear
  warmup_steps: 0.03
  adam_beta2: 0.98
  weight_decay: 0.05
  eval_steps: 500
  logging_steps: 100
  metric_for_best_model: loss
  bf16: false
  seed: 0
