"""The update rule and the schedule that a recipe's `train` section names."""

from typing import Any

import torch
from torch import nn
from torch.optim.lr_scheduler import LambdaLR

from glyphstream.schemas.training import Training

from .muon import Muon

_WARM_UP, _COOL_DOWN = 0.03, 0.7  # shares of the steps over which the rate rises, and falls to 0
_KINDS = {"muon": Muon, "adamw": torch.optim.AdamW, "adam": torch.optim.Adam}


def build_optimizer(
    network: nn.Module, settings: Training, steps: int
) -> tuple[torch.optim.Optimizer, LambdaLR]:
    dense = [layer for layer in network.modules() if isinstance(layer, nn.Linear | nn.Conv2d)]
    if settings.optimizer == "adam":
        # A penalty of λw² on the last layer, as Keras has it, adds 2λw to its gradient.
        decayed, decay = {dense[-1].weight}, 2 * settings.weight_decay
    else:
        hidden = [layer for layer in dense[:-1] if layer.weight.shape[1] > 4]
        decayed, decay = {layer.weight for layer in hidden}, settings.weight_decay
    trained = [each for each in network.parameters() if each.requires_grad]
    groups: list[dict[str, Any]] = [
        {"params": [each for each in trained if each in decayed]},
        {"params": [each for each in trained if each not in decayed], "weight_decay": 0},
    ]
    kind = _KINDS[settings.optimizer]
    optimizer = kind(groups, lr=settings.peak_learning_rate, weight_decay=decay)

    def share_of_peak(step: int) -> float:
        if settings.half_life:
            return 0.5 ** (step / steps * settings.epochs / settings.half_life)
        return min((step + 1) / (_WARM_UP * steps), 1, max(1 - step / steps, 0) / _COOL_DOWN)

    return optimizer, LambdaLR(optimizer, share_of_peak)
