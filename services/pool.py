"""A set of `Renderer` actors, which the ranks on one machine share."""

import uuid
from contextlib import ExitStack
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
import pyarrow as pa
import ray

from glyphstream.schemas import InputError

from .cluster import Cluster, connect
from .renderer import Renderer

_START_SECONDS = 600  # long enough for an autoscaler to add machines


@dataclass(frozen=True)
class Ticket:
    """What another process needs to use a pool."""

    cluster: Cluster
    namespace: str
    workers: int


class Pool:
    """The process that starts a pool owns its actors, and they end when it closes or dies."""

    def __init__(self, ticket: Ticket, actors: list[Any], cleanup: ExitStack) -> None:
        self.ticket = ticket
        self._actors = actors
        self._cleanup = cleanup
        self._asked_of: dict[ray.ObjectRef, int] = {}
        self._last = -1

    @classmethod
    def start(cls, workers: int, address: str | None = None) -> Self:
        with ExitStack() as cleanup:
            cluster = cleanup.enter_context(connect(address))
            ticket = Ticket(cluster, f"glyphstream-{uuid.uuid4().hex}", workers)
            # An embedded Ray's cores are the trainer's too, so nothing is reserved there.
            kind: Any = ray.remote(
                num_cpus=0 if cluster.embedded else 1, max_restarts=-1, max_task_retries=3
            )(Renderer)
            actors = []
            for number in range(workers):
                actors.append(kind.options(name=str(number), namespace=ticket.namespace).remote())
                cleanup.callback(_kill, actors[-1])
            _wait_until_placed(actors)
            return cls(ticket, actors, cleanup.pop_all())

    @classmethod
    def join(cls, ticket: Ticket) -> Self:
        with ExitStack() as cleanup:
            cleanup.enter_context(connect(ticket.cluster))
            actors = [ray.get_actor(str(n), ticket.namespace) for n in range(ticket.workers)]
            return cls(ticket, actors, cleanup.pop_all())

    def submit(self, recipe_json: str, indices: np.ndarray) -> ray.ObjectRef:
        """Ask the actor with the fewest of our requests in hand. Equals take turns."""
        asked = list(self._asked_of)
        _, unfinished = ray.wait(asked, num_returns=len(asked) or 1, timeout=0, fetch_local=False)
        self._asked_of = {request: self._asked_of[request] for request in unfinished}
        load = np.bincount(list(self._asked_of.values()), minlength=len(self._actors))
        turns = np.roll(np.arange(len(load)), -self._last - 1)
        self._last = int(turns[load[turns].argmin()])
        request = self._actors[self._last].render.remote(recipe_json, indices)
        self._asked_of[request] = self._last
        return request

    @staticmethod
    def fetch(request: ray.ObjectRef) -> pa.RecordBatch:
        """The batch, read in place in the object store."""
        try:
            return ray.get(request)
        except ray.exceptions.RayTaskError as error:
            if isinstance(error.cause, InputError):
                raise error.cause from None
            raise

    def close(self) -> None:
        self._asked_of.clear()
        self._actors.clear()
        self._cleanup.close()


def _kill(actor: Any) -> None:
    if ray.is_initialized():  # or ray.kill would start a Ray of its own
        ray.kill(actor)


def _wait_until_placed(actors: list[Any]) -> None:
    answers = [actor.__ray_ready__.remote() for actor in actors]
    ready, _ = ray.wait(answers, num_returns=len(answers), timeout=_START_SECONDS)
    ray.get(ready)
    if len(ready) < len(actors):
        raise InputError(
            f"Only {len(ready)} of {len(actors)} renderers found a free CPU in {_START_SECONDS} "
            "seconds. Ask for fewer workers, or add machines to the cluster."
        )
