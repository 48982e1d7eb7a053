"""The default network: small enough to see half a million samples in minutes on a CPU."""

from functools import partial

import torch
from torch import nn
from torch.nn import functional

_STEM = 16
_LEVELS = ((32, 1), (64, 2), (160, 1))  # channels and residual blocks, each at half the resolution


class GlyphNet(nn.Module):
    """Reads brightness alone, scaled for each picture: neither a stone's colour nor a camera's
    exposure says which letter it is. Takes (N, channels, H, W) of any size, from 0 to 1."""

    def __init__(self, classes: int) -> None:
        super().__init__()
        width = _STEM
        layers = [convolution(1, width, stride=2, kernel=5)]
        for wider, blocks in _LEVELS:
            layers.append(convolution(width, wider, stride=2))
            layers += [Residual(wider) for _ in range(blocks)]
            width = wider
        self.features = nn.Sequential(*layers)
        self.head = nn.Linear(width, classes)

    def forward(self, images: torch.Tensor) -> torch.Tensor:
        return self.head(self.features(brightness(images)).mean((2, 3)))


class GlyphUNet(nn.Module):
    """GlyphNet's features, led back up to a logit for each pixel, as (N, H, W)."""

    def __init__(self) -> None:
        super().__init__()
        widths = [_STEM, *(width for width, _ in _LEVELS)]
        self.features = GlyphNet(1).features
        self.narrow = nn.ModuleList(
            map(partial(convolution, kernel=1), widths[:0:-1], widths[-2::-1])
        )
        self.merge = nn.ModuleList(Residual(width) for width in widths[-2::-1])
        self.head = nn.Conv2d(_STEM, 1, 1)

    def forward(self, images: torch.Tensor) -> torch.Tensor:
        features, by_width = brightness(images), {}
        for layer in self.features:
            features = layer(features)
            by_width[features.shape[1]] = features
        for narrow, merge in zip(self.narrow, self.merge, strict=True):
            features = narrow(features)
            finer = by_width[features.shape[1]]
            features = merge(finer + functional.interpolate(features, finer.shape[2:]))
        return functional.interpolate(self.head(features), images.shape[2:], mode="bilinear")[:, 0]


def brightness(images: torch.Tensor) -> torch.Tensor:
    grey = images.mean(1, keepdim=True)
    spread, mean = torch.std_mean(grey, (2, 3), keepdim=True)
    return (grey - mean) / (spread + 0.01)


class Residual(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.change = convolution(width, width)

    def forward(self, features: torch.Tensor) -> torch.Tensor:
        return features + self.change(features)


def convolution(inputs: int, outputs: int, stride: int = 1, kernel: int = 3) -> nn.Module:
    return nn.Sequential(
        nn.Conv2d(inputs, outputs, kernel, stride, (kernel - 1) // 2, bias=False),
        nn.BatchNorm2d(outputs),
        nn.ReLU(inplace=True),
    )
