"""What an experiment tells its user while it runs."""

import itertools
import math
from collections.abc import Callable
from typing import Any

from glyphstream.schemas.experiment import Finished
from glyphstream.schemas.release import release

from .folder import Experiment

News = Callable[[str], Any]


def tally(
    experiment: Experiment, total: int, done: int, news: News, describe: Callable[[Finished], str]
) -> Callable[[Finished], None]:
    """Make an `on_finish` that keeps each trial, and tells of it."""
    numbers = itertools.count(done + 1)
    if others := experiment.releases() - {release()}:
        news(f"Earlier trials are from glyphstream {', '.join(others)}, whose samples may differ.")

    def keep(trial: Finished) -> None:
        experiment.add(trial)
        news(f"[{next(numbers)}/{total}] {describe(trial)} ({trial.seconds:.0f} s)")

    return keep


def estimate_time(trials: int, lanes: int, seconds_each: float) -> str:
    minutes = math.ceil(trials / lanes) * seconds_each / 60
    length = f"{minutes / 60:.1f} hours" if minutes > 120 else f"{max(minutes, 0.1):.1f} minutes"
    return f"{trials} trials, {lanes} at a time, will take about {length}."
