"""Memory and disk writes of the reader and all Ray's processes, as a stream goes on.

python benchmarks/memory.py [SAMPLES]
"""

import sys

import psutil

from glyphstream.schemas import Recipe, to_numpy
from glyphstream.services import Stream


def footprint() -> str:
    """Shared pages are counted once, split among the processes that map them."""
    family = [psutil.Process(), *psutil.Process().children(recursive=True)]
    memory = sum(process.memory_full_info().pss for process in family)
    written = sum(process.io_counters().write_bytes for process in family)
    return f"{memory / 2**20:,.0f} MiB in memory, {written / 2**20:,.1f} MiB written"


def main(samples: str = "1000000") -> None:
    total, streamed = int(samples), 0
    with Stream(Recipe.load("aramaic-stone"), samples=total, batch_size=100, workers=2) as stream:
        for batch in stream:
            to_numpy(batch["image"]).max()  # touch every page, as a trainer would
            streamed += batch.nbytes
            if stream.position % (total // 10) < len(batch):
                print(f"{stream.position:>9,} samples, {streamed / 2**30:4.1f} GiB: {footprint()}")


if __name__ == "__main__":
    main(*sys.argv[1:])
