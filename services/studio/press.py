"""Rendering for the studio, in this process or on a pool."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from typing import TYPE_CHECKING, TypeVar

import numpy as np
import pyarrow as pa
from starlette.exceptions import HTTPException

from glyphstream.generators import Generator
from glyphstream.generators.inputs import pin
from glyphstream.schemas import InputError, Recipe

from ..rendering import Rendering

if TYPE_CHECKING:
    from ..pool import Pool

MAX_SAMPLES, MAX_PIXELS = 4096, 2**24
MAX_WAITING = 64

Result = TypeVar("Result")


class TooMuch(InputError):
    """A request is past one of the studio's limits."""


class Press:
    """Does one job at a time, so that memory doesn't grow with the number of clients."""

    def __init__(self, pool: "Pool | None" = None) -> None:
        self._pool, self._thread, self._waiting = pool, ThreadPoolExecutor(1), 0
        self._turn = asyncio.Lock()

    def warm_up(self, generator: Generator) -> None:
        """Load the kernels while the browser loads the page."""
        self._thread.submit(generator.render, [0])

    async def do(
        self, job: Callable[[], Result], is_stale: Callable[[], Awaitable[bool]]
    ) -> Result:
        """A job whose client has left by its turn is dropped."""
        if self._waiting >= MAX_WAITING:
            raise HTTPException(429, f"{MAX_WAITING} requests are waiting. Try again in a moment.")
        self._waiting += 1
        try:
            async with self._turn:
                if await is_stale():
                    raise HTTPException(499, "The client has left.")
                return await asyncio.wrap_future(self._thread.submit(job))
        finally:
            self._waiting -= 1

    def render(self, recipe: Recipe, indices: Sequence[int]) -> pa.RecordBatch:
        """From within a job."""
        if not self._pool:
            return _generator(pin(recipe).model_dump_json()).render(indices)
        dispatcher = self._pool.dispatcher
        request = dispatcher.submit(Rendering.of(recipe).shared(), np.array(indices))
        try:
            batch = dispatcher.fetch(request)
        finally:
            dispatcher.abandon(request)
        dispatcher.samples += len(batch)
        return batch


@lru_cache(maxsize=2)  # a page's canvas is large, and a changed recipe seldom comes back
def _generator(recipe_json: str) -> Generator:
    return Generator(Recipe.model_validate_json(recipe_json))
