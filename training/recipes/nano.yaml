# The bundled model. Its card says what data it had.
base: cross-encoder/ms-marco-MiniLM-L6-v2
revision: 233902d25c440f23af6f7d6e94d2946bac0bee0a
config:
  head_dim: 192
  lora_dropout: 0
training:
  batch_size: 16
  num_train_epochs: 3
  learning_rate: 5e-4
  head_learning_rate: 1e-3
  micro_batch_tokens: 2048
  metric_for_best_model: loss
  bf16: false
  seed: 0
