"""What two renderers deliver beside rendering in process, and what the transport costs.

    python benchmarks/stream.py [SIZE]

Transport is the CPU time of the reader and of all Ray's processes for one batch, less the CPU time
of rendering that batch in process.
"""

import sys
from statistics import median
from time import perf_counter

import psutil

from glyphstream.schemas import Recipe
from glyphstream.services import Stream

BATCH_SIZE, ROUNDS, SECONDS = 64, 3, 4


def cpu_seconds() -> float:
    family = [psutil.Process(), *psutil.Process().children(recursive=True)]
    return sum(sum(process.cpu_times()[:2]) for process in family)


def measure(stream: Stream) -> tuple[float, float]:
    """Images per second, and CPU milliseconds for a batch."""
    batches = iter(stream)
    while stream.position < 3000:  # until every renderer has started
        next(batches)
    for _ in range(2 * stream.most_queued + 2):  # use up the queue's head start
        next(batches)
    count, cpu, started = 0, cpu_seconds(), perf_counter()
    while perf_counter() - started < SECONDS:
        count += len(next(batches))
    seconds = perf_counter() - started
    return count / seconds, (cpu_seconds() - cpu) / count * BATCH_SIZE * 1000


def main(size: str = "224") -> None:
    recipe = Recipe.load("aramaic-stone", {"image.size": int(size)})
    rounds = []
    for _ in range(ROUNDS):
        figures: list[float] = []
        for workers in (0, 2):
            with Stream(recipe, samples=10**12, batch_size=BATCH_SIZE, workers=workers) as stream:
                figures += measure(stream)
        rounds.append(figures)
    alone, alone_cpu, shared, shared_cpu = map(median, zip(*rounds, strict=True))
    print(f"In process: {alone:,.0f} images/s, {alone_cpu:.1f} ms of CPU a batch")
    print(f"Two workers: {shared:,.0f} images/s ({shared / alone:.2f}×), {shared_cpu:.1f} ms")
    print(f"Transport: {shared_cpu - alone_cpu:.1f} ms of CPU a batch of {BATCH_SIZE}")


if __name__ == "__main__":
    main(*sys.argv[1:])
