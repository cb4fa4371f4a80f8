"""Scoring, reports and benchmarks."""
