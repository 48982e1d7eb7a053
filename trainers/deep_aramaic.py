"""The classifiers of Aioanei et al., "Deep Aramaic" (2024): a backbone under the paper's head."""

from typing import Any, NamedTuple, Self

import torch
from torch import nn


class Backbone(NamedTuple):
    timm_name: str
    trained: tuple[str, ...] = ("",)
    """How the names of the layers that learn begin. Batch norm never does."""


BACKBONES = {
    # Keras counts activations, paddings and sums as layers. Its top 30 hold nine convolutions.
    "ResNet152V2": Backbone(
        "resnetv2_152",
        (
            *(f"stages.3.blocks.0.{name}" for name in ("conv2", "conv3", "downsample")),
            "stages.3.blocks.1.",
            "stages.3.blocks.2.",
        ),
    ),
    "ResNet50V2": Backbone("resnetv2_50"),
    "InceptionV3": Backbone("inception_v3"),
    "EfficientNetV2B0": Backbone("tf_efficientnetv2_b0"),
}

_FILTERS = 512  # the paper gives no number
_DROPOUT = 0.5


def backbone_named(name: str) -> Backbone | None:
    return next((each for key, each in BACKBONES.items() if key.lower() == name.lower()), None)


class PaperNet(nn.Module):
    """Random weights are never frozen, since they would stay random."""

    def __init__(self, base: Any, backbone: Backbone, classes: int, *, freeze: bool) -> None:
        super().__init__()
        self.base, width = base, base.num_features
        self._frozen_norms: list[nn.Module] = []
        for name, layer in base.named_modules() if freeze else ():
            is_norm = isinstance(layer, nn.BatchNorm2d)
            self._frozen_norms += [layer] * is_norm
            for weight in layer.parameters(recurse=False):
                weight.requires_grad = name.startswith(backbone.trained) and not is_norm
        self.separable = nn.Sequential(
            nn.Conv2d(width, width, 3, padding=1, groups=width, bias=False),
            nn.Conv2d(width, _FILTERS, 1),
            nn.ReLU(),
        )
        stages = [[nn.BatchNorm1d(2 * _FILTERS), nn.Dropout(_DROPOUT)] for _ in range(2)]
        self.head = nn.Sequential(*stages[0], *stages[1], nn.Linear(2 * _FILTERS, classes))

    def train(self, mode: bool = True) -> Self:
        """As in Keras, a frozen batch norm also keeps its statistics."""
        super().train(mode)
        for layer in self._frozen_norms:
            layer.eval()
        return self

    def forward(self, images: torch.Tensor) -> torch.Tensor:
        features = self.separable(self.base.forward_features(images))
        return self.head(torch.cat([features.mean((2, 3)), features.amax((2, 3))], 1))
