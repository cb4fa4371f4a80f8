"""Users' files: reading them, writing them safely, and keeping secrets out of those that are shared."""
