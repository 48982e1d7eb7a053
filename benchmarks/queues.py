"""Images per second through our queue and three others, when rendering costs nothing.

    python benchmarks/queues.py

In each, one producer process hands over a new copy of a ready 64 × 224 × 224 × 3 batch, and the
consumer reads a byte of every 64. Each has its own defaults, and Ray's two also run on the settings
of our embedded Ray. They take turns, and the medians are reported.
"""

import builtins
import itertools
import os
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from statistics import median
from time import perf_counter

import numpy as np
import pyarrow as pa
import ray
from ray.util.queue import Queue

from glyphstream.schemas import to_numpy
from glyphstream.schemas.batch import tensor_column
from glyphstream.services.cluster import connect, loopback_only
from glyphstream.services.plan import Plan
from glyphstream.services.pool import Pool
from glyphstream.services.queue import DEFAULT_BYTES, BatchQueue

SHAPE = (64, 224, 224, 3)
ROUNDS, WARM_UP, SECONDS = 3, 150, 2


def new_copy(batches: int = 1) -> np.ndarray:
    # Ray sends this function anew with each request, so the batch is kept on a module.
    if not hasattr(builtins, "ready"):
        builtins.ready = np.random.default_rng(0).integers(0, 255, SHAPE, np.uint8)
    return np.concatenate([builtins.ready] * batches)


def ours() -> Iterator[np.ndarray]:
    plan = Plan(samples=10**12, batch_size=SHAPE[0])
    with Pool.open(workers=1) as pool:
        queue = BatchQueue(
            pool.dispatcher, plan, as_record_batch, np.prod(SHAPE[1:]), DEFAULT_BYTES
        )
        for position in itertools.count(step=SHAPE[0]):
            yield to_numpy(queue.take(position)["image"])


def as_record_batch(indices: np.ndarray) -> pa.RecordBatch:
    return pa.record_batch({"image": tensor_column(new_copy(len(indices) // SHAPE[0]))})


def ray_queue() -> Iterator[np.ndarray]:
    @ray.remote(num_cpus=0)
    class Producer:
        def run(self, queue: Queue) -> None:
            while True:
                queue.put(new_copy())

    queue, producer = Queue(maxsize=4), Producer.remote()
    producer.run.remote(queue)
    try:
        while True:
            yield queue.get()
    finally:
        ray.kill(producer)
        queue.shutdown(force=True)


def data_loader() -> Iterator[np.ndarray]:
    import torch

    class Batches(torch.utils.data.IterableDataset):
        def __iter__(self) -> Iterator[torch.Tensor]:
            while True:
                yield torch.from_numpy(new_copy())

    for batch in torch.utils.data.DataLoader(Batches(), batch_size=None, num_workers=1):
        yield batch.numpy()


def streaming_split() -> Iterator[np.ndarray]:
    class Producer:
        def __call__(self, row: dict) -> dict:
            return {"image": new_copy()}

    pool = ray.data.ActorPoolStrategy(size=1)
    batches = ray.data.range(20_000).map_batches(Producer, batch_size=1, compute=pool)
    for batch in batches.streaming_split(1)[0].iter_batches(batch_size=None):
        yield batch["image"]


def measure(batches: Iterator[np.ndarray]) -> float:
    def read() -> int:
        images = next(batches)
        images.reshape(-1)[::64].max()
        return len(images)

    for _ in range(WARM_UP):
        read()
    count, started = 0, perf_counter()
    while perf_counter() - started < SECONDS:
        count += read()
    return count / (perf_counter() - started)


@contextmanager
def default_ray() -> Iterator[None]:
    with loopback_only():
        ray.init(address="local", include_dashboard=False, log_to_driver=False)
    try:
        yield
    finally:
        ray.shutdown()


CASES = {
    "glyphstream": (ours, connect),
    "torch DataLoader": (data_loader, nullcontext),
    "ray.util.queue.Queue": (ray_queue, default_ray),
    "ray.util.queue.Queue, on our Ray settings": (ray_queue, connect),
    "Ray Data streaming_split": (streaming_split, default_ray),
    "Ray Data streaming_split, on our Ray settings": (streaming_split, connect),
}


def run_case(name: str) -> None:
    queue, setting = CASES[name]
    with setting():
        batches = queue()
        print("rate", measure(batches), flush=True)
        if queue is not streaming_split:  # which takes half a minute to stop
            batches.close()
    os._exit(0)


def main() -> None:
    rates: dict[str, list[float]] = {name: [] for name in CASES}
    for _, name in itertools.product(range(ROUNDS), CASES):
        # A process for each, since Ray Data's threads outlive its Ray and can crash the next.
        done = subprocess.run([sys.executable, __file__, name], capture_output=True, text=True)
        if not (found := re.search(r"^rate (\S+)", done.stdout, re.MULTILINE)):
            sys.exit(done.stderr)
        rates[name].append(float(found[1]))
        print(name, found[1], file=sys.stderr)
    for name, each in rates.items():
        ratio = median(rates["glyphstream"]) / median(each)
        print(f"{name}: {median(each):,.0f} images/s; ours is {ratio:.2f} times that")


if __name__ == "__main__":
    run_case(sys.argv[1]) if sys.argv[1:] else main()
