"""The data of the bundled model, and the command that rebuilds it."""
