"""The actor that keeps a pool's renderers alive and enough in number. It sees no pixels."""

import asyncio
import uuid
from dataclasses import dataclass
from statistics import fmean
from time import monotonic
from typing import Any

import ray

from glyphstream.schemas.pool import PoolStatus, Report, Roster, Worker
from glyphstream.schemas.release import release

from .demand import RATE_SECONDS, Readers, Sizer
from .metrics import Metrics
from .renderer import Renderer

_TICK_SECONDS = 0.5
_SILENT_SECONDS = 10  # a renderer that doesn't answer for this long is replaced,
_STUCK_SECONDS = 600  # and so is one that spends this long on one request
_FAILED_STARTS = 3


@dataclass
class _Member:
    actor: Any
    node: str | None = None
    """None until the renderer has a place and is ready."""
    busy: float = 0.0


class Manager:
    """A renderer that waits for a CPU is a demand that Ray's autoscaler sees and meets."""

    def __init__(self, name: str, least: int, most: int, cpus_each: int) -> None:
        self._name, self._release, self._reserves = name, release(), bool(cpus_each)
        # Without task events, or Ray's head keeps a record of each of the last 100,000 batches.
        self._kind: Any = ray.remote(Renderer).options(
            num_cpus=cpus_each, max_concurrency=100_000, enable_task_events=False
        )
        self._sizer, self._readers, self._metrics = Sizer(least, most), Readers(), Metrics()
        self._members: dict[str, _Member] = {}
        self._roster = Roster("", (), None)
        self._failed_starts: list[str] = []
        self._tasks = {asyncio.create_task(self._manage())}

    async def check_in(self, report: Report, edition: str) -> Roster | None:
        """Returns the roster, unless the reader has this `edition` of it already."""
        self._readers.add(report, monotonic())
        return None if edition == self._roster.edition else self._roster

    async def leave(self, reader: str) -> None:
        self._readers.remove(reader)

    async def status(self) -> PoolStatus:
        jobs = self._readers.jobs(monotonic())
        ready = [member for member in self._members.values() if member.node]
        return PoolStatus(
            name=self._name,
            release=self._release,
            workers=len(ready),
            starting=len(self._members) - len(ready),
            min_workers=self._sizer.least,
            max_workers=self._sizer.most,
            reserves=self._reserves,
            busy=fmean([member.busy for member in ready] or [0]),
            samples_per_second=sum(job.samples_per_second for job in jobs),
            jobs=jobs,
        )

    async def _manage(self) -> None:
        while True:
            status = await self.status()
            self._metrics.publish(status)
            size = self._sizer.size(status.jobs, status.workers, status.busy, monotonic())
            for _ in range(size - len(self._members)):
                self._add()
            # Those still starting go first, then the newest, which empties the newest machines.
            ready_first = sorted(self._members, key=lambda name: not self._members[name].node)
            for name in ready_first[size:]:
                self._remove(name)
            await asyncio.sleep(_TICK_SECONDS)

    def _add(self) -> None:
        name = uuid.uuid4().hex
        self._members[name] = _Member(self._kind.remote())
        task = asyncio.create_task(self._watch(name, self._members[name]))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def _remove(self, name: str) -> None:
        """Readers ask another renderer for what this one had in hand."""
        if member := self._members.pop(name, None):
            ray.kill(member.actor)
            self._publish_roster()

    async def _watch(self, name: str, member: _Member) -> None:
        try:
            health, asked = await member.actor.health.remote(), monotonic()
            member.node = health.node
            self._failed_starts.clear()
            self._publish_roster()
            while name in self._members and health.current_seconds < _STUCK_SECONDS:
                await asyncio.sleep(_TICK_SECONDS * 2)
                before = health.busy_seconds
                health = await asyncio.wait_for(member.actor.health.remote(), _SILENT_SECONDS)
                elapsed, asked = monotonic() - asked, monotonic()
                busy = min(1, (health.busy_seconds - before) / elapsed)
                member.busy += (busy - member.busy) * min(1, 2 * elapsed / RATE_SECONDS)
        except (TimeoutError, ray.exceptions.RayError) as error:
            if getattr(error, "actor_init_failed", False):
                self._failed_starts = [*self._failed_starts[-_FAILED_STARTS:], str(error)]
        finally:
            self._remove(name)

    def _publish_roster(self) -> None:
        ready = [Worker(name, m.actor, m.node) for name, m in self._members.items() if m.node]
        problem = self._failed_starts[-1] if len(self._failed_starts) >= _FAILED_STARTS else None
        self._roster = Roster(uuid.uuid4().hex, tuple(ready), problem)
