"""Training and calibration."""

from myjev.extras import require_extra

require_extra("train", "accelerate", "scipy")

from myjev.training.calibration import calibrate  # noqa: E402
from myjev.training.trainer import MyJevTrainer, MyJevTrainingArguments  # noqa: E402

__all__ = ["MyJevTrainer", "MyJevTrainingArguments", "calibrate"]
