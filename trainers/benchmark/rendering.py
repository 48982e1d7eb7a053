"""The parts that time samples: in process, in a stream, and as tensors."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from itertools import islice

import psutil

from glyphstream.schemas import Recipe, builtin_recipes, to_numpy
from glyphstream.schemas.batch import MAX_SAMPLES
from glyphstream.services import Stream
from glyphstream.services.pool import Pool
from glyphstream.services.timing import time_batches, time_generator

from ..datamodule import StreamDataModule
from .cases import Bench, Case, Timing, time_cases

_BATCH_PIXELS = 2**22
_EARLY_BATCHES = 1500  # for each of `seconds`


def recipes(bench: Bench) -> Iterator[Timing]:
    """Each at its own size. One that crops scans is given rendered pages."""
    pages, cases = bench.pictures(Recipe.load("latin-manuscript"), 4), []
    for name in builtin_recipes():
        recipe = Recipe.load(name)
        changes = {"scans.folder": str(pages)} if recipe.kind == "scan" else {}
        (height, width, _), count = recipe.image.shape, _BATCH_PIXELS // recipe.image.pixels
        cases.append(Case(f"{name}, {width} × {height}", name, changes, min(count, 64)))
    return generator(replace(bench, cases=cases))


def generator(bench: Bench) -> Iterator[Timing]:
    def measure(case: Case) -> float:
        return time_generator(case.recipe, case.count, bench.seconds)[0]

    return time_cases(measure, bench.cases, "images/CPU-s")


def stream(bench: Bench) -> Iterator[Timing]:
    def measure(case: Case) -> float:
        with _stream(case, pool) as batches:
            return _time(bench, case, map(len, batches))

    with _renderers(bench) as pool:
        yield from time_cases(measure, bench.cases)


def data_module(bench: Bench) -> Iterator[Timing]:
    def measure(case: Case) -> float:
        data = StreamDataModule(
            case.recipe,
            samples=MAX_SAMPLES,
            batch_size=case.count,
            workers=None if pool else 0,
            pool=pool.ticket.pool if pool else None,
        )
        try:
            return _time(bench, case, (len(batch["image"]) for batch in data.train_dataloader()))
        finally:
            data.teardown()

    with _renderers(bench) as pool:
        yield from time_cases(measure, bench.cases)


def memory(bench: Bench) -> Iterator[Timing]:
    """Of this process and all that it has started, early and after ten times as many samples."""
    early = max(1, round(_EARLY_BATCHES * bench.seconds))
    with _renderers(bench) as pool, _stream(Case(""), pool) as batches:
        for more in (early, 9 * early):
            for batch in islice(batches, more):
                to_numpy(batch["image"]).max()  # touch every page, as a trainer would
            family = [psutil.Process(), *psutil.Process().children(recursive=True)]
            held = sum(process.memory_full_info().pss for process in family)
            yield Timing(f"after {batches.position:,} samples", held / 2**20, "MiB")


def _renderers(bench: Bench) -> AbstractContextManager[Pool | None]:
    return Pool.open(bench.workers, bench.address) if bench.workers else nullcontext()


def _stream(case: Case, pool: Pool | None) -> Stream:
    workers = None if pool else 0
    return Stream(
        case.recipe, samples=MAX_SAMPLES, batch_size=case.count, workers=workers, pool=pool
    )


def _time(bench: Bench, case: Case, sizes: Iterator[int]) -> float:
    return time_batches(sizes, case.count * case.recipe.sample_bytes, bench.workers, bench.seconds)
