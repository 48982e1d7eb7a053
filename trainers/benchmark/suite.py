"""Choosing the parts, and running them."""

import tempfile
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import Any

from glyphstream.schemas import InputError
from glyphstream.schemas.errors import suggest
from glyphstream.services.stream import check_renderers
from glyphstream.services.timing import require_seconds

from . import files, programs, rendering
from .cases import Bench, Timing

PARTS: dict[str, Callable[[Bench], Iterable[Timing]]] = {
    "recipes": rendering.recipes,
    "generator": rendering.generator,
    "stream": rendering.stream,
    "datamodule": rendering.data_module,
    "memory": rendering.memory,
    "export": partial(files.rates, files.exporting),
    "http": programs.http,
    "predict": partial(files.rates, files.predicting),
    "restore": partial(files.rates, files.restoring),
    "growth": files.growth,
    "startup": programs.start_up,
    "cold": programs.cold_start,
}


def bench_all(
    only: Iterable[str] = (),
    *,
    seconds: float = 0.5,
    workers: int = 2,
    address: str | None = None,
    on_progress: Callable[[str], Any] = lambda news: None,
) -> dict[str, list[Timing]]:
    """Time the parts that `only` names, or else all but `cold`, which takes minutes.

    Each case takes `seconds`, or one call if that is longer. `workers` and `address` are for the
    parts that stream.
    """
    require_seconds(seconds)
    check_renderers(workers, None)
    parts, timings = list(only) or [part for part in PARTS if part != "cold"], {}
    for part in parts:
        if part not in PARTS:
            raise InputError(f"'{part}' is not a part of the benchmark. {suggest(part, PARTS)}")
    for part in parts:
        on_progress(f"Timing {part}")
        with tempfile.TemporaryDirectory(prefix="glyphstream-bench-") as scratch:
            timings[part] = list(PARTS[part](Bench(seconds, workers, address, Path(scratch))))
    return timings
