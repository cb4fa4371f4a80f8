# The bundled model. Its card says what data it had.
base: sentence-transformers/all-MiniLM-L6-v2
revision: 1110a243fdf4706b3f48f1d95db1a4f5529b4d41
head_only: true
config:
  layout: rows
  head_dim: 128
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
