"""A stream's digest under faults, beside that of a quiet run in process.

    python benchmarks/faults.py [SAMPLES]

It starts a cluster of its own on loopback, with a head and one more node.
"""

import hashlib
import os
import random
import sys
import time
from collections.abc import Callable
from contextlib import suppress

import psutil
import ray
from ray.cluster_utils import Cluster

from glyphstream.schemas import Recipe, to_numpy
from glyphstream.services import Stream
from glyphstream.services.cluster import loopback_only
from glyphstream.services.pool import Pool

RECIPE = Recipe.load("aramaic-stone")


def digest(samples: int, fault: Callable[[], object], every: float, **source: object) -> str:
    """The first fault comes a twentieth of the way in, and another `every` so many seconds."""
    total, faults, due, started = hashlib.sha256(), 0, 0.0, time.perf_counter()
    with Stream(RECIPE, samples=samples, **source) as stream:
        for batch in stream:
            for name in ("index", "image", "mask", "boxes"):
                total.update(to_numpy(batch[name]))
            if stream.position > samples / 20 and time.perf_counter() > due:
                faults, due = faults + bool(fault()), time.perf_counter() + every
    return (
        f"{total.hexdigest()[:16]} after {faults} faults, in {time.perf_counter() - started:.0f} s"
    )


def signal_one(pool: Pool, action: str) -> bool:
    with suppress(IndexError, ray.exceptions.RayError, psutil.NoSuchProcess):
        actor = random.choice(pool.dispatcher.roster.workers).actor
        process = ray.get(actor.__ray_call__.remote(lambda _: os.getpid()), timeout=5)
        getattr(psutil.Process(process), action)()
        return True
    return False


def main(samples: str = "200000") -> None:
    count, once = int(samples), float("inf")
    print("quiet:", digest(count, lambda: False, once, workers=0), flush=True)
    with loopback_only():
        cluster = Cluster(initialize_head=True, connect=True, head_node_args={"num_cpus": 2})
        node = cluster.add_node(num_cpus=1)
        try:
            with Pool.open(workers=3) as pool:
                cases = {
                    "actors killed": (lambda: signal_one(pool, "kill"), 4),
                    "actor stopped": (lambda: signal_one(pool, "suspend"), once),
                    "node removed": (lambda: not cluster.remove_node(node, False), once),
                }
                for name, (fault, every) in cases.items():
                    while len(pool.dispatcher.roster.workers) < 3:
                        time.sleep(0.5)
                    print(f"{name}:", digest(count, fault, every, pool=pool), flush=True)
        finally:
            ray.shutdown()
            cluster.shutdown()


if __name__ == "__main__":
    main(*sys.argv[1:])
