"""The entry point for Hugging Face Inference Endpoints. Send a request, or a list of them, as `inputs`."""

from typing import Any

from transformers import pipeline


class EndpointHandler:
    def __init__(self, path: str = "") -> None:
        self.decide = pipeline("jev-decision", model=path, trust_remote_code=True)
        self.decide.model.warm_up()

    def __call__(self, data: dict[str, Any]) -> Any:
        answers = self.decide(data.get("inputs", data))
        return [{"answers": each} for each in answers] if isinstance(answers, list) else {"answers": answers}
