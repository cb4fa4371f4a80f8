"""Converters from public datasets to records."""
