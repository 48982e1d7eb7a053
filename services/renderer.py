"""The actor that renders batches."""

from functools import lru_cache

import numpy as np
import pyarrow as pa

from glyphstream.generators import Generator
from glyphstream.schemas import Recipe


class Renderer:
    """Renders any batch of any recipe on one core. It keeps nothing that a sample depends on."""

    def render(self, recipe_json: str, indices: np.ndarray) -> pa.RecordBatch:
        return _generator(recipe_json).render(indices)


@lru_cache(maxsize=8)
def _generator(recipe_json: str) -> Generator:
    return Generator(Recipe.model_validate_json(recipe_json))
