"""Where a network looks: Grad-CAM, Eigen-CAM and Layer-CAM."""

from typing import Any

import torch
from torch import nn

_LEAST_CELLS = 4


def activation_maps(
    network: nn.Module, images: torch.Tensor, labels: torch.Tensor
) -> dict[str, torch.Tensor]:
    """Each is (N, rows, columns) from 0 to 1, of the last layer that still has a map to show."""
    kept: list[torch.Tensor] = []

    def keep(module: nn.Module, inputs: Any, output: Any) -> Any:
        if torch.is_tensor(output) and output.ndim == 4 and output.shape[2] >= _LEAST_CELLS:
            kept[:] = [output]
            return output.clone()  # the next layer may work in place
        return None

    hooks = [module.register_forward_hook(keep) for module in network.modules()]
    try:
        score = network(images).gather(1, labels[:, None]).sum()
    finally:
        for hook in hooks:
            hook.remove()
    if not kept:
        return {}
    (slopes,), features = torch.autograd.grad(score, kept), kept[0].detach()
    cells = features.flatten(2).transpose(1, 2)
    centred = cells - cells.mean(1, keepdim=True)
    principal = (centred @ torch.linalg.svd(centred, full_matrices=False).Vh[:, 0, :, None])[..., 0]
    principal *= (principal * cells.mean(2)).sum(1, keepdim=True).sign()  # toward the active cells
    maps = {
        "Grad-CAM": (slopes.mean((2, 3), keepdim=True) * features).sum(1),
        "Eigen-CAM": principal.view_as(features[:, 0]),
        "Layer-CAM": (slopes.relu() * features).sum(1),
    }
    return {
        name: each.relu() / each.amax((1, 2), keepdim=True).clamp(min=1e-12)
        for name, each in maps.items()
    }
