"""`scale`: accuracy against the dataset's size, the workers, the stages or any field."""

import hashlib
import os
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import pytorch_lightning as pl

from glyphstream.generators.inputs import classes_of, pin
from glyphstream.schemas import InputError, Recipe
from glyphstream.schemas.errors import require_count
from glyphstream.schemas.sweeps import Sweep
from glyphstream.services.labelled import read_labelled

from ..charts import chart_url
from . import arms as sweeping
from .arms import Arm
from .course import Venue, teach
from .folder import Experiment, stored_settings
from .lessons import Learnt, Lesson
from .news import News, estimate_time
from .own import Own
from .plots import sweep_plot
from .summary import rows_of, summarise
from .trials import Resources
from .tutor import Test, Tutor, image_key, validation_test

_LEAST_SEEN = 40_000  # samples in a trial, unless the steps are given
_PASSES = 2  # or this many over the largest size
_VALIDATION_SAMPLES = 2000


def scale(
    recipe: Recipe,
    out: str | os.PathLike[str],
    *,
    by: str = "size",
    sizes: Sequence[int | str] | None = None,
    values: Sequence[Any] = (),
    seeds: int = 3,
    steps: int | None = None,
    epochs: int | None = None,
    seconds: float = 30,
    target: float = 0.9,
    real: str | os.PathLike[str] | None = None,
    skip_unusable: bool = False,
    module: Callable[[Recipe, int], pl.LightningModule] | None = None,
    callbacks: Sequence[pl.Callback] = (),
    logger: Callable[[str], Any] | None = None,
    cpus: int = 1,
    gpus: float | None = None,
    workers: int | None = None,
    address: str | None = None,
    pool: str | None = None,
    on_progress: News = lambda news: None,
) -> Sweep:
    """Train a model for each seed and each of `sizes`, or of the `values` of what is swept `by`.
    Called again, it runs only the trials that the folder `out` lacks.

    `module(recipe, steps)` makes a LightningModule of your own, whose `forward` turns uint8
    (N, H, W, C) into logits. `logger(name)` makes a trial's logger, and `callbacks` are copied.
    """
    recipe, venue = pin(recipe), Venue(Resources(cpus, gpus), workers, address, pool)
    _check(recipe, by, sizes, values, seeds, steps, epochs, target, venue)
    sizes = sweeping.DEFAULT_SIZES[: -1 if epochs else None] if sizes is None else sizes
    largest = max((sweeping.parse_size(size) or 0 for size in sizes), default=0)
    enough = -(-max(_LEAST_SEEN, _PASSES * largest) // recipe.train.batch_size)
    steps = steps or stored_settings(out).get("steps") or enough
    arms, held_equal = _arms(recipe, by, sizes, values, steps, epochs, seconds)
    tutor = Tutor(recipe, Own(module, callbacks, logger))
    tutor.check([arm.lesson for arm in arms])

    images = (tutor.recipe_of(arm.lesson).image for arm in arms)
    for image in dict.fromkeys([recipe.image, *images]):
        own = recipe.override({"image": image.model_dump()})
        news = on_progress if image == recipe.image else lambda reason: None
        tutor.tests[image_key(own)] = _tests(own, real, skip_unusable, news)
    photographs = tutor.tests[image_key(recipe)].get("real", ())
    subject = {
        "recipe": recipe.model_dump(mode="json", exclude={"description"}),
        "by": by,
        "steps": None if epochs or by == "workers" else steps,
        "epochs": epochs,
        "real": [hashlib.sha256(each.tobytes()).hexdigest() for each in photographs],
        "module": tutor.own.fingerprint(),
    }
    experiment = Experiment(out, "scale", subject)
    grid = {
        arm.value: [arm.lesson.model_copy(update={"seed": s}) for s in range(seeds)] for arm in arms
    }

    def describe(lesson: Lesson, learnt: Learnt) -> str:
        value = next(value for value, own in grid.items() if lesson in own)
        scores = ", ".join(f"{test} {learnt.marks(test).mean():.1%}" for test in learnt.right)
        return f"{by} {value}, seed {lesson.seed}: {scores}"

    every = [lesson for own in grid.values() for lesson in own]
    if by == "size" and not epochs and largest > (seen := steps * recipe.train.batch_size):
        on_progress(
            f"{steps:,} steps see {seen:,} samples, so a larger size counts as that many. "
            f"To tell them apart, begin another folder with --steps {enough}."
        )
    if by == "workers":
        on_progress(estimate_time(len(experiment.lacking([e.config() for e in every])), 1, seconds))
    with experiment.opened():
        for group in grid.values() if by == "workers" else [every]:
            own_venue = replace(venue, workers=group[0].workers or workers)
            teach(experiment, tutor, group.copy, None, own_venue, describe, on_progress)
        results = {
            value: [Learnt(**experiment.result_of(lesson.config())) for lesson in own]
            for value, own in grid.items()
        }
        sweep = summarise(by, held_equal, target, arms, results)
        experiment.write_table("results", rows_of(by, arms, results))
        _report(experiment, sweep, tutor, results[arms[0].value][0])
    return sweep


def _tests(
    recipe: Recipe, real: str | os.PathLike[str] | None, skip_unusable: bool, news: News
) -> dict[str, Test]:
    """Every arm is tested on the same pictures: those of the recipe as it was given."""
    tests = {"synthetic": validation_test(recipe, _VALIDATION_SAMPLES)}
    if real:
        found = read_labelled(real, classes_of(recipe), recipe.image, skip_unusable)
        tests["real"] = found.images, found.labels
        for reason in found.skipped:
            news(f"Left out: {reason}")
    return tests


def _report(experiment: Experiment, sweep: Sweep, tutor: Tutor, example: Learnt) -> None:
    experiment.write_json("summary.json", sweep)
    experiment.write_report(
        __package__,
        "scale.html",
        title=f"Accuracy by {sweep.by}",
        sweep=sweep,
        plot=chart_url(sweep_plot(sweep)),
        recipe=tutor.recipe,
        own=bool(tutor.own.module),
        pictures=example.right,
    )


def _check(
    recipe: Recipe,
    by: str,
    sizes: Sequence[object] | None,
    values: Sequence[object],
    seeds: int,
    steps: int | None,
    epochs: int | None,
    target: float,
    venue: Venue,
) -> None:
    require_count("seeds", seeds, 1, 100)
    for name, count in (("steps", steps), ("epochs", epochs)):
        require_count(name, 1 if count is None else count, 1, 10**9)
    require_count("The number of values", len(sizes or values), 0, sweeping.MAX_ARMS)
    if recipe.train.task != "classify":
        raise InputError(
            "`scale` compares the accuracies of classifiers. Set train.task to classify."
        )
    if not 0 < target < 1:
        raise InputError(f"target is {target}; give a share between 0 and 1, such as 0.9.")
    if steps and epochs:
        raise InputError("Compare at equal --steps or at equal --epochs, not both.")
    if by == "size" and (values or (sizes is not None and not sizes)):
        raise InputError(
            "Give the sizes as --sizes 1k,4k,fresh, or say with --by what --values are of."
        )
    if by != "size" and (sizes or epochs):
        raise InputError(f"--sizes and --epochs are for a sweep of sizes. By {by}, give --values.")
    if by == "workers" and (steps or venue.pool or venue.workers is not None):
        raise InputError(
            "A sweep of workers starts its own, for --seconds. Give their numbers as --values."
        )


def _arms(
    recipe: Recipe,
    by: str,
    sizes: Sequence[int | str],
    values: Sequence[Any],
    steps: int,
    epochs: int | None,
    seconds: float,
) -> tuple[list[Arm], str]:
    equal = f"{epochs} epochs" if epochs else f"{steps:,} steps"
    if by == "size":
        return sweeping.by_size(recipe, sizes, steps, epochs), equal
    if by == "workers":
        return sweeping.by_workers(values or (1, 2), seconds), f"{seconds:g} seconds"
    if by == "stage":
        return sweeping.by_stage(recipe, values, steps), equal
    return sweeping.by_field(recipe, by, values, steps), equal
