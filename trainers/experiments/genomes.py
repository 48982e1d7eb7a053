"""The bit strings of Kamline et al.'s genetic search, and the settings that they stand for."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import get_args

from glyphstream.schemas.training import Training

Genome = tuple[int, ...]


def link_bits(nodes: Sequence[int]) -> int:
    """The paper's equation 3."""
    return sum(count * (count - 1) // 2 for count in nodes)


def choice_bits(choices: int) -> int:
    """Its equation 4: floor(log2 n) + 1."""
    return choices.bit_length()


@dataclass(frozen=True)
class Space:
    nodes: tuple[int, ...]
    """In each stage. With none, the recipe's own model is tuned."""

    @property
    def choices(self) -> dict[str, list[str]]:
        """Fields of a recipe's `train`. A genetic network has no activation of its own."""
        names = ("activation", "optimizer", *(() if self.nodes else ("head",)))
        every = {name: list(get_args(Training.model_fields[name].annotation)) for name in names}
        return every | ({"activation": every["activation"][1:]} if self.nodes else {})

    @property
    def bits(self) -> int:
        return link_bits(self.nodes) + sum(choice_bits(len(each)) for each in self.choices.values())

    def spell(self, genome: Genome) -> str:
        """As the paper writes it: hyphens between nodes, and bars between stages and choices."""
        bits = iter(map(str, genome))

        def take(count: int) -> str:
            return "".join(next(bits) for _ in range(count))

        stages = ["-".join(map(take, range(1, count))) for count in self.nodes]
        return "|".join(
            [*stages, *(take(choice_bits(len(each))) for each in self.choices.values())]
        )

    def decode(self, genome: Genome) -> dict[str, str]:
        """A number past the last choice wraps round, so that every string stands for a network."""
        parts, count = self.spell(genome).split("|"), len(self.nodes)
        settings = {"model": "genetic", "links": "|".join(parts[:count])} if count else {}
        for bits, (name, choices) in zip(parts[count:], self.choices.items(), strict=True):
            settings[name] = choices[int(bits, 2) % len(choices)]
        return settings
