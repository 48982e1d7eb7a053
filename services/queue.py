"""One rank's bounded, ordered window of requests to a pool."""

from collections import deque
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
import pyarrow as pa

from .plan import Plan

if TYPE_CHECKING:
    from .dispatch import Dispatcher, Request, Work

DEFAULT_POOL = "default"
DEFAULT_BYTES = 512 * 2**20
MAX_WORKERS = 4096

PARCEL_BYTES = 32 * 2**20  # Ray's cost is mostly for each object, so batches travel together
_PARCELS_PER_WORKER = 3
_LEAST_PARCELS = 8


class _Parcel(NamedTuple):
    """Consecutive steps that travel as one object."""

    request: "Request"
    steps: deque[tuple[int, slice]]
    """Each step's position, and its rows."""


class BatchQueue:
    """Asks ahead for up to `most_bytes`, or for one batch if that is larger."""

    def __init__(
        self,
        dispatcher: "Dispatcher",
        plan: Plan,
        work: "Work",
        sample_bytes: int,
        most_bytes: int,
        parcel_bytes: int = PARCEL_BYTES,
    ) -> None:
        self._dispatcher, self._plan, self._work = dispatcher, plan, work
        batch_bytes = plan.batch_size * sample_bytes
        self._parcel_steps = max(1, min(parcel_bytes, most_bytes // _LEAST_PARCELS) // batch_bytes)
        self._fitting = max(1, most_bytes // (self._parcel_steps * batch_bytes))
        self._window: deque[_Parcel] = deque()
        self._asked_up_to = 0
        self._fetched: pa.RecordBatch | None = None

    @property
    def most_queued(self) -> int:
        """In batches."""
        return self._most_parcels * self._parcel_steps

    def take(self, position: int) -> pa.RecordBatch:
        """The batch of the step at `position`. Any but the next in order empties the window."""
        if self._window and not self._window[0].steps:
            self._window.popleft()
            self._fetched = None
        if not self._window or self._window[0].steps[0][0] != position:
            self.clear()
            self._asked_up_to = position
        if self._fetched is None:
            self._fill()
            self._fetched = self._dispatcher.fetch(self._window[0].request)
        self._fill()  # the pool may have grown meanwhile
        batch = self._fetched[self._window[0].steps.popleft()[1]]
        self._dispatcher.samples += len(batch)
        return batch

    def clear(self) -> None:
        for parcel in self._window:
            self._dispatcher.abandon(parcel.request)
        self._window.clear()
        self._fetched = None

    @property
    def _most_parcels(self) -> int:
        workers = len(self._dispatcher.roster.workers)
        return max(1, min(_PARCELS_PER_WORKER * workers, self._fitting))

    def _fill(self) -> None:
        while len(self._window) < self._most_parcels:
            self._window.append(self._ask())

    def _ask(self) -> _Parcel:
        """The window runs on into the next epoch, so that the renderers don't idle between two."""
        positions: list[int] = []
        end = self._plan.epoch_end(self._asked_up_to)
        while self._asked_up_to < end and len(positions) < self._parcel_steps:
            positions.append(self._asked_up_to)
            self._asked_up_to = self._plan.step_end(self._asked_up_to)
        indices = self._plan.indices(positions)
        edges = np.cumsum([0, *map(len, indices)]).tolist()
        steps = deque(zip(positions, map(slice, edges, edges[1:]), strict=True))
        return _Parcel(self._dispatcher.submit(self._work, np.concatenate(indices)), steps)
