"""One recipe's stages, run over some samples. A recipe with a `mix` has a painter for each part."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import compress
from time import perf_counter
from typing import NamedTuple, Self

import numpy as np
import pyarrow as pa

from glyphstream.schemas import Recipe
from glyphstream.schemas.pages import FRAME

from .draws import Drawer, Draws, pick_among, scribes_of
from .inputs import PartInputs
from .kernels.canvas import Canvas
from .kernels.hand import Forms
from .kernels.jit import with_fixed_types
from .stages import Stage, stages_of
from .stages.camera import develop, pad
from .stages.inscription import Inscription
from .stages.plugins import load_stage
from .truth import write_masks

_CHUNK_PIXELS = 2**16  # enough to hide Python's cost for each stage, few enough to stay in cache

Watch = Callable[[list[Stage], int, Canvas, Draws], None]
"""Called after each stage, with how many are done."""


class Samples(NamedTuple):
    """Arrays with a row for each sample, which a painter fills in."""

    indices: np.ndarray
    labels: np.ndarray
    images: np.ndarray
    masks: np.ndarray
    """No rows, if nothing needs them."""
    cleans: np.ndarray
    """The same."""
    glyphs: np.ndarray
    """The class and line of each letter of an inscription."""
    written: np.ndarray
    """The `Written` of each page or line."""

    @classmethod
    def blank(cls, recipe: Recipe, indices: np.ndarray, classes: int, masks: bool) -> Self:
        count, shape = len(indices), recipe.image.shape
        letters = max(1, recipe.inscription.lines * recipe.inscription.letters)
        return cls(
            indices,
            indices % classes,
            _pixels(count, *shape),
            _pixels(count * masks, *shape[:2]),
            _pixels(count * ("clean" in recipe.outputs), *shape),
            np.full((count, letters, 2), -1),
            np.empty(count, object),
        )


class Painter:
    def __init__(
        self, part: PartInputs, seconds: defaultdict[str, float], watch: Watch | None
    ) -> None:
        """Time spent in each stage is added to `seconds`."""
        recipe, self._seconds, self._watch = part.recipe, seconds, watch
        added = {name: load_stage(name, values) for name, values in recipe.stages.items()}
        stages = stages_of(part, {name: added[name][0] for name in added})
        self._stages = [stage._replace(apply=with_fixed_types(stage.apply)) for stage in stages]
        self._develop, self._write_masks = map(with_fixed_types, (develop, write_masks))
        self._read = {path for stage in self._stages for path in stage.sections}
        more = {f"stages.{name}": added[name][1] for name in added}
        self._drawer = Drawer(recipe, more, self._read | {"degradation"})
        self._chunk = max(1, _CHUNK_PIXELS // recipe.image.pixels)
        (height, width, _), letter = recipe.image.shape, recipe.kind == "letter"
        self._canvas = Canvas.allocate(height if letter else FRAME, width, height, self._chunk)
        self._pads, self._restored = letter and recipe.image.padding, recipe.degradation.restored
        self._recipe, self._subject = recipe, part.subject
        self.augmenter = None
        if recipe.augment:
            from .augment import Augmenter  # albumentations takes seconds to import

            self.augmenter = Augmenter(recipe)

    def paint(self, samples: Samples) -> Draws:
        """Returns the values that were drawn."""
        draws = self._drawer.draw(samples.indices)
        if isinstance(layout := self._stages[0].apply, Inscription):
            layout.rescale(draws)
        given = draws | {"index": samples.indices, "label": self._letters(samples)}
        given |= {"glyphs": samples.glyphs, "written": samples.written}
        given = {path: given[path] for path in self._read}
        for start, stages in self._chunks(draws, len(samples.indices)):
            part = slice(start, start + self._chunk)
            values = {path: records[part] for path, records in given.items()}
            self._run(stages, values, samples.images[part])
            started = perf_counter()
            self._write_masks(self._canvas, samples.masks[part])
            self._seconds["pixels"] += perf_counter() - started
            if len(samples.cleans):
                even = values["light"].copy()
                even["falloff"] = 0
                stages = [stage for stage in self._stages if stage.makes_clean]
                self._run(stages, values | {"light": even}, samples.cleans[part])
        for row in np.flatnonzero(draws["degradation"]["on"]):
            from .degradation import degrade  # SciPy is slow to import

            with self._timed("degradation"):
                degrade(samples.images[row], draws["degradation"][row], self._restored)
        if self.augmenter:
            with self._timed("augment"):
                pictures = samples.images, samples.masks, samples.cleans
                self.augmenter.apply(samples.indices, *pictures, samples.glyphs.shape[1])
        return draws

    def describe(self, draws: Draws, indices: np.ndarray) -> pa.Table:
        """Each value under its path in the recipe."""
        scribes, seed = self._recipe.scribes, self._recipe.seed
        columns = {"scribes.number": scribes_of(scribes, seed, indices)} if scribes.count else {}
        for path, records in draws.items():
            for field in (records.dtype.names or ())[:-1]:  # the last is the key
                values, names = records[field], self._drawer.names(path, field)
                columns[f"{path}.{field}"] = np.take(names, values.astype(int)) if names else values
        return pa.table(columns)

    def _letters(self, samples: Samples) -> np.ndarray:
        if not (self._recipe.scribes.label and isinstance(self._subject, Forms)):
            return samples.labels
        return pick_among(len(self._subject.group_starts) - 2, self._recipe.seed, samples.indices)

    def _chunks(self, draws: Draws, count: int) -> Iterator[tuple[int, list[Stage]]]:
        """Where each starts, and the stages that have something to do for it."""
        starts = np.arange(0, count, self._chunk)
        busy = np.ones((len(self._stages), count), bool)
        for row, stage in enumerate(self._stages):
            if stage.is_effect:
                busy[row] = draws[stage.sections[0]]["on"]
        busy[:, :1] = True  # so that any one sample has every kernel compiled
        for start, flags in zip(starts, np.logical_or.reduceat(busy, starts, 1).T, strict=True):
            yield int(start), list(compress(self._stages, flags.tolist()))

    def _run(self, stages: list[Stage], draws: Draws, images: np.ndarray) -> None:
        for done, stage in enumerate(stages, 1):
            started = perf_counter()  # `_timed` would cost more than some stages
            stage.apply(self._canvas, *[draws[path] for path in stage.sections])
            self._seconds[stage.name] += perf_counter() - started
            if self._watch:
                self._watch(stages, done, self._canvas, draws)
        started = perf_counter()
        self._develop(self._canvas, draws["camera.exposure"], images)
        if self._pads:
            pad(self._canvas, images)
        self._seconds["pixels"] += perf_counter() - started

    @contextmanager
    def _timed(self, name: str) -> Iterator[None]:
        started = perf_counter()
        yield
        self._seconds[name] += perf_counter() - started


def _pixels(*shape: int) -> np.ndarray:
    """Memory from Arrow's pool, which keeps its pages where NumPy would fault in new ones."""
    return np.frombuffer(pa.allocate_buffer(int(np.prod(shape))), np.uint8).reshape(shape)
