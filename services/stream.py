"""One rank's batches, in order, through a bounded window of requests to the renderers."""

from collections import deque
from collections.abc import Iterator, Mapping
from time import perf_counter
from typing import TYPE_CHECKING, Any, NamedTuple, Self

import numpy as np
import pyarrow as pa

from glyphstream.generators import Generator
from glyphstream.schemas import InputError, Recipe
from glyphstream.schemas.batch import MAX_BATCH_BYTES
from glyphstream.schemas.errors import require_count

from .plan import Plan

if TYPE_CHECKING:
    from .pool import Pool

MAX_WORKERS = 4096
STATE_FORMAT = 1

_PARCEL_BYTES = 8 * 2**20  # Ray's cost is mostly for each object, so small batches travel together
_PARCELS_PER_WORKER = 3


class _Parcel(NamedTuple):
    """Consecutive steps that one renderer was asked for as one object."""

    request: Any
    steps: deque[tuple[int, slice]]
    """Each step's position, and its rows."""


class Stream:
    """Iterate for one epoch of `pyarrow.RecordBatch`es, and again for the next.

    Each epoch shuffles the indices 0 to `samples` - 1 anew, and shares them among `world_size`
    ranks in equally many steps. A loop that is left early goes on where it stopped. Batches are
    read-only views of shared memory: copy what you change, or keep for long.

    `workers` renderers start on the Ray at `address`, or on an embedded one; 0 renders in this
    process. A `pool` that is given is used instead, and left open. At most `queue_bytes` are asked
    for ahead, or one batch if that is larger. A `validation` stream reads other indices, in order.
    """

    def __init__(
        self,
        recipe: Recipe,
        *,
        samples: int,
        batch_size: int = 64,
        workers: int = 1,
        rank: int = 0,
        world_size: int = 1,
        address: str | None = None,
        queue_bytes: int = 512 * 2**20,
        validation: bool = False,
        pool: "Pool | None" = None,
    ) -> None:
        require_count("workers", workers, 0, MAX_WORKERS)
        require_count("queue_bytes", queue_bytes, 1, 2**50)
        self.recipe = recipe
        self.plan = Plan(
            samples=samples,
            batch_size=batch_size,
            rank=rank,
            world_size=world_size,
            seed=recipe.seed,
            validation=validation,
        )
        require_count("batch_size", batch_size, 1, MAX_BATCH_BYTES // recipe.image.sample_bytes)
        self.position = 0
        """Samples handed out so far, by all ranks over all epochs."""
        self.waited = 0.0
        """Seconds that the reader has spent waiting for batches."""

        self._workers = pool.ticket.workers if pool else workers
        self._address, self._pool, self._owns_pool = address, pool, pool is None
        self._generator = Generator(recipe)  # also refuses a bad `augment` before Ray starts
        self._recipe_json = recipe.model_dump_json()
        batch_bytes = batch_size * recipe.image.sample_bytes
        most_parcels = _PARCELS_PER_WORKER * max(1, self._workers)
        self._steps_per_parcel = max(
            1, min(_PARCEL_BYTES, queue_bytes // most_parcels) // batch_bytes
        )
        fitting = queue_bytes // (self._steps_per_parcel * batch_bytes)
        self._most_parcels = max(1, min(most_parcels, fitting))
        self._window: deque[_Parcel] = deque()
        self._asked_up_to = 0
        self._fetched: pa.RecordBatch | None = None

    @property
    def queued_batches(self) -> int:
        """The most batches that are rendered ahead of the reader."""
        return self._most_parcels * self._steps_per_parcel if self._workers else 0

    def __len__(self) -> int:
        """Batches in a whole epoch."""
        return self.plan.steps

    def __iter__(self) -> Iterator[pa.RecordBatch]:
        end = self.plan.epoch_end(self.position)
        while self.position < end:
            started = perf_counter()
            if self._workers:
                batch = self._next_from_window()
            else:
                batch = self._generator.render(self.plan.indices([self.position])[0])
            self.waited += perf_counter() - started
            self.position = self.plan.step_end(self.position)
            yield batch

    def state_dict(self) -> dict[str, Any]:
        """Plain data that any rank of any later stream can go on from."""
        return {
            "format": STATE_FORMAT,
            "position": self.position,
            "samples": self.plan.samples,
            "recipe": self.recipe.model_dump(mode="json"),
        }

    def load_state_dict(self, state: Mapping[str, Any]) -> None:
        if state.get("format") != STATE_FORMAT:
            raise InputError("That state isn't from `state_dict()` of this or an earlier release.")
        changed = self.recipe.differences(Recipe.model_validate(state["recipe"]))
        changed += ["samples"] * (state["samples"] != self.plan.samples)
        if changed:
            raise InputError(
                f"That state is from a stream that differs in {', '.join(changed)}. "
                "Use the same settings to go on, or start afresh."
            )
        self.position = state["position"]

    def __enter__(self) -> Self:
        self._open_pool()
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        """Free the queue, and end the renderers and the Ray that this stream started."""
        self._drop_window()
        if self._pool and self._owns_pool:
            self._pool.close()
            self._pool = None

    def _open_pool(self) -> None:
        if self._workers and not self._pool:
            from .pool import Pool  # Ray is slow to import, and workers=0 has no use for it

            self._pool = Pool.start(self._workers, self._address)

    def _next_from_window(self) -> pa.RecordBatch:
        self._open_pool()
        assert self._pool
        if self._window and not self._window[0].steps:
            self._window.popleft()
            self._fetched = None
        if not self._window or self._window[0].steps[0][0] != self.position:
            self._drop_window()
        while len(self._window) < self._most_parcels:
            self._window.append(self._ask(self._pool))
        if self._fetched is None:
            self._fetched = self._pool.fetch(self._window[0].request)
        return self._fetched[self._window[0].steps.popleft()[1]]

    def _ask(self, pool: "Pool") -> _Parcel:
        """The window runs on into the next epoch, so that the renderers don't idle between two."""
        positions: list[int] = []
        end = self.plan.epoch_end(self._asked_up_to)
        while self._asked_up_to < end and len(positions) < self._steps_per_parcel:
            positions.append(self._asked_up_to)
            self._asked_up_to = self.plan.step_end(self._asked_up_to)
        indices = self.plan.indices(positions)
        edges = np.cumsum([0, *map(len, indices)]).tolist()
        steps = deque(zip(positions, map(slice, edges, edges[1:]), strict=True))
        return _Parcel(pool.submit(self._recipe_json, np.concatenate(indices)), steps)

    def _drop_window(self) -> None:
        self._window.clear()
        self._fetched, self._asked_up_to = None, self.position
