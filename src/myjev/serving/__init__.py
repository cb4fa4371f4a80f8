"""The HTTP server. `myjev.model.server:app` and `myjev serve` both build it with `app.create_app`."""
