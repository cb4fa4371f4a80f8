"""Answering: the Predictor and the server."""

BUNDLED_NAME = "myjev-nano"
