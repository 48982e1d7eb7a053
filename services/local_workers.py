"""A function over many items, on Ray actors that can see this machine's files."""

import os
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import ray
from ray.util import ActorPool
from ray.util.scheduling_strategies import NodeAffinitySchedulingStrategy

from glyphstream.schemas import InputError

from .cluster import connect


class _Worker:
    def __init__(self, work: Callable[[Any], Any]) -> None:
        self._work = work

    def do(self, item: Any) -> Any:
        return self._work(item)


def map_on_workers(work: Callable[[Any], Any], items: Sequence[Any], workers: int) -> Iterator[Any]:
    """In order. The workers share the cores evenly."""
    workers = max(min(workers, len(items)), 1)
    threads = {"OMP_NUM_THREADS": str(max((os.cpu_count() or 1) // workers, 1))}
    with connect("local"):
        here = NodeAffinitySchedulingStrategy(ray.get_runtime_context().get_node_id(), soft=False)
        kind: Any = ray.remote(_Worker)
        kind = kind.options(num_cpus=0, scheduling_strategy=here, runtime_env={"env_vars": threads})
        actors = ActorPool([kind.remote(work) for _ in range(workers)])
        try:
            yield from actors.map(lambda actor, item: actor.do.remote(item), list(items))
        except ray.exceptions.RayTaskError as error:
            raise error.cause from None
        except ray.exceptions.RayError as error:
            raise InputError(
                "A worker has died, perhaps for want of memory. Run this again with fewer "
                "--workers to go on."
            ) from error
