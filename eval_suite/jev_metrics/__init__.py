"""The metrics. This folder is also an `evaluate` module, so it imports nothing from myjev."""
