"""The published training objective."""

from torch import Tensor


def choice_loss(logits: Tensor, labels: Tensor, brier: float) -> Tensor:
    """Soft-target cross-entropy plus `brier` times the squared error, for each question. Padding is -inf."""
    log_probabilities = logits.log_softmax(-1)
    cross_entropy = -(labels * log_probabilities.masked_fill(labels == 0, 0)).sum(-1)
    return cross_entropy + brier * (log_probabilities.exp() - labels).square().sum(-1)
