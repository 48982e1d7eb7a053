"""What two renderers deliver beside rendering in process and beside a two-worker torch DataLoader
over the baseline, in one run, and what the transport costs.

    python benchmarks/stream.py BASELINE_SCRIPT FONT

The baseline is that of `render.py`, and defines `letter_masks`, `noise_fields` and `render`. The
three take turns, and the medians are reported. Transport is the CPU time of the reader and of all
Ray's processes for one batch, less the CPU time of rendering that batch in process.
"""

import runpy
import sys
from dataclasses import dataclass
from itertools import cycle, islice
from statistics import median

import cv2
import numpy as np
import psutil
from torch.utils.data import DataLoader, IterableDataset, get_worker_info

from glyphstream.schemas import Recipe
from glyphstream.services import Stream
from glyphstream.services.timing import rate, time_batches

BATCH_SIZE, WORKERS, ROUNDS, SECONDS = 64, 2, 3, 4


@dataclass
class Baseline(IterableDataset):
    script: str
    font: str
    size: int

    def __iter__(self):
        plain, rng = runpy.run_path(self.script), np.random.default_rng(get_worker_info().id)
        cv2.setNumThreads(1)
        fields = plain["noise_fields"](rng)
        for label, mask in cycle(enumerate(plain["letter_masks"](self.font, self.size))):
            yield plain["render"](mask, fields, rng), label


def time_loader(baseline: Baseline) -> float:
    loader = DataLoader(baseline, BATCH_SIZE, num_workers=WORKERS)
    sizes = (len(images) for images, _ in loader)
    sum(islice(sizes, 2 * WORKERS * loader.prefetch_factor))  # start them, and use up their lead
    return rate(lambda: sum(islice(sizes, WORKERS)), SECONDS)


def cpu_seconds() -> float:
    family = [psutil.Process(), *psutil.Process().children(recursive=True)]
    return sum(sum(process.cpu_times()[:2]) for process in family)


def time_stream(recipe: Recipe, workers: int) -> tuple[float, float]:
    """Images per second, and CPU milliseconds for a batch."""
    with Stream(recipe, samples=10**12, batch_size=BATCH_SIZE, workers=workers) as stream:
        reading = map(len, stream), BATCH_SIZE * recipe.sample_bytes, workers
        time_batches(*reading, 1)  # until every renderer has started
        position, cpu = stream.position, cpu_seconds()
        streamed = time_batches(*reading, SECONDS)
        return streamed, (cpu_seconds() - cpu) / (stream.position - position) * BATCH_SIZE * 1000


def main(script: str, font: str) -> None:
    for size in (224, 64):
        recipe = Recipe.load("aramaic-stone", {"image.size": size})
        rounds = [
            (
                time_loader(Baseline(script, font, size)),
                *time_stream(recipe, 0),
                *time_stream(recipe, WORKERS),
            )
            for _ in range(ROUNDS)
        ]
        plain, alone, alone_cpu, shared, shared_cpu = map(median, zip(*rounds, strict=True))
        print(f"{size} px, in batches of {BATCH_SIZE}")
        print(f"  DataLoader over the baseline, two workers: {plain:,.0f} images/s")
        print(f"  Stream, two workers: {shared:,.0f} images/s, {shared / plain:.1f}× that")
        print(f"  Stream, in process: {alone:,.0f} images/s; two give {shared / alone:.2f}×")
        print(f"  Transport: {shared_cpu - alone_cpu:.1f} ms of CPU beside {alone_cpu:.1f} a batch")


if __name__ == "__main__":
    main(*sys.argv[1:])
