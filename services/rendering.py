"""The work that streams hand to renderers."""

import socket
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Self

import numpy as np
import pyarrow as pa

from glyphstream.generators import Generator
from glyphstream.schemas import InputError, Recipe
from glyphstream.schemas.release import release

from .allocator import keep_freed_memory

Finish = Callable[[pa.RecordBatch], pa.RecordBatch]


@dataclass(frozen=True)
class Rendering:
    """Indices in, batch out, wherever it is called. It carries its whole recipe, with what that
    extends laid in, so a renderer needs none of the user's files."""

    recipe_json: str
    finish: Finish | None = None
    release: str = field(default_factory=release)

    @classmethod
    def of(cls, recipe: Recipe, finish: Finish | None = None) -> Self:
        rendering = cls(recipe.model_dump_json(), finish)
        if recipe.augment:
            _generator(rendering.recipe_json)  # refuses a wrong step before Ray starts
        return rendering

    def __call__(self, indices: np.ndarray) -> pa.RecordBatch:
        if self.release != release():
            raise InputError(
                f"This job has glyphstream {self.release}, but {socket.gethostname()} renders "
                f"with {release()}, whose samples may differ. Install the same on every machine, "
                "and serve the pool again."
            )
        batch = _generator(self.recipe_json).render(indices)
        return self.finish(batch) if self.finish else batch


def warm_up() -> None:
    """Set up a renderer's process. The kernels are the same for every recipe."""
    keep_freed_memory()
    pa.set_memory_pool(pa.system_memory_pool())
    Generator(Recipe()).render([0])


@lru_cache(maxsize=16)
def _generator(recipe_json: str) -> Generator:
    return Generator(Recipe.model_validate_json(recipe_json))
