"""Memory of every process while three jobs share a pool, and one pauses for a minute.

    python benchmarks/soak.py [MINUTES]

Each job reads five batches a second, as a slow trainer would. Memory is each process's own, without
the object store's pages, which the last column counts.
"""

import subprocess
import sys
import time

import psutil
from ray._private.internal_api import get_memory_info_reply
from ray._private.state import state

from glyphstream import services
from glyphstream.schemas import Recipe, to_numpy
from glyphstream.services.cluster import Cluster, connect
from glyphstream.services.pool import Pool, Ticket

JOBS = {
    "small": {"image.size": 32},
    "default": {},
    "large": {"image.size": 96, "image.channels": 1},
}


def job(name: str, address: str, pool_name: str, pause_at: str) -> None:
    recipe, pause = Recipe.load("aramaic-stone", JOBS[name]), float(pause_at)
    with Pool.join(Ticket(Cluster(address, embedded=True), pool_name, name)) as pool:
        for batch in services.Stream(recipe, samples=10**12, pool=pool):
            to_numpy(batch["image"]).max()
            if time.time() > pause:
                pause = float("inf")
                time.sleep(60)
            time.sleep(0.2)


def memory() -> dict[str, float]:
    figures = {}
    for process in psutil.Process().children(recursive=True):
        words, used = process.cmdline(), process.memory_info()
        name = words[3] if words[2:3] == ["job"] else process.name().split(".")[0]
        figures[f"{name}:{process.pid}"] = (used.rss - used.shared) / 2**20
    store = get_memory_info_reply(state).store_stats
    return figures | {
        "spilled": store.spilled_bytes_total / 2**20,
        "object store": store.object_store_bytes_used / 2**20,
    }


def main(minutes: str = "20") -> None:
    started, total = time.time(), int(minutes)
    with connect() as cluster, Pool.open(workers=2) as pool:
        pauses = dict.fromkeys(JOBS, float("inf")) | {"default": started + 60 * (total // 2)}
        command = [sys.executable, __file__, "job"]
        jobs = [
            subprocess.Popen([*command, name, cluster.address, pool.ticket.pool, str(pause)])
            for name, pause in pauses.items()
        ]
        try:
            history = []
            for minute in range(1, total + 1):
                time.sleep(max(0, started + 60 * minute - 2 - time.time()))
                history.append(memory())
                assert all(each.poll() is None for each in jobs), "a job has ended"
        finally:
            for each in jobs:
                each.kill()
    print(f"MiB at the end of each minute. 'default' pauses through minute {total // 2 + 1}.")
    for name in history[-1]:
        print(f"{name:26}", *(f"{figures.get(name, 0):4.0f}" for figures in history))


if __name__ == "__main__":
    job(*sys.argv[2:]) if sys.argv[1:2] == ["job"] else main(*sys.argv[1:])
