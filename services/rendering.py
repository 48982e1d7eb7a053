"""The work that streams hand to renderers."""

import copy
import socket
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any, Self

import numpy as np
import pyarrow as pa

from glyphstream.generators import Generator
from glyphstream.generators.inputs import Inputs, pin, read_inputs
from glyphstream.schemas import InputError, Recipe
from glyphstream.schemas.release import release

from .allocator import keep_freed_memory

Finish = Callable[[pa.RecordBatch], pa.RecordBatch]

_MOST_GENERATORS = 16
_generators: dict[str, Generator] = {}


@dataclass(frozen=True)
class Rendering:
    """Indices in, batch out, wherever it is called. It carries its whole recipe, and what that
    reads from files, so a renderer needs none of the user's."""

    recipe_json: str
    inputs: Any = None
    """`Inputs`, or a reference to them in Ray's store. None if the recipe reads no file."""
    finish: Finish | None = None
    release: str = field(default_factory=release)

    @classmethod
    def of(cls, recipe: Recipe, finish: Finish | None = None) -> Self:
        """Refuses a recipe that cannot be rendered, before Ray starts."""
        recipe = pin(recipe)
        inputs = read_inputs(recipe) if recipe.inputs else None
        rendering = cls(recipe.model_dump_json(), inputs, finish)
        if recipe.augment or recipe.stages or recipe.mix:
            _generator(rendering)
        return rendering

    def shared(self) -> Self:
        """With the inputs in Ray's store, so that they don't travel with every request."""
        import ray

        return replace(self, inputs=ray.put(self.inputs)) if self.inputs else self

    def __call__(self, indices: np.ndarray) -> pa.RecordBatch:
        if self.release != release():
            raise InputError(
                f"This job has glyphstream {self.release}, but {socket.gethostname()} renders "
                f"with {release()}, whose samples may differ. Install the same on every machine, "
                "and serve the pool again."
            )
        batch = _generator(self).render(indices)
        return self.finish(batch) if self.finish else batch


def warm_up() -> None:
    """Set up a renderer's process. The kernels that every recipe uses are loaded now."""
    keep_freed_memory()
    pa.set_memory_pool(pa.system_memory_pool())
    Generator(Recipe()).render([0])


def _generator(work: Rendering) -> Generator:
    """The recipe pins its files by hash, so its text alone says which generator it needs."""
    if not (generator := _generators.pop(work.recipe_json, None)):
        inputs = work.inputs
        if inputs and not isinstance(inputs, Inputs):
            inputs = copy.deepcopy(inputs.future().result())  # or it would hold the store's memory
        generator = Generator(Recipe.model_validate_json(work.recipe_json), inputs)
    _generators[work.recipe_json] = generator
    for oldest in list(_generators)[:-_MOST_GENERATORS]:
        _generators.pop(oldest, None)
    return generator
