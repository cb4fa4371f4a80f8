"""Release folders, their cards and checks, Spaces, and pushes."""
