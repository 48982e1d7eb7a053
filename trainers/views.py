"""Reading a letter in several views, as one turns a tablet in the hand."""

import torch
from torch import nn
from torch.nn import functional

from glyphstream.schemas import Recipe

_ZOOM, _TURN, _SHEAR = 0.08, 0.1, 0.12
_VIEWS = [
    view
    for sign in (-1, 1)
    for view in (
        [[1 + sign * _ZOOM, 0], [0, 1 + sign * _ZOOM]],
        [[1, -sign * _TURN], [sign * _TURN, 1]],
        [[1, sign * _SHEAR], [0, 1]],
    )
]


def as_read(network: nn.Module, recipe: Recipe) -> nn.Module:
    """The network as it is used once it is trained."""
    wanted = recipe.train.several_views and recipe.train.task == "classify"
    return _InViews(network, *recipe.image.shape[:2]) if wanted else network


class _InViews(nn.Module):
    """The mean logits of a picture and of its views."""

    grids: torch.Tensor

    def __init__(self, network: nn.Module, height: int, width: int) -> None:
        super().__init__()
        self.network, matrices = network, functional.pad(torch.tensor(_VIEWS), (0, 1))
        grids = functional.affine_grid(matrices, [len(_VIEWS), 1, height, width], False)
        self.register_buffer("grids", grids.to(next(network.parameters()).device))

    def forward(self, images: torch.Tensor) -> torch.Tensor:
        planes, total = images.float().permute(0, 3, 1, 2), self.network(images)
        for grid in self.grids:
            each = grid.expand(planes.shape[0], -1, -1, -1)
            view = functional.grid_sample(planes, each, "bilinear", "border", align_corners=False)
            total = total + self.network(view.permute(0, 2, 3, 1))
        return total / (1 + len(_VIEWS))
