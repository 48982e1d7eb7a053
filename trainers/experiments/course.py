"""Giving lessons: one pool for all of them, an estimate of the time, and then the trials."""

import time
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, ExitStack
from dataclasses import dataclass, replace

from glyphstream.schemas import InputError
from glyphstream.schemas.experiment import Finished
from glyphstream.services import capacity, serving
from glyphstream.services.cluster import Cluster, connect
from glyphstream.services.pool import Pool
from glyphstream.services.stream import check_renderers

from .folder import Config, Experiment, key_of
from .lessons import Learnt, Lesson
from .news import News, estimate_time, tally
from .trials import Resources, run_trials
from .tutor import Tutor

_PROBE_SECONDS = 2
_AROUND_A_TRIAL = 1.5  # seconds to set it up and test it
_TRIALS_PER_RENDERER = 8  # on CPUs; beside GPUs the renderers get half of the cores
_START_SECONDS = 600


@dataclass(frozen=True)
class Venue:
    """Where trials train and samples are rendered."""

    resources: Resources
    workers: int | None = None
    address: str | None = None
    pool: str | None = None

    def __post_init__(self) -> None:
        check_renderers(self.workers, self.pool)

    def connect(self) -> AbstractContextManager[Cluster]:
        return connect(serving.locate(self.pool, self.address) if self.pool else self.address)


def teach(
    experiment: Experiment,
    tutor: Tutor,
    wanted: Callable[[], Sequence[Lesson]],
    most: int | None,
    venue: Venue,
    describe: Callable[[Lesson, Learnt], str],
    news: News,
) -> None:
    """`wanted` lists the lessons. If it will grow with their results, there will be `most`."""

    def configs() -> list[Config]:
        return [lesson.config() for lesson in wanted()]

    if not (lacking := [Lesson(**each) for each in experiment.lacking(configs())]):
        return
    listed = len(set(map(key_of, configs())))
    total, done = most or listed, listed - len(lacking)
    keep = tally(
        experiment, total, done, news, lambda t: describe(Lesson(**t.config), Learnt(**t.result))
    )
    with venue.connect(), ExitStack() as held:
        pool, taken = _open_pool(venue, held)
        placement = venue.resources.settled(taken)
        timed = lacking[0].seconds
        lanes = 1 if timed else min(placement.at_once, total - done)
        # The first trial in each lane only times a few steps, while the others do too.
        probe = lacking[0].model_copy(update={"seconds": _PROBE_SECONDS})
        probes = [probe.model_copy(update={"probe": lane}).config() for lane in range(lanes)]
        probes = [] if timed else probes

        def on_finish(trial: Finished) -> None:
            if "probe" not in trial.config:
                keep(trial)
            elif probes:
                probes.clear()
                learnt, size = Learnt(**trial.result), tutor.recipe_of(probe).train.batch_size
                steps = sum(each.steps for each in lacking) / len(lacking)
                each = steps * learnt.training_seconds / max(learnt.seen / size - 1, 1)
                news(estimate_time(total - done, lanes, each + _AROUND_A_TRIAL))

        trial = replace(tutor, ticket=pool.ticket if pool else None)
        placement = replace(placement, at_once=lanes)
        run_trials(
            lambda: list(probes) or experiment.lacking(configs()), trial, placement, on_finish
        )


def _open_pool(venue: Venue, held: ExitStack) -> tuple[Pool | None, int]:
    """Returns the pool, and the CPUs that it reserves. It has its first renderer before any trial
    asks for a CPU, and leaves room for one trial, so that neither can wait for the other."""
    if venue.workers == 0:
        return None, 0
    cpus, share = capacity.capacity("CPU"), _TRIALS_PER_RENDERER
    if venue.resources.gpus != 0 and capacity.capacity("GPU"):
        share = 2
    workers = None if venue.pool else venue.workers or max(int(cpus // share), 1)
    pool = held.enter_context(Pool.open(workers, venue.address, venue.pool, "experiment"))
    status = pool.status()
    taken = max(status.min_workers, 1) if status.reserves else 0
    venue.resources.settled(taken)
    deadline = time.monotonic() + _START_SECONDS
    while taken and len(pool.dispatcher.roster.workers) < (workers or 0):
        if pool.dispatcher.roster.problem or time.monotonic() > deadline:
            raise InputError(
                f"The renderers did not start. {pool.dispatcher.roster.problem or 'Ask for fewer.'}"
            )
        time.sleep(0.2)
    return pool, taken
