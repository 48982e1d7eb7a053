"""The actor that renders, and shares its time evenly among jobs."""

import asyncio
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from time import monotonic
from typing import Any, NamedTuple

import ray

_MOST_CREDIT = 1.0  # seconds that a job may catch up on after asking for nothing


class Health(NamedTuple):
    node: str
    busy_seconds: float
    """Since the renderer started."""
    current_seconds: float
    """On the request in hand."""


class Renderer:
    """Does any job's work on one core. It keeps nothing that a sample depends on.

    The work runs in a thread, so that a busy renderer still answers the pool's health checks.
    """

    def __init__(self) -> None:
        from .rendering import warm_up  # here, so that the manager needn't load the kernels

        warm_up()
        self._thread = ThreadPoolExecutor(1)
        self._turns = FairTurns()
        self._busy_seconds = 0.0
        self._started: float | None = None

    async def render(self, job: str, work: Callable[[Any], Any], indices: Any) -> Any:
        await self._turns.wait(job)
        self._started = started = monotonic()
        try:
            return await asyncio.wrap_future(self._thread.submit(work, indices))
        finally:
            self._started, spent = None, monotonic() - started
            self._busy_seconds += spent
            self._turns.finish(job, spent)

    async def health(self) -> Health:
        current = monotonic() - self._started if self._started else 0.0
        node = ray.get_runtime_context().get_node_id()
        return Health(node, self._busy_seconds + current, current)


class FairTurns:
    """The next turn goes to the job that has had the least time, however much each asks for."""

    def __init__(self) -> None:
        self._waiting: dict[str, deque[asyncio.Event]] = {}
        self._used: dict[str, float] = {}
        self._floor = 0.0
        self._taken = False

    async def wait(self, job: str) -> None:
        turn = asyncio.Event()
        self._waiting.setdefault(job, deque()).append(turn)
        if not self._taken:
            self._give_turn()
        await turn.wait()

    def finish(self, job: str, seconds: float) -> None:
        self._used[job] = self._time_of(job) + seconds
        self._give_turn()

    def _give_turn(self) -> None:
        self._taken = bool(self._waiting)
        if self._waiting:
            job = min(self._waiting, key=self._time_of)
            self._used[job] = self._time_of(job)
            self._floor = max(self._floor, self._used[job] - _MOST_CREDIT)
            self._used = {each: used for each, used in self._used.items() if used > self._floor}
            self._waiting[job].popleft().set()
            if not self._waiting[job]:
                del self._waiting[job]

    def _time_of(self, job: str) -> float:
        return self._used.get(job, self._floor)
