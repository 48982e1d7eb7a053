"""`gap`: how far a recipe's samples are from a user's unlabelled photographs, and in what."""

import os
from pathlib import Path

import numpy as np
from pydantic import BaseModel

from glyphstream.generators import Generator
from glyphstream.generators.sources.photographs import make_square, to_picture
from glyphstream.schemas import InputError, Recipe, to_numpy

from .html import require_own, write_page
from .labelled import read_unlabelled
from .properties import PROPERTIES, distances, measure, spread_of, thumbnails

LEAST_PHOTOGRAPHS = 10

_LARGEST = 64  # pixels; crops are seldom sharper, and larger ones only cost time
_SAMPLES = 6000
_AT_ONCE = 200
_NEAREST = 4
_PAGE = "gap.html"


class Difference(BaseModel):
    name: str
    distance: float
    """In standard deviations of the photographs."""
    finding: str
    fields: str


class Gap(BaseModel):
    distance: float
    """The mean over the properties."""
    floor: float
    """What as many of the recipe's own samples score, by chance alone."""
    photographs: int
    properties: list[Difference]
    """The largest first."""
    nearest: dict[str, list[int]]
    """For each photograph, the indices of the samples that look most like it."""


class Target:
    """Photographs, measured once so that many recipes can be held against them."""

    def __init__(self, recipe: Recipe, photographs: str | os.PathLike[str]) -> None:
        recipe.require_letters("Measuring the gap")
        self._image = recipe.image.model_copy(update={"size": min(recipe.image.size, _LARGEST)})
        self.paths, self.images = read_unlabelled(photographs, self._image)
        if len(self.paths) < LEAST_PHOTOGRAPHS:
            raise InputError(
                f"{photographs} has {len(self.paths)} pictures, too few to measure. Give "
                f"{LEAST_PHOTOGRAPHS} or more crops of single letters, and best 50 or more."
            )
        self.measured = measure(self.images)
        self.spread = spread_of(self.measured)

    def fit(self, recipe: Recipe) -> Recipe:
        """The recipe as it is measured: single letters, with effects at full strength."""
        size = self._image.size if recipe.inscription.lines else recipe.image.size
        plain = {"outputs": [], "curriculum.samples": 0, "inscription.lines": 0}
        return recipe.override({"image.size": size, **plain})

    def samples(self, generator: Generator, count: int) -> np.ndarray:
        """Shrunk as the photographs are, since noise and compression act on the recipe's pixels."""
        size, channels, parts = self._image.size, self._image.channels, []
        for start in range(0, count, _AT_ONCE):
            images = to_numpy(generator.render(range(start, min(start + _AT_ONCE, count)))["image"])
            if images.shape[1] > size:
                images = np.stack([make_square(to_picture(x), size, channels, 0) for x in images])
            parts.append(images)
        return np.concatenate(parts)


def gap(
    recipe: Recipe, photographs: str | os.PathLike[str], out: str | os.PathLike[str] | None = None
) -> Gap:
    """`out` names an HTML page that shows each photograph beside its nearest samples."""
    page = require_own(Path(out), _PAGE) if out else None
    target = Target(recipe, photographs)
    samples = target.samples(Generator(target.fit(recipe)), _SAMPLES)
    ours, count = measure(samples), len(target.paths)
    each = distances(ours, target.measured, target.spread)
    shifts = (target.measured.mean(0) - ours.mean(0)) / target.spread
    wider = target.measured.std(0) > ours.std(0)
    differences = []
    for at in np.argsort(-each):
        name, less, more, fields = PROPERTIES[at]
        finding = "more varied" if wider[at] else "less varied"
        if abs(shifts[at]) > each[at] / 2:
            finding = more if shifts[at] > 0 else less
        differences.append(Difference(name=name, distance=each[at], finding=finding, fields=fields))

    chosen = np.random.default_rng(0).permutation(_SAMPLES)
    likeness = thumbnails(target.images) @ thumbnails(samples).T
    nearest = np.argsort(-likeness, axis=1)[:, :_NEAREST]
    found = Gap(
        distance=each.mean(),
        floor=distances(ours[chosen[count:]], ours[chosen[:count]], target.spread).mean(),
        photographs=count,
        properties=differences,
        nearest=dict(zip(target.paths, nearest.tolist(), strict=True)),
    )
    if page:
        names = [letter.name for letter in recipe.script.letters()]
        rows = [
            (
                target.paths[at],
                target.images[at],
                [(samples[i], names[i % len(names)]) for i in nearest[at]],
            )
            for at in np.argsort(likeness.max(1))
        ]
        write_page(
            page, __package__, _PAGE, title=f"The gap to {photographs}", gap=found, rows=rows
        )
    return found
