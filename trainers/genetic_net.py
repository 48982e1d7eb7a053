"""The networks of Genetic CNN (Xie and Yuille, 2017), whose stages are small graphs."""

import torch
from torch import nn

from glyphstream.schemas import InputError

from .glyphnet import brightness, convolution

_STEM, _FIRST_WIDTH, _MOST_WIDTH = 16, 32, 256
_MOST_STAGES = 5

Stage = list[list[int]]
"""For each node, the earlier nodes that it reads."""


def parse_links(links: str | None) -> list[Stage]:
    stages = [["", *stage.split("-")] for stage in (links or "").split("|")]
    shaped = all(len(bits) == node for stage in stages for node, bits in enumerate(stage))
    if not shaped or len(stages) > _MOST_STAGES:
        raise InputError(
            f"train.links is {links!r}. Give up to {_MOST_STAGES} stages, each of one bit, then "
            "two, and so on, as in 1-01|0-11-101."
        )
    return [[[k for k, bit in enumerate(bits) if bit == "1"] for bits in own] for own in stages]


def wiring(stage: Stage) -> tuple[list[int], list[int]]:
    """The nodes that have a link, and those of them that no other reads."""
    read = {source for sources in stage for source in sources}
    linked = [node for node, sources in enumerate(stage) if sources or node in read]
    return linked, [node for node in linked if node not in read]


class GeneticNet(nn.Module):
    def __init__(self, links: str | None, classes: int) -> None:
        super().__init__()
        layers, width = [convolution(1, _STEM, stride=2, kernel=5)], _STEM
        for level, stage in enumerate(parse_links(links)):
            wider = min(_FIRST_WIDTH * 2**level, _MOST_WIDTH)
            layers += [convolution(width, wider, stride=2), _Graph(stage, wider)]
            width = wider
        self.features, self.head = nn.Sequential(*layers), nn.Linear(width, classes)

    def forward(self, images: torch.Tensor) -> torch.Tensor:
        return self.head(self.features(brightness(images)).mean((2, 3)))


class _Graph(nn.Module):
    """A node convolves the sum of what it reads, or else the stage's input. One with no link is
    left out, so a stage with none passes its input on."""

    def __init__(self, stage: Stage, width: int) -> None:
        super().__init__()
        self._stage, (linked, self._ends) = stage, wiring(stage)
        self.nodes = nn.ModuleDict({str(node): convolution(width, width) for node in linked})

    def forward(self, features: torch.Tensor) -> torch.Tensor:
        made: dict[int, torch.Tensor] = {}

        def total(nodes: list[int]) -> torch.Tensor:
            return sum((made[n] for n in nodes[1:]), made[nodes[0]]) if nodes else features

        for name, layer in self.nodes.items():
            made[int(name)] = layer(total(self._stage[int(name)]))
        return total(self._ends)
