"""AdamW with Muon's update for some matrices, which brings a head that starts from nothing much further in each step.

torch's Muon takes only matrices, where the Trainer takes one optimiser, and works in bf16, which most CPUs emulate.
"""

from typing import Any

import torch
from torch import Tensor

MOMENTUM, NEWTON_STEPS, COEFFICIENTS = 0.95, 5, (3.4445, -4.775, 2.0315)  # torch.optim.Muon's
SMALLEST_SIDE = 32


def suits_muon(weight: Tensor) -> bool:
    return weight.dim() == 2 and min(weight.shape) >= SMALLEST_SIDE


def _orthogonalise(matrix: Tensor) -> Tensor:
    if matrix.shape[0] > matrix.shape[1]:
        return _orthogonalise(matrix.T).T
    a, b, c = COEFFICIENTS
    matrix = matrix / matrix.norm().clamp(min=1e-7)
    for _ in range(NEWTON_STEPS):
        gram = matrix @ matrix.T
        matrix = torch.addmm(matrix, torch.addmm(gram, gram, gram, beta=b, alpha=c), matrix, beta=a)
    return matrix


class MuonAdamW(torch.optim.AdamW):
    """A group with `muon` set gets orthogonal updates, scaled to the size of AdamW's so that both take one rate."""

    @torch.no_grad()
    def step(self, closure: Any = None) -> Any:
        for group in self.param_groups:
            for weight in group["params"] if group.get("muon") else ():
                if weight.grad is None:
                    continue
                # With a step count, since AdamW expects one in every state that it loads.
                state = self.state[weight] = self.state[weight] or {
                    "step": torch.zeros(()),
                    "momentum": torch.zeros_like(weight),
                }
                update = _orthogonalise(weight.grad.lerp(state["momentum"].lerp_(weight.grad, 1 - MOMENTUM), MOMENTUM))
                weight.mul_(1 - group["lr"] * group["weight_decay"])
                weight.add_(update, alpha=-0.2 * group["lr"] * max(weight.shape) ** 0.5)
                weight.grad = None  # AdamW then passes it over
        return super().step(closure)
