"""AmoebaNet-A (Real et al., "Regularized Evolution for Image Classifier Architecture Search")."""

import re
from typing import NamedTuple

import torch
from torch import nn
from torch.nn import functional

from glyphstream.schemas import InputError

SMALL_UP_TO = 64
"""Pictures up to this size get the paper's CIFAR form, which doesn't shrink them first."""

_NAME = re.compile(r"amoebanet[-_]a(?:[-_]n(\d{1,2})[-_]f(\d{1,3}))?", re.IGNORECASE)
_PUBLISHED = 6, 190  # N and F of the paper's ImageNet model


class _Design(NamedTuple):
    """State 0 is the previous cell's output, and 1 that of the cell before."""

    sums: tuple[tuple[str, int, str, int], ...]
    """Each new state's two operations, with the states that they read."""
    joined: tuple[int, ...]
    stride: int


_NORMAL = _Design(
    (
        ("avg", 0, "max", 0),
        ("sep3", 1, "same", 1),
        ("same", 0, "avg", 1),
        ("sep3", 0, "sep5", 2),
        ("avg", 5, "sep3", 0),
    ),
    joined=(1, 3, 4, 6),
    stride=1,
)
_REDUCTION = _Design(
    (
        ("sep3", 1, "avg", 0),
        ("max", 0, "sep7", 2),
        ("max", 1, "max", 0),
        ("sep3", 4, "cross7", 0),
        ("avg", 1, "sep7", 0),
    ),
    joined=(2, 3, 4, 5, 6),
    stride=2,
)


def amoeba_size(name: str) -> tuple[int, int] | None:
    """N and F, if this names an AmoebaNet-A."""
    if not (match := _NAME.fullmatch(name)):
        return None
    cells, filters = (int(match[1]), int(match[2])) if match[1] else _PUBLISHED
    if cells < 1 or filters < 8:
        raise InputError(f"train.model: {name} needs N of 1 or more, and F of 8 or more.")
    return cells, filters


class AmoebaNet(nn.Module):
    """Three stacks of `cells` normal cells, the first of `filters`, with reductions between."""

    def __init__(self, cells: int, filters: int, classes: int, size: int) -> None:
        super().__init__()
        small, plan = size <= SMALL_UP_TO, []
        width = 3 * filters if small else 32
        self.stem = nn.Sequential(
            nn.Conv2d(3, width, 3, 1 if small else 2, 1, bias=False), nn.BatchNorm2d(width)
        )
        for level in range(0 if small else -2, 3):
            own = int(filters * 2.0**level)
            plan += [(_REDUCTION, own)] * (level != 0) + [(_NORMAL, own)] * cells * (level >= 0)
        self.cells, before, reduced = nn.ModuleList(), width, False
        for design, own in plan:
            self.cells.append(_Cell(design, width, before, own, reduced))
            width, before, reduced = own * len(design.joined), width, design.stride > 1
        self.head = nn.Sequential(
            nn.ReLU(), nn.AdaptiveAvgPool2d(1), nn.Flatten(), nn.Linear(width, classes)
        )

    def forward(self, images: torch.Tensor) -> torch.Tensor:
        last = before = self.stem(images.expand(-1, 3, -1, -1) * 2 - 1)
        for cell in self.cells:
            last, before = cell(last, before), last
        return self.head(last)


class _Cell(nn.Module):
    def __init__(self, design: _Design, last: int, before: int, width: int, reduced: bool) -> None:
        super().__init__()
        self._design, self.first = design, _convolution(last, width)
        matched = _convolution(before, width) if before != width else nn.Identity()
        self.second = _Halving(before, width) if reduced else matched
        self.operations = nn.ModuleList(
            _operation(name, width, design.stride if state < 2 else 1)
            for each in design.sums
            for name, state in ((each[0], each[1]), (each[2], each[3]))
        )

    def forward(self, last: torch.Tensor, before: torch.Tensor) -> torch.Tensor:
        states, operations = [self.first(last), self.second(before)], iter(self.operations)
        for _, left, _, right in self._design.sums:
            states.append(next(operations)(states[left]) + next(operations)(states[right]))
        return torch.cat([states[state] for state in self._design.joined], 1)


class _Halving(nn.Module):
    """Half of the channels come from the even pixels, and half from the odd."""

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        halves = outputs // 2, outputs - outputs // 2
        self.even, self.odd = (nn.Conv2d(inputs, half, 1, 2, bias=False) for half in halves)
        self.activation, self.norm = nn.ReLU(), nn.BatchNorm2d(outputs)

    def forward(self, features: torch.Tensor) -> torch.Tensor:
        features = self.activation(features)
        shifted = functional.pad(features[..., 1:, 1:], (0, 1, 0, 1))
        return self.norm(torch.cat([self.even(features), self.odd(shifted)], 1))


def _operation(name: str, width: int, stride: int) -> nn.Module:
    if name == "same":
        return nn.Identity()
    if name == "avg":
        return nn.AvgPool2d(3, stride, 1, count_include_pad=False)
    if name == "max":
        return nn.MaxPool2d(3, stride, 1)
    if name == "cross7":
        narrow = max(width // 4, 1)
        return nn.Sequential(
            _convolution(width, narrow),
            _convolution(narrow, narrow, (1, 7), (1, stride)),
            _convolution(narrow, narrow, (7, 1), (stride, 1)),
            _convolution(narrow, width),
        )
    kernel = int(name.removeprefix("sep"))
    return nn.Sequential(*(_separable(width, kernel, each) for each in (stride, 1)))


def _separable(width: int, kernel: int, stride: int) -> nn.Module:
    return nn.Sequential(
        nn.ReLU(),
        nn.Conv2d(width, width, kernel, stride, kernel // 2, groups=width, bias=False),
        nn.Conv2d(width, width, 1, bias=False),
        nn.BatchNorm2d(width),
    )


def _convolution(
    inputs: int, outputs: int, kernel: tuple[int, int] = (1, 1), stride: tuple[int, int] = (1, 1)
) -> nn.Module:
    padding = kernel[0] // 2, kernel[1] // 2
    layer = nn.Conv2d(inputs, outputs, kernel, stride, padding, bias=False)
    return nn.Sequential(nn.ReLU(), layer, nn.BatchNorm2d(outputs))
