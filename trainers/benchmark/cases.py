"""What the parts of the benchmark share: the cases, the row, and files to work on."""

import tempfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import cycle
from pathlib import Path
from typing import Any

import torch

from glyphstream.generators import Generator
from glyphstream.generators.inputs import classes_of, pin
from glyphstream.generators.sources.photographs import to_picture, to_png
from glyphstream.schemas import InputError, Recipe, to_numpy

from ..checkpoint import describe_model
from ..networks import build_network

_DISTINCT_PICTURES = 4
_FIRST_HIEROGLYPH = 0x13000


@dataclass(frozen=True)
class Timing:
    case: str
    value: float | None
    unit: str
    skipped: str | None = None
    """Why there is no value."""


@dataclass(frozen=True)
class Case:
    title: str
    name: str = "aramaic-stone"
    changes: dict[str, Any] = field(default_factory=dict)
    count: int = 64
    """Pictures in a batch, a request or a call."""

    @property
    def recipe(self) -> Recipe:
        return Recipe.load(self.name, self.changes)


SIZES = [
    Case(f"{size} px", changes={"image.size": size}, count=count)
    for size, count in ((32, 64), (64, 64), (224, 64), (600, 8))
]
BATCHES = [Case(f"batch of {count:,}", count=count) for count in (1, 1024)]
CLASSES = [
    Case(
        f"{count:,} classes",
        "hieroglyph-stone",
        {"script.characters": f"{chr(_FIRST_HIEROGLYPH)}-{chr(_FIRST_HIEROGLYPH + count - 1)}"},
    )
    for count in (22, 1000)
]


def time_cases(
    measure: Callable[[Case], float], cases: Iterable[Case], unit: str = "images/s"
) -> Iterator[Timing]:
    """A case whose font is not installed is skipped."""
    for case in cases:
        try:
            pin(case.recipe)
        except InputError as error:
            yield Timing(case.title, None, unit, str(error))
        else:
            yield Timing(case.title, measure(case), unit)


@dataclass(frozen=True)
class Bench:
    seconds: float
    workers: int
    address: str | None
    scratch: Path
    cases: Sequence[Case] = (*SIZES, *BATCHES, *CLASSES)

    def new_folder(self) -> Path:
        return Path(tempfile.mkdtemp(dir=self.scratch))

    def pictures(self, recipe: Recipe, count: int) -> Path:
        """A folder of so many PNG files, among which a few samples repeat."""
        batch = Generator(recipe).render(range(min(count, _DISTINCT_PICTURES)))
        folder, files = self.new_folder(), [to_png(to_picture(p)) for p in to_numpy(batch["image"])]
        for number, content in zip(range(count), cycle(files)):
            (folder / f"{number}.png").write_bytes(content)
        return folder

    def checkpoint(self, recipe: Recipe) -> Path:
        return save_untrained(recipe, self.new_folder() / "untrained.ckpt")


def save_untrained(recipe: Recipe, file: Path) -> Path:
    """A checkpoint that loads as any other does, and is as fast."""
    network = build_network(recipe, len(classes_of(recipe)), pretrained=False)
    torch.save({"state_dict": network.state_dict()} | describe_model(recipe, 1.0), file)
    return file
