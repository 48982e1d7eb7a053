"""How fast a recipe renders and streams on this machine."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import count, islice
from time import perf_counter, process_time

from glyphstream.generators import Generator
from glyphstream.schemas import InputError, Recipe
from glyphstream.schemas.batch import MAX_SAMPLES

from .queue import DEFAULT_BYTES, PARCEL_BYTES
from .stream import Stream

_WARM_UP_ROUNDS = 3  # a queue asks each renderer for so many parcels ahead


@dataclass(frozen=True)
class Rates:
    size: int
    batch_size: int
    workers: int
    images_per_cpu_second: float
    """`Generator.render`, in this process."""
    stream_images_per_second: float
    """`Stream`, by the clock."""
    stage_microseconds: dict[str, float]
    """For one image."""


def bench(
    recipe: Recipe,
    *,
    workers: int = 2,
    batch_size: int = 64,
    seconds: float = 3,
    address: str | None = None,
) -> Rates:
    """Time rendering and then streaming, for `seconds` each, once everything has warmed up."""
    require_seconds(seconds)
    stream = Stream(
        recipe, samples=MAX_SAMPLES, batch_size=batch_size, workers=workers, address=address
    )
    rendered, stages = time_generator(recipe, batch_size, seconds)
    with stream:
        batch_bytes = batch_size * recipe.sample_bytes
        streamed = time_batches(map(len, stream), batch_bytes, workers, seconds)
    return Rates(recipe.image.size, batch_size, workers, rendered, streamed, stages)


def require_seconds(seconds: float) -> None:
    if not 0 < seconds <= 3600:
        raise InputError(f"seconds is {seconds}; give a time above 0 and up to 3600, such as 3.")


def rate(
    step: Callable[[], int], seconds: float, clock: Callable[[], float] = perf_counter
) -> float:
    """Call `step` for `seconds`, and at least once. Return how many it makes in a second."""
    started, made = clock(), step()
    while (spent := clock() - started) <= seconds:
        made += step()
    return made / spent


def time_generator(
    recipe: Recipe, batch_size: int, seconds: float
) -> tuple[float, dict[str, float]]:
    """Return images per CPU-second, and each stage's microseconds for one image."""
    generator, starts = Generator(recipe), count(0, batch_size)

    def render() -> int:
        return len(generator.render(range(start := next(starts), start + batch_size)))

    render()
    generator.seconds.clear()
    rendered, images = rate(render, seconds, process_time), next(starts) - batch_size
    return rendered, {stage: spent / images * 1e6 for stage, spent in generator.seconds.items()}


def time_batches(sizes: Iterator[int], batch_bytes: int, workers: int, seconds: float) -> float:
    """Return images per second, from the size of each batch of a stream as it is read."""
    # Batches arrive in bursts, so only whole rounds of a parcel from each renderer are timed.
    batches = max(1, min(workers * PARCEL_BYTES, DEFAULT_BYTES) // batch_bytes)
    sum(islice(sizes, _WARM_UP_ROUNDS * batches))
    return rate(lambda: sum(islice(sizes, batches)), seconds)
