"""Reads a web page as the browser agent does, and builds the request that the agent would send."""
