"""`pipeline("jev-decision", model=..., trust_remote_code=True)`."""

from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any

from transformers import Pipeline

from .configuration_myjev import check_keywords
from .runtime import FEW_SHAPES, default_device

TASK = "jev-decision"
STREAM_CHUNK = 32


class MyJevPipeline(Pipeline):
    """A request gives its answers, a list gives a list, and any other iterable gives a generator."""

    # The model brings its own processor.
    _load_processor = _load_tokenizer = _load_image_processor = _load_video_processor = _load_feature_extractor = False

    def __init__(self, model: Any, *args: Any, **kwargs: Any) -> None:
        if kwargs.get("device") is None and not hasattr(model, "hf_device_map"):
            # The stock choice is the first GPU, whether or not torch can run on it or the model gains from it.
            stays = model.is_int8 or model.device.type != "cpu"
            kwargs["device"] = model.device if stays else default_device(model.config)
        super().__init__(model, *args, **kwargs)
        if model.device.type in FEW_SHAPES:
            model.head.cpu()
        if self.processor is not None:
            self.model.processor = self.processor
        self.processor: Any = self.model.processor

    def __call__(self, inputs: Any, *args: Any, **kwargs: Any) -> Any:
        self._sanitize_parameters(**kwargs)
        # The stock loop pads requests into rows; the model packs them by token budget instead.
        if isinstance(inputs, Mapping | str | bytes):
            return super().__call__(inputs, *args, **kwargs)
        return self.model.answer(inputs) if isinstance(inputs, list | tuple) else self._stream(iter(inputs))

    def _stream(self, requests: Iterator[Any]) -> Iterator[Any]:
        while chunk := list(islice(requests, STREAM_CHUNK)):
            yield from self.model.answer(chunk)

    def _sanitize_parameters(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any], dict[str, Any]]:
        check_keywords(kwargs, ("batch_size", "num_workers", "dtype", "torch_dtype"))
        return {}, {}, {}

    def preprocess(self, input_: Any, **kwargs: Any) -> dict[str, Any]:
        return {"encoded": self.model.processor.encode([input_])[0]}

    def _forward(self, input_tensors: dict[str, Any], **kwargs: Any) -> Any:
        return {"answers": self.model.answer_encoded([input_tensors["encoded"]])[0]}

    def postprocess(self, model_outputs: Any, **kwargs: Any) -> Any:
        return model_outputs["answers"]
