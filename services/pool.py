"""A reader's side of a pool: it finds the renderers, reports to their manager, and leaves."""

import atexit
import socket
import threading
import uuid
from concurrent.futures import Future
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from time import monotonic
from typing import Any, Self

import ray

from glyphstream.schemas.pool import PoolStatus, Report, Roster

from . import capacity, serving
from .address import named_address
from .cluster import Cluster, connect
from .dispatch import Dispatcher
from .queue import DEFAULT_POOL

_REPORT_SECONDS = 0.5


@dataclass(frozen=True)
class Ticket:
    """What another rank needs to use a pool as part of the same job."""

    cluster: Cluster
    pool: str
    job: str


class Pool:
    """Open one with `open` or `join`, ask its `dispatcher` for batches, and close it."""

    def __init__(self, ticket: Ticket, manager: Any, cleanup: ExitStack) -> None:
        self.ticket, self._manager = ticket, manager
        self.dispatcher = Dispatcher(ticket.job, ray.get_runtime_context().get_node_id())
        self._reader, self._closing = uuid.uuid4().hex, threading.Event()
        self._reporter = threading.Thread(target=self._keep_reporting, daemon=True)
        self._reporter.start()
        self._cleanup = cleanup.pop_all()
        atexit.register(self.close)

    @classmethod
    def open(
        cls,
        workers: int | None = None,
        address: str | None = None,
        name: str | None = None,
        job: str | None = None,
    ) -> Self:
        """Attach to the served pool `name`, or start `workers` renderers that end with this one.

        With neither, use the cluster's default pool. Failing that, start one renderer, which on a
        cluster is joined by more while the job waits.
        """
        address = named_address(address)
        job = f"{job or socket.gethostname()}-{uuid.uuid4().hex[:4]}"
        with ExitStack() as cleanup:
            cluster = cleanup.enter_context(
                connect(serving.locate(name, address) if name else address)
            )
            if not (name or workers) and serving.find_manager(DEFAULT_POOL):
                name = DEFAULT_POOL
            if name:
                return cls(Ticket(cluster, name, job), serving.require_manager(name), cleanup)
            # On one machine the cores are the trainers' too, and reserving them would starve both.
            reserve = not cluster.embedded and (bool(address) or len(ray.nodes()) > 1)
            name = serving.private_name()
            most = workers or (capacity.renderer_cpus() if reserve else 1)
            manager = serving.start_manager(name, workers or 1, most, reserve=reserve)
            cleanup.callback(lambda: ray.is_initialized() and ray.kill(manager))
            return cls(Ticket(cluster, name, job), manager, cleanup)

    @classmethod
    def join(cls, ticket: Ticket) -> Self:
        with ExitStack() as cleanup:
            cleanup.enter_context(connect(ticket.cluster))
            return cls(ticket, serving.require_manager(ticket.pool), cleanup)

    def status(self) -> PoolStatus:
        return serving.ask_status(self._manager)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        atexit.unregister(self.close)
        self._closing.set()
        self._reporter.join()
        self._cleanup.close()

    def _keep_reporting(self) -> None:
        """In a thread, so that a trainer that is busy or paused still counts as there."""
        last, waited, samples = monotonic(), 0.0, 0
        answer: Future[Roster | None] | None = None
        dispatcher = self.dispatcher
        # A call after `ray.shutdown` would make Ray start itself again, with its own defaults.
        while ray.is_initialized() and not self._closing.is_set():
            now, now_waited, now_samples = monotonic(), dispatcher.waited, dispatcher.samples
            if answer is None:
                figures = now - last, now_waited - waited, now_samples - samples, dispatcher.queued
                report = Report(self.ticket.job, self._reader, *figures)
                answer = self._manager.check_in.remote(report, dispatcher.roster.edition).future()
                last, waited, samples = now, now_waited, now_samples
            try:
                dispatcher.roster = answer.result(_REPORT_SECONDS) or dispatcher.roster
            except TimeoutError:
                continue
            except ray.exceptions.RayError:
                dispatcher.roster = Roster("", (), f"The pool '{self.ticket.pool}' was stopped.")
                return
            answer = None
            self._closing.wait(_REPORT_SECONDS if dispatcher.roster.workers else 0.05)
        if ray.is_initialized():
            with suppress(TimeoutError, ray.exceptions.RayError):
                self._manager.leave.remote(self._reader).future().result(_REPORT_SECONDS)
