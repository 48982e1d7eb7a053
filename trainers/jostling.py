"""Making many pictures of a few photographs."""

import torch
from torch.nn import functional

_TURN, _SHEAR, _STRETCH, _SHIFT = 0.12, 0.12, 0.14, 0.1
_GAMMA, _NOISE = 0.5, 0.02


def jostle(images: torch.Tensor, generator: torch.Generator) -> torch.Tensor:
    """Move, relight, blur and roughen uint8 (N, H, W, C) pictures a little, each in its own way."""
    pictures = images.permute(0, 3, 1, 2) / 255

    def draw(most: float) -> torch.Tensor:
        return most * (2 * torch.rand(len(images), generator=generator) - 1)

    turn = draw(_TURN)
    rows = (
        (draw(_STRETCH).exp(), draw(_SHEAR) - turn, draw(_SHIFT)),
        (turn, draw(_STRETCH).exp(), draw(_SHIFT)),
    )
    matrices = torch.stack([torch.stack(row, 1) for row in rows], 1)
    grid = functional.affine_grid(matrices, list(pictures.shape), align_corners=False)
    pictures = functional.grid_sample(pictures, grid, padding_mode="border", align_corners=False)
    pictures = pictures ** draw(_GAMMA).exp().view(-1, 1, 1, 1)
    soft = functional.avg_pool2d(pictures, 3, 1, 1, count_include_pad=False)
    pictures = pictures.lerp(soft, draw(1).view(-1, 1, 1, 1))  # below 0 it sharpens
    grain = torch.randn(pictures[:, :1].shape, generator=generator)
    pictures += draw(_NOISE).clamp(min=0).view(-1, 1, 1, 1) * grain
    return (pictures.clamp(0, 1) * 255).to(torch.uint8).permute(0, 2, 3, 1)
