"""Asking renderers for batches, and asking again when one dies or is late.

A request is a pure function of its indices, so any copy of it that arrives is the answer.
"""

import math
import random
import time
from collections import defaultdict
from collections.abc import Callable
from concurrent import futures
from dataclasses import dataclass, field
from time import monotonic
from typing import Any

import numpy as np
import pyarrow as pa
import ray

from glyphstream.schemas import InputError
from glyphstream.schemas.pool import Roster, Worker

Work = Callable[[np.ndarray], pa.RecordBatch]

_TIES = random.Random()  # not the global one, which is the user's to seed
_POLL_SECONDS = 0.1
_LEAST_PATIENCE = 2.0
_LATE = 4  # times the usual delay
_MOST_LOSSES = 10
_SHUN_SECONDS = 3.0  # by when the manager has taken a dead renderer off the roster
_NO_RENDERER_SECONDS = 900  # long enough for an autoscaler to add and set up a machine


@dataclass(eq=False)
class Request:
    work: Work
    indices: np.ndarray
    copies: dict["futures.Future[pa.RecordBatch]", str] = field(default_factory=dict)
    """Each with the name of the renderer that was asked."""
    sent: float = 0.0
    lost: float = -math.inf
    losses: int = 0


class Dispatcher:
    """One thread submits and fetches. Another may set `roster` and read the figures."""

    def __init__(self, job: str, node: str) -> None:
        self.roster = Roster("", (), None)
        self.samples = 0
        """Read so far. The queues count them, batch by batch."""
        self._job, self._node = job, node
        self._open: set[Request] = set()
        self._in_hand: dict[str, set[Any]] = defaultdict(set)
        self._shunned: dict[str, float] = {}
        self._usual_delay = 0.0
        self._waiting: tuple[float, float | None] = (0.0, None)

    @property
    def waited(self) -> float:
        """Seconds spent in `fetch`, the present call included."""
        total, since = self._waiting
        return total + (monotonic() - since if since else 0)

    @property
    def queued(self) -> int:
        """Samples that have arrived and have not been fetched."""
        ready = [r for r in self._open.copy() if any(copy.done() for copy in r.copies.copy())]
        return sum(len(request.indices) for request in ready)

    def submit(self, work: Work, indices: np.ndarray) -> Request:
        request = Request(work, indices)
        self._open.add(request)
        self._send(request)
        return request

    def abandon(self, request: Request) -> None:
        self._open.discard(request)

    def fetch(self, request: Request) -> pa.RecordBatch:
        """The batch, read in place in the object store."""
        self._waiting = self.waited, (started := monotonic())
        try:
            while True:
                for each in [request, *self._open - {request}]:
                    self._forget_lost_copies(each)
                    if not each.copies:
                        self._send(each)
                done, _ = futures.wait(request.copies, _POLL_SECONDS, futures.FIRST_COMPLETED)
                if answers := [copy for copy in done if not _is_lost(copy)]:
                    break
                patience = max(_LEAST_PATIENCE, _LATE * self._usual_delay) * len(request.copies)
                if not request.copies:
                    self._wait_for_a_renderer(started)
                elif monotonic() - request.sent > patience:
                    self._send(request)
        finally:
            self._waiting = self.waited, None
        self._open.discard(request)
        if isinstance(cause := getattr(answers[0].exception(), "cause", None), InputError):
            raise cause
        return answers[0].result()

    def _forget_lost_copies(self, request: Request) -> None:
        for copy in [copy for copy in request.copies if _is_lost(copy)]:
            self._shunned[request.copies.pop(copy)] = now = monotonic()
            # When a machine goes, all its renderers fail at once. That is one loss, not many.
            if now - request.lost > _SHUN_SECONDS:
                request.lost, request.losses = now, request.losses + 1
            if request.losses >= _MOST_LOSSES:
                raise InputError(
                    f"Renderers died {_MOST_LOSSES} times on the batch of sample "
                    f"{request.indices[0]}. If memory ran out, use smaller batches. "
                    f"The last error was: {copy.exception()}"
                )

    def _send(self, request: Request) -> None:
        sent = monotonic()
        self._shunned = {
            name: at for name, at in self._shunned.items() if sent - at < _SHUN_SECONDS
        }
        avoided = {*self._shunned, *request.copies.values()}
        able = [worker for worker in self.roster.workers if worker.name not in avoided]
        if not able:
            return
        worker = min(able, key=self._load)
        copy = worker.actor.render.remote(self._job, request.work, request.indices).future()
        request.copies[copy], request.sent = worker.name, sent
        self._in_hand = defaultdict(set, {name: h for name, h in self._in_hand.items() if h})
        in_hand = self._in_hand[worker.name]
        in_hand.add(copy)
        copy.add_done_callback(lambda done: self._arrived(done, in_hand, sent))

    def _load(self, worker: Worker) -> tuple[int, bool, float]:
        """The least busy comes first, and of those one on this machine."""
        return len(self._in_hand.get(worker.name, ())), worker.node != self._node, _TIES.random()

    def _arrived(self, copy: Any, in_hand: set[Any], sent: float) -> None:
        in_hand.discard(copy)
        if copy.exception() is None:
            self._usual_delay += (monotonic() - sent - self._usual_delay) / 8

    def _wait_for_a_renderer(self, since: float) -> None:
        if self.roster.problem and not self.roster.workers:
            raise InputError(f"There is no renderer. {self.roster.problem}")
        if monotonic() - since > _NO_RENDERER_SECONDS:
            raise InputError(
                f"No renderer has found a free CPU in {_NO_RENDERER_SECONDS // 60} minutes. "
                "`ray status` shows what holds the cluster's."
            )
        time.sleep(_POLL_SECONDS / 4)


def _is_lost(copy: "futures.Future[pa.RecordBatch]") -> bool:
    """Whether the renderer or its answer went missing, as against the work itself failing."""
    error = copy.exception() if copy.done() else None
    return error is not None and not isinstance(error, ray.exceptions.RayTaskError)
