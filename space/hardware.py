"""Where the model runs. A ZeroGPU Space has a GPU only inside `spaces.GPU`, in a process forked from this one."""

import os
from collections.abc import Callable

from modeling_myjev.checkpoint import Checkpoint
from modeling_myjev.layouts import layout_named
from modeling_myjev.processing_myjev import Encoded, Logits
from myjev.model.predictor import Predictor, locate_model

GPU_SECONDS = 20  # a visitor needs this much quota left, and spends only what is used
Score = Callable[[Encoded], Logits]


def _on_zero_gpu() -> bool:
    return os.environ.get("SPACES_ZERO_GPU", "").lower() in ("1", "t", "true")


def load_for_space(model: str | os.PathLike[str]) -> Predictor:
    if not _on_zero_gpu():
        return Predictor(model)
    import spaces  # type: ignore[import-not-found,unused-ignore]  # noqa: F401  # from here on, "cuda" is a stand-in

    layout = layout_named(Checkpoint.open(locate_model(os.fspath(model)), {}).config.layout)
    if layout.reads_texts_alone:  # the bundled model's kind answers on a CPU sooner than a GPU is lent
        return Predictor(model, "cpu")
    # The stand-in works in this thread alone, and transformers loads in others. Merging here spares each fork that.
    predictor = Predictor(model, "cpu", "bfloat16")
    predictor.model.absorb_lora()
    predictor.model.to("cuda")
    return predictor


def start_scoring(predictor: Predictor) -> Score:
    """Call it before Gradio's `launch`, where ZeroGPU packs the weights and looks for a function that uses it."""

    def score(encoded: Encoded) -> Logits:
        """Only its argument and result are pickled: the fork inherits the model."""
        return predictor.model.score_encoded([encoded])[0]

    if _on_zero_gpu():
        import spaces

        on_gpu: Score = spaces.GPU(duration=GPU_SECONDS)(score)  # a Space without one does not start
        if predictor.model.device.type == "cuda":
            predictor.model._engine._can_compile = False  # each fork would compile again, on the visitor's quota
            return on_gpu
    predictor.model.warm_up()
    return score
