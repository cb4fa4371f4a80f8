"""Releases, Spaces and pushes. What `model.push_to_hub` needs lives in `modeling_myjev`, to travel with a model."""
