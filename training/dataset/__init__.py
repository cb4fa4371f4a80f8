"""Builds and checks datasets of records."""
