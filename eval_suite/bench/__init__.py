"""`myjev bench`: every interface timed beside the published way."""
