"""Muon (Jordan et al., 2024): momentum, with each layer's update made near-orthogonal.

torch's own takes only matrices and works in bfloat16, which most CPUs emulate slowly.
"""

from collections.abc import Callable
from typing import Any

import torch

_NEWTON_SCHULZ = (3.4445, -4.775, 2.0315)


class Muon(torch.optim.AdamW):
    """Muon for the first group of parameters and AdamW for the others, at one learning rate."""

    def step(self, closure: Callable[[], Any] | None = None) -> Any:
        loss = closure() if closure else None
        hidden = self.param_groups[0]
        with torch.no_grad():
            for weight in hidden["params"]:
                if weight.grad is not None:
                    self._update(weight, weight.grad, hidden["lr"], hidden["weight_decay"])
                    weight.grad = None  # so that AdamW passes over it
        super().step()
        return loss

    def _update(self, weight: torch.Tensor, grad: torch.Tensor, lr: float, decay: float) -> None:
        state = self.state[weight]
        if not state:
            state.update(step=torch.tensor(0.0), momentum=torch.zeros_like(weight))
        state["momentum"].lerp_(grad, 0.1)
        update = orthogonalise(grad.lerp(state["momentum"], 0.9).flatten(1))
        # This scale gives the update the size of AdamW's, so that the same rates suit both.
        scale = 0.2 * max(update.shape) ** 0.5
        weight.mul_(1 - lr * decay).sub_(update.view(weight.shape), alpha=lr * scale)


def orthogonalise(matrix: torch.Tensor, steps: int = 4) -> torch.Tensor:
    """Push the singular values toward 1, keeping the singular vectors."""
    if matrix.shape[0] > matrix.shape[1]:
        return orthogonalise(matrix.T, steps).T.contiguous()
    a, b, c = _NEWTON_SCHULZ
    matrix = matrix / (matrix.norm() + 1e-7)
    for _ in range(steps):
        gram = matrix @ matrix.T
        matrix = torch.addmm(matrix, torch.addmm(gram, gram, gram, beta=b, alpha=c), matrix, beta=a)
    return matrix
