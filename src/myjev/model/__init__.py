"""Answering: the Predictor and the server."""
