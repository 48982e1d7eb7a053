"""What a sweep compares: its arms, each of which is trained once for every seed."""

import json
import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from glyphstream.generators.inputs import classes_of
from glyphstream.schemas import InputError, Recipe
from glyphstream.schemas.batch import MAX_SAMPLES
from glyphstream.schemas.errors import require_count, suggest
from glyphstream.schemas.switches import switches
from glyphstream.services.queue import MAX_WORKERS

from .lessons import TIMED_STEPS, Lesson

FRESH, WHOLE = "fresh", "nothing"
DEFAULT_SIZES = ("1k", "4k", "16k", FRESH)
MAX_ARMS = 200

_COUNT = re.compile(r"(\d[\d_]{0,20}(?:\.\d{1,9})?(?:e\d{1,2})?)([km]?)", re.IGNORECASE)


class Arm(NamedTuple):
    value: str
    lesson: Lesson


def parse_size(size: int | str) -> int | None:
    """From 4000, `4k`, `1.5m` or `1e6`. None is `fresh`."""
    if str(size).lower() == FRESH:
        return None
    if not (match := _COUNT.fullmatch(str(size))):
        raise InputError(f"'{size}' is not a size. Give sizes such as 500, 4k, 1.5m or fresh.")
    count = float(match[1].replace("_", "")) * {"": 1, "k": 1e3, "m": 1e6}[match[2].lower()]
    require_count("A size", round(count), 2, MAX_SAMPLES)
    return round(count)


def by_size(
    recipe: Recipe, sizes: Sequence[int | str], steps: int, epochs: int | None
) -> list[Arm]:
    counts, batch = set(map(parse_size, sizes)), recipe.train.batch_size
    if epochs and None in counts:
        raise InputError("`fresh` has no epochs. Leave it out, or compare at equal --steps.")
    arms = []
    for count in sorted(counts, key=lambda count: count or 2 * MAX_SAMPLES):
        own = max(round(epochs * count / batch), 1) if epochs and count else steps
        arms.append(
            Arm(f"{count:,}" if count else FRESH, Lesson(samples=count or own * batch, steps=own))
        )
    return arms


def by_workers(counts: Sequence[Any], seconds: float) -> list[Arm]:
    if not 0 < seconds <= 86_400:
        raise InputError(f"seconds is {seconds}; give a time above 0 and up to a day.")
    for count in counts:
        require_count("A number of workers", count, 1, MAX_WORKERS)
    timed: dict[str, Any] = {"samples": MAX_SAMPLES, "steps": TIMED_STEPS, "seconds": seconds}
    return [Arm(str(count), Lesson(workers=count, **timed)) for count in sorted(set(counts))]


def by_stage(recipe: Recipe, names: Sequence[Any], steps: int) -> list[Arm]:
    known = switches(recipe)
    for name in set(map(str, names)) - set(known):
        raise InputError(f"'{name}' is not a stage that this recipe has on. {suggest(name, known)}")
    chosen: dict[str, Any] = {WHOLE: {}} | {n: known[n] for n in known if not names or n in names}
    return [_fresh(recipe, name, changes, steps) for name, changes in chosen.items()]


def by_field(recipe: Recipe, path: str, values: Sequence[Any], steps: int) -> list[Arm]:
    if "." not in path and path not in Recipe.model_fields:
        hint = suggest(path, ["size", "workers", "stage"])
        raise InputError(
            f"Cannot sweep by '{path}'. {hint} Or name a field, as in light.elevation."
        )
    if not values:
        raise InputError(f"Give the values of {path} to compare, as in --values 10,30,[40,60].")
    if path in ("train.samples", "train.epochs", "train.patience", "train.task"):
        raise InputError(f"A sweep sets {path} itself. See --sizes, --steps and --epochs.")
    named = {each if isinstance(each, str) else json.dumps(each): each for each in values}
    return [_fresh(recipe, name, {path: value}, steps) for name, value in named.items()]


def _fresh(recipe: Recipe, name: str, changes: dict[str, Any], steps: int) -> Arm:
    changed = recipe.override(changes)
    if classes_of(changed) != classes_of(recipe):
        raise InputError(f"{name} changes the classes, so its accuracy cannot be compared.")
    return Arm(name, Lesson(changes=changes, samples=steps * changed.train.batch_size, steps=steps))
