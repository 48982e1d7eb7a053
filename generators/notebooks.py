"""Recipes and batches as pictures in Jupyter."""

import sys

import pyarrow as pa

from glyphstream.schemas import Recipe, to_numpy

from .sheets import sheet, short_index
from .sources.photographs import to_png

_MOST_SAMPLES, _MOST_PIXELS = 32, 2_400_000


def show_batches() -> None:
    """A batch is Arrow's own type, which takes no method of ours, so IPython is told about it."""
    if (ipython := sys.modules.get("IPython")) and (shell := ipython.get_ipython()):
        shell.display_formatter.formatters["image/png"].for_type(pa.RecordBatch, _batch_png)


def recipe_png(recipe: Recipe) -> bytes | None:
    from .generator import Generator  # which imports this

    return _batch_png(Generator(recipe).render(range(_shown(recipe.image.pixels))))


def _batch_png(batch: pa.RecordBatch) -> bytes | None:
    named = len(batch) and {"index", "image"} <= set(batch.schema.names)
    if not (named and isinstance(batch["image"], pa.FixedShapeTensorArray)):
        return None
    images = to_numpy(batch["image"])
    images = images[: _shown(images.shape[1] * images.shape[2])]
    return to_png(sheet(images, [*map(short_index, batch["index"][: len(images)].to_pylist())]))


def _shown(pixels: int) -> int:
    return min(max(_MOST_PIXELS // pixels, 1), _MOST_SAMPLES)
