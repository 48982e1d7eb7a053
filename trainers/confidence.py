"""Temperature scaling (Guo et al., 2017): one number that makes confidences honest."""

import torch
from torch.nn import functional

TEMPERATURES = [round(2 ** (step / 12), 3) for step in range(-18, 25)]


def losses_by_temperature(logits: torch.Tensor, labels: torch.Tensor) -> torch.Tensor:
    """Summed over the pictures, so that batches and ranks add up. The lowest is the best."""
    logits = logits.float()
    losses = [functional.cross_entropy(logits / t, labels, reduction="sum") for t in TEMPERATURES]
    return torch.stack(losses)
