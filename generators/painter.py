"""One recipe's stages, run over some samples. A recipe with a `mix` has a painter for each part."""

from collections import defaultdict
from time import perf_counter
from typing import NamedTuple, Self

import numpy as np
import pyarrow as pa

from glyphstream.schemas import Recipe

from .draws import Drawer, Draws
from .inputs import PartInputs
from .kernels.canvas import Canvas
from .stages import stages_of
from .stages.camera import develop, pad
from .stages.inscription import Inscription
from .stages.layout import Layout
from .stages.plugins import load_stage
from .truth import write_masks

_CHUNK_PIXELS = 2**16  # enough to hide Python's cost for each stage, few enough to stay in cache


class Samples(NamedTuple):
    """Arrays with a row for each sample, which a painter fills in."""

    indices: np.ndarray
    labels: np.ndarray
    images: np.ndarray
    masks: np.ndarray
    """No rows, if nothing needs them."""
    glyphs: np.ndarray
    """The class and line of each letter of an inscription."""

    @classmethod
    def blank(cls, recipe: Recipe, indices: np.ndarray, classes: int, masks: bool) -> Self:
        count, size = len(indices), recipe.image.size
        letters = max(1, recipe.inscription.lines * recipe.inscription.letters)
        return cls(
            indices,
            indices % classes,
            _pixels(count, size, size, recipe.image.channels),
            _pixels(count if masks else 0, size, size),
            np.full((count, letters, 2), -1),
        )


class Painter:
    def __init__(self, part: PartInputs, seconds: defaultdict[str, float]) -> None:
        """Time spent in each stage is added to `seconds`."""
        recipe, self._seconds = part.recipe, seconds
        added = {name: load_stage(name, values) for name, values in recipe.stages.items()}
        self._drawer = Drawer(recipe, {f"stages.{name}": added[name][1] for name in added})
        self._layout = (Inscription if recipe.inscription.lines else Layout)(recipe, part.forms)
        self._stages = list(stages_of(part, self._layout, {name: added[name][0] for name in added}))
        self._chunk = max(1, _CHUNK_PIXELS // recipe.image.size**2)
        self._canvas = Canvas.allocate(recipe.image.size, self._chunk)
        self._pads = recipe.image.padding > 0
        self.augmenter = None
        if recipe.augment:
            from .augment import Augmenter  # albumentations takes seconds to import

            self.augmenter = Augmenter(recipe)

    def paint(self, samples: Samples) -> Draws:
        """Returns the values that were drawn."""
        draws = self._drawer.draw(samples.indices)
        if isinstance(self._layout, Inscription):
            self._layout.rescale(draws)
        given = draws | {"label": samples.labels, "glyphs": samples.glyphs}
        for start in range(0, len(samples.indices), self._chunk):
            part = slice(start, start + self._chunk)
            values = {path: records[part] for path, records in given.items()}
            self._paint_chunk(values, samples.images[part], samples.masks[part])
        if self.augmenter:
            started, letters = perf_counter(), samples.glyphs.shape[1]
            self.augmenter.apply(samples.indices, samples.images, samples.masks, letters)
            self._seconds["augment"] += perf_counter() - started
        return draws

    def describe(self, draws: Draws) -> pa.Table:
        """Each value under its path in the recipe."""
        columns = {}
        for path, records in draws.items():
            for field in (records.dtype.names or ())[:-1]:  # the last is the key
                values, names = records[field], self._drawer.names(path, field)
                columns[f"{path}.{field}"] = np.take(names, values.astype(int)) if names else values
        return pa.table(columns)

    def _paint_chunk(self, draws: Draws, images: np.ndarray, masks: np.ndarray) -> None:
        for name, apply, sections, _ in self._stages:
            started = perf_counter()
            apply(self._canvas, *[draws[path] for path in sections])
            self._seconds[name] += perf_counter() - started
        started = perf_counter()
        develop(self._canvas, draws["camera.exposure"], images)
        if self._pads:
            pad(self._canvas, images)
        write_masks(self._canvas, masks)
        self._seconds["pixels"] += perf_counter() - started


def _pixels(*shape: int) -> np.ndarray:
    """Memory from Arrow's pool, which keeps its pages where NumPy would fault in new ones."""
    return np.frombuffer(pa.allocate_buffer(int(np.prod(shape))), np.uint8).reshape(shape)
