"""The registry of layouts. No other file asks which one a model has."""

from transformers import PreTrainedModel

from .configuration_myjev import MyJevConfig
from .errors import CheckpointError
from .layout_base import Layout
from .layout_leaves import LeavesLayout
from .layout_marker import MarkerLayout
from .layout_paths import PathsLayout
from .layout_rows import RowsLayout
from .layout_sheets import SheetsLayout

# A new model gets the first that suits its body.
LAYOUTS: dict[str, type[Layout]] = {
    "marker": MarkerLayout,
    "paths": PathsLayout,
    "sheets": SheetsLayout,
    "rows": RowsLayout,
    "leaves": LeavesLayout,
}


def layout_named(name: str) -> type[Layout]:
    if name not in LAYOUTS:
        raise CheckpointError(f"There is no layout {name!r}: expected one of {', '.join(LAYOUTS)}.")
    return LAYOUTS[name]


def layouts_for(body: PreTrainedModel) -> list[str]:
    return [name for name, layout in LAYOUTS.items() if layout.suits(body)]


def fit_layout(config: MyJevConfig, body: PreTrainedModel) -> type[Layout]:
    """The config's layout, once it is known to go with this body and head."""
    layout = layout_named(config.layout)
    if not layout.suits(body):
        expected = " or ".join(layouts_for(body))
        raise CheckpointError(f"The {config.layout} layout does not fit {body.config.model_type}: expected {expected}.")
    if config.head not in layout.heads:
        expected = " or ".join(layout.heads)
        raise CheckpointError(f"The {config.layout} layout has no head {config.head!r}: expected {expected}.")
    layout.fit(config, body)
    return layout
