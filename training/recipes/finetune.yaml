# Tunes a checkpoint in any layout on a few hundred of your own steps. Choose another with --model.
checkpoint: myjev-nano
training:
  batch_size: 8
  num_train_epochs: 3
  learning_rate: 1e-4
  head_learning_rate: 5e-4
  eval_steps: 25
