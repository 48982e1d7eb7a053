"""How fast a recipe renders and streams on this machine."""

from dataclasses import dataclass
from time import perf_counter, process_time

from glyphstream.generators import Generator
from glyphstream.schemas import InputError, Recipe
from glyphstream.schemas.batch import MAX_SAMPLES

from .stream import Stream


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
    if not 0 < seconds <= 3600:
        raise InputError(f"seconds is {seconds}; give a time above 0 and up to 3600, such as 3.")
    stream = Stream(
        recipe, samples=MAX_SAMPLES, batch_size=batch_size, workers=workers, address=address
    )
    rate, stages = time_generator(recipe, batch_size, seconds)
    with stream:
        time_stream(stream, max(1, seconds / 2))
        streamed = time_stream(stream, seconds)
    return Rates(recipe.image.size, batch_size, workers, rate, streamed, stages)


def time_generator(
    recipe: Recipe, batch_size: int, seconds: float
) -> tuple[float, dict[str, float]]:
    """Return images per CPU-second, and each stage's microseconds for one image."""
    generator = Generator(recipe)
    generator.render(range(batch_size))
    generator.seconds.clear()
    count, started = 0, process_time()
    while process_time() - started < seconds:
        count += len(generator.render(range(count, count + batch_size)))
    rate = count / (process_time() - started)
    return rate, {stage: spent / count * 1e6 for stage, spent in generator.seconds.items()}


def time_stream(stream: Stream, seconds: float) -> float:
    """Return images per second, counted from when the queue has been drained of its head start."""
    batches = iter(stream)
    for _ in range(stream.most_queued):
        next(batches)
    count, started = 0, perf_counter()
    while perf_counter() - started < seconds:
        count += len(next(batches))
    return count / (perf_counter() - started)
