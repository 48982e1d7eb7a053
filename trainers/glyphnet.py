"""The default network: small enough to see half a million samples in minutes on a CPU."""

import torch
from torch import nn

_LEVELS = ((32, 1), (64, 2), (160, 1))  # channels and residual blocks, each at half the resolution


class GlyphNet(nn.Module):
    """Reads brightness alone, scaled for each picture: neither a stone's colour nor a camera's
    exposure says which letter it is. Takes (N, channels, H, W) of any size, from 0 to 1."""

    def __init__(self, classes: int) -> None:
        super().__init__()
        width = 16
        layers = [_convolution(1, width, stride=2, kernel=5)]
        for wider, blocks in _LEVELS:
            layers.append(_convolution(width, wider, stride=2))
            layers += [_Residual(wider) for _ in range(blocks)]
            width = wider
        self.features = nn.Sequential(*layers)
        self.head = nn.Linear(width, classes)

    def forward(self, images: torch.Tensor) -> torch.Tensor:
        grey = images.mean(1, keepdim=True)
        spread, mean = torch.std_mean(grey, (2, 3), keepdim=True)
        grey = (grey - mean) / (spread + 0.01)
        return self.head(self.features(grey).mean((2, 3)))


class _Residual(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.change = _convolution(width, width)

    def forward(self, features: torch.Tensor) -> torch.Tensor:
        return features + self.change(features)


def _convolution(inputs: int, outputs: int, stride: int = 1, kernel: int = 3) -> nn.Module:
    return nn.Sequential(
        nn.Conv2d(inputs, outputs, kernel, stride, kernel // 2, bias=False),
        nn.BatchNorm2d(outputs),
        nn.ReLU(inplace=True),
    )
