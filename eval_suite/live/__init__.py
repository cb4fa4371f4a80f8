"""`myjev live`: whole tasks in the agent's loop, in a real browser."""
