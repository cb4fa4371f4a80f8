"""Example requests and records, which the demo offers."""
