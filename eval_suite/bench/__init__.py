"""`myjev bench`: every interface timed beside the baseline."""
