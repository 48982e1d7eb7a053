"""The restorer's network: a small U-Net that sees ink relative to the leaf around it."""

from itertools import pairwise
from typing import NamedTuple

import torch
from torch import nn
from torch.nn import functional
from torch.nn.utils import fuse_conv_bn_eval

from .glyphnet import Residual, convolution

STRIDE = 16
"""Sides must be multiples of this."""
REACH = 96
"""No pixel's result depends on one further away, once the page is surveyed."""
COARSENESS = 4
"""Pixels along a cell of the survey."""

# Each at half the resolution of the one before. Batch norm on a CPU is slow unless 16 divides them.
_WIDTHS = (16, 48, 64, 96)
_WIDEST_STROKE = 17  # cells
_PEAK_SPANS = (11, 31)  # cells
_DARKEST_SHARE = 0.0015
_BLACK = 0.08  # added to all levels, so that noise in a dark border doesn't pass for ink


class Survey(NamedTuple):
    """What is known of a whole page, so that a tile of it is read as the page would be."""

    ground: torch.Tensor
    """The leaf without its writing, in cells."""
    peaks: torch.Tensor
    """The share of the light that the darkest mark takes, near each cell and further from it."""
    contrast: torch.Tensor
    """The same for the darkest writing on the page."""


class PageNet(nn.Module):
    """From (N, channels, H, W), 0 to 1, to the clean page's channels and then the ink's logit."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.down = nn.ModuleList(
            [convolution(2 * channels + len(_PEAK_SPANS), _WIDTHS[0], stride=2, kernel=4)]
        )
        self.narrow, self.merge = nn.ModuleList(), nn.ModuleList()
        for level, (finer, coarser) in enumerate(pairwise(_WIDTHS), 1):
            blocks = [Residual(coarser) for _ in range(1 + (level == len(_WIDTHS) - 1))]
            self.down.append(nn.Sequential(convolution(finer, coarser, stride=2), *blocks))
            self.narrow.insert(0, convolution(coarser, finer, kernel=1))
            self.merge.insert(0, Residual(finer))
        self.head = nn.Sequential(
            convolution(_WIDTHS[0], _WIDTHS[0]), nn.Conv2d(_WIDTHS[0], 4 * (channels + 2), 1)
        )

    def forward(self, images: torch.Tensor, known: Survey | None = None) -> torch.Tensor:
        cells, peaks, contrast = known or survey(images[..., ::2, ::2])
        ground = functional.interpolate(cells, images.shape[2:], mode="bilinear")
        darkness = (ground - images) / ((ground + _BLACK) * contrast)
        around = functional.interpolate((peaks / contrast).clamp(0, 1.2) - 0.7, images.shape[2:])
        features, skips = torch.cat([darkness.clamp(-1, 2), images - 0.5, 2 * around], 1), []
        for layer in self.down:
            skips.append(features := layer(features))
        for narrow, merge, skip in zip(self.narrow, self.merge, skips[-2::-1], strict=True):
            features = merge(skip + functional.interpolate(narrow(features), scale_factor=2.0))
        found = functional.pixel_shuffle(self.head(features), 2)
        change, kept, ink = found.split([images.shape[1], 1, 1], 1)
        painted = ground + 0.25 * change
        return torch.cat([torch.lerp(painted, images, kept.sigmoid()), ink], 1)

    def fuse(self) -> None:
        """Fold each batch norm into its convolution, for use without training."""
        for block in self.modules():
            match list(block.children()):
                case [nn.Conv2d() as layer, nn.BatchNorm2d() as norm, *_]:
                    block.set_submodule("0", fuse_conv_bn_eval(layer, norm))
                    block.set_submodule("1", nn.Identity())


@torch.no_grad()
def survey(halved: torch.Tensor) -> Survey:
    """`halved` has every second pixel each way. The ground is a morphological closing, which takes
    out strokes and keeps the edges of stains and borders."""
    cells = functional.avg_pool2d(halved, COARSENESS // 2)
    ground = -_widen(-_widen(cells, _WIDEST_STROKE), _WIDEST_STROKE + 2)
    level = functional.interpolate(ground.mean(1, keepdim=True), halved.shape[2:])
    darkness = (level - halved.mean(1, keepdim=True)) / (level + _BLACK)
    marks = functional.max_pool2d(darkness, COARSENESS // 2)
    peaks = torch.cat([_widen(marks, span) for span in _PEAK_SPANS], 1)
    count = int(darkness[0].numel() * _DARKEST_SHARE) + 1
    contrast = darkness.flatten(1).topk(count, sorted=False).values.amin(1).clamp(min=0.08)
    peaks = peaks.contiguous(memory_format=torch.channels_last)
    return Survey(ground, peaks, contrast.view(-1, 1, 1, 1))


def _widen(cells: torch.Tensor, span: int) -> torch.Tensor:
    """The most in a square about each cell. Doubling the reach is far quicker than `max_pool2d`."""
    cells = functional.pad(cells, (span // 2,) * 4, "replicate")
    for axis in (2, 3):
        covered = 1
        while covered < span:
            step, length = min(covered, span - covered), cells.shape[axis]
            cells = cells.narrow(axis, 0, length - step).maximum(
                cells.narrow(axis, step, length - step)
            )
            covered += step
    return cells
