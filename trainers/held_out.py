"""Samples that training never sees."""

from collections.abc import Sequence

import pyarrow as pa

from glyphstream.generators import Generator
from glyphstream.generators.inputs import classes_of
from glyphstream.schemas import VALIDATION_START, Recipe
from glyphstream.schemas.batch import MAX_BATCH_BYTES

_MOST_VALIDATION_PER_CLASS = 100


def default_validation_samples(recipe: Recipe, samples: int) -> int:
    classes = len(classes_of(recipe))
    return classes * min(max(samples // 10 // classes, 1), _MOST_VALIDATION_PER_CLASS)


def validation_samples(recipe: Recipe) -> int:
    """Of a run of the recipe."""
    settings = recipe.train
    return settings.validation_samples or default_validation_samples(recipe, settings.samples)


def render_held_out(
    recipe: Recipe, outputs: Sequence[str], count: int, start: int = VALIDATION_START
) -> pa.RecordBatch:
    """`count` samples, or as many as one batch holds."""
    recipe = recipe.override({"outputs": outputs})
    count = min(count, MAX_BATCH_BYTES // recipe.sample_bytes)
    return Generator(recipe).render(range(start, start + count))
