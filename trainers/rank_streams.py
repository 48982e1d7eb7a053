"""Streams for each rank of a torch.distributed job, on one pool that the ranks share."""

import socket
from typing import Any

import torch.distributed as distributed

from glyphstream.schemas import Recipe
from glyphstream.services.pool import Pool
from glyphstream.services.stream import Stream, check_renderers


class RankStreams:
    """Every rank must call `open` and `close`, as with any collective."""

    def __init__(
        self, workers: int | None, address: str | None, pool: str | None, job: str | None = None
    ) -> None:
        check_renderers(workers, pool)
        self._in_process = workers == 0
        self._settings = workers, address, pool, job
        self._pool: Pool | None = None
        self._leads = False
        self._streams: list[Stream] = []

    def open(self) -> None:
        """Rank 0 opens the pool. An embedded Ray serves one machine, so then each has its own."""
        if self._in_process or self._pool:
            return
        hosts = _gather(socket.gethostname())
        ticket = self._lead_or_wait(leader=0)
        if ticket.cluster.embedded and len(set(hosts)) > 1:
            ticket = self._lead_or_wait(leader=hosts.index(socket.gethostname()))
        self._pool = self._pool or Pool.join(ticket)

    def stream(self, recipe: Recipe, **options: Any) -> Stream:
        self.open()
        rank, world_size = rank_and_world()
        source: dict[str, Any] = {"workers": 0} if self._in_process else {"pool": self._pool}
        self._streams.append(Stream(recipe, rank=rank, world_size=world_size, **source, **options))
        return self._streams[-1]

    def close(self) -> None:
        """The rank that owns the renderers, and perhaps Ray, leaves last."""
        if not self._leads:
            self.abort()
        _gather(None)
        self.abort()

    def abort(self) -> None:
        """Close without waiting for the other ranks."""
        while self._streams:
            self._streams.pop().close()
        if self._pool:
            self._pool.close()
            self._pool = None

    def _lead_or_wait(self, leader: int) -> Any:
        self._leads = leader == rank_and_world()[0]
        if self._leads and not self._pool:
            self._pool = Pool.open(*self._settings)
        return _gather(self._pool and self._pool.ticket)[leader]


def rank_and_world() -> tuple[int, int]:
    if not distributed.is_initialized():
        return 0, 1
    return distributed.get_rank(), distributed.get_world_size()


def _gather(value: Any) -> list[Any]:
    values = [value] * rank_and_world()[1]
    if len(values) > 1:
        distributed.all_gather_object(values, value)
    return values
