# Tunes a checkpoint in any layout on dozens or hundreds of your own steps. Choose another with --model.
checkpoint: myjev-nano
rehearse: 16
near_misses: 2
compare: true
training:
  batch_size: 8
  num_train_epochs: 3
  learning_rate: 1e-4
  head_learning_rate: 2e-4  # at 5e-4, a few dozen records make a trained head surer but not better
  eval_steps: 25
  load_best_model_at_end: false  # a task or two cannot pick a checkpoint, and are better spent on the comparison
