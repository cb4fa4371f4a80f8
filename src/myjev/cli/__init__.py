"""The `myjev` command. Each subcommand imports what it needs, so that `--help` answers at once."""
