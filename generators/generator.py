"""Indices in, Arrow batch out."""

import threading
from collections import defaultdict
from collections.abc import Iterable
from time import perf_counter

import numpy as np
import pyarrow as pa

from glyphstream.schemas import InputError, Recipe
from glyphstream.schemas.batch import boxes_column, number_column, tensor_column, text_column

from .draws import Drawer, Draws
from .kernels.canvas import Canvas
from .stages import AFTER_LAYOUT, Stage
from .stages.camera import develop
from .stages.layout import Layout
from .truth import boxes_of, write_masks

_CHUNK_PIXELS = 2**16  # enough to hide Python's cost for each stage, few enough to stay in cache


class Generator:
    """Renders a recipe's samples. Each is a pure function of the recipe and its index."""

    def __init__(self, recipe: Recipe) -> None:
        self.recipe = recipe
        self.seconds: defaultdict[str, float] = defaultdict(float)
        """Time spent so far in each stage."""
        size = recipe.image.size
        self._characters = [letter.character.encode() for letter in recipe.script.letters()]
        self._drawer = Drawer(recipe)
        self._stages = (
            Stage("layout", Layout(recipe.script, size), Layout.sections),
            *AFTER_LAYOUT,
        )
        self._chunk = max(1, _CHUNK_PIXELS // size**2)
        self._canvas = Canvas.allocate(size, self._chunk)
        self._lock = threading.Lock()
        self._augmenter = None
        if recipe.augment:
            from .augment import Augmenter  # albumentations takes seconds to import

            self._augmenter = Augmenter(recipe)

    def __reduce__(self) -> tuple[type, tuple[Recipe]]:
        return type(self), (self.recipe,)

    def render(self, indices: Iterable[int]) -> pa.RecordBatch:
        """Return the samples at `indices`, in that order. Sample i is of class i % classes."""
        index = _as_indices(indices)
        draws = self._drawer.draw(index)
        labels = index % len(self._characters)
        size, outputs = self.recipe.image.size, self.recipe.outputs
        images = _pixels(len(index), size, size, self.recipe.image.channels)
        wants_masks = bool(self._augmenter or {"mask", "boxes"} & set(outputs))
        masks = _pixels(len(index) if wants_masks else 0, size, size)
        with self._lock:
            for start in range(0, len(index), self._chunk):
                part = slice(start, start + self._chunk)
                values = {path: records[part] for path, records in draws.items()}
                self._render_chunk(values | {"label": labels[part]}, images[part], masks[part])
            if self._augmenter:
                started = perf_counter()
                self._augmenter.apply(index, labels, images, masks)
                self.seconds["augment"] += perf_counter() - started

        columns = {
            "index": number_column(index),
            "image": tensor_column(images),
            "label": number_column(labels),
            "text": text_column([self._characters[label] for label in labels.tolist()]),
        }
        if "mask" in outputs:
            columns["mask"] = tensor_column(masks)
        if "boxes" in outputs:
            columns["boxes"] = boxes_column(boxes_of(masks))
        if "parameters" in outputs:
            columns["parameters"] = self._parameters_column(draws)
        return pa.RecordBatch.from_arrays(list(columns.values()), list(columns))

    def _render_chunk(self, draws: Draws, images: np.ndarray, masks: np.ndarray) -> None:
        for name, apply, sections in self._stages:
            started = perf_counter()
            apply(self._canvas, *[draws[path] for path in sections])
            self.seconds[name] += perf_counter() - started
        started = perf_counter()
        develop(self._canvas, draws["camera.exposure"], images)
        write_masks(self._canvas, masks)
        self.seconds["pixels"] += perf_counter() - started

    def _parameters_column(self, draws: Draws) -> pa.Array:
        columns = {}
        for path, records in draws.items():
            for field in (records.dtype.names or ())[:-1]:  # the last is the key
                values, names = records[field], self._drawer.names.get(field)
                columns[f"{path}.{field}"] = np.take(names, values.astype(int)) if names else values
        return pa.StructArray.from_arrays([pa.array(c) for c in columns.values()], list(columns))


def _as_indices(indices: Iterable[int]) -> np.ndarray:
    index = np.array(indices if isinstance(indices, np.ndarray | range) else list(indices))
    if index.size == 0:
        return np.empty(0, np.int64)
    if (
        index.ndim != 1
        or index.dtype.kind not in "iu"
        or not 0 <= index.min() <= index.max() < 2**63
    ):
        raise InputError("Give indices as whole numbers from 0 to 2**63 - 1, such as range(64).")
    return index.astype(np.int64)


def _pixels(*shape: int) -> np.ndarray:
    """Memory from Arrow's pool, which keeps its pages where NumPy would fault in new ones."""
    return np.frombuffer(pa.allocate_buffer(int(np.prod(shape))), np.uint8).reshape(shape)
