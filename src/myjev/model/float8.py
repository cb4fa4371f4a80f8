"""The opt-in float8 mode: the body's matrix products in 8 bits, with a scale for each row."""

from modeling_myjev import MyJevForChoiceScoring
from modeling_myjev.backbone import layers_of
from modeling_myjev.errors import CheckpointError
from myjev.extras import require_extra


def to_float8(model: MyJevForChoiceScoring) -> None:
    """The model is for answering only afterwards. Embeddings, norms, attention and the head keep their precision."""
    require_extra("float8", "torchao")
    from torchao.quantization import Float8DynamicActivationFloat8WeightConfig, PerRow, quantize_

    model.absorb_lora()
    try:
        quantize_(layers_of(model.body), Float8DynamicActivationFloat8WeightConfig(granularity=PerRow()))
    except AssertionError as error:  # how torchao refuses hardware
        raise CheckpointError(f"Cannot load in float8: {error}") from None
