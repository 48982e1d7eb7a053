"""`calibrate`: moving a recipe's ranges toward a user's unlabelled photographs.

Only how the writing was cropped, lit and photographed is searched. Letterforms and damage stay,
since the measured properties cannot tell whether a change to them keeps a letter what it is.
"""

import os
from collections.abc import Callable
from itertools import combinations, product
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from glyphstream.generators import Generator
from glyphstream.generators.inputs import read_inputs
from glyphstream.schemas import InputError, Recipe

from .files import replacing, require_new
from .gaps import Target
from .properties import distances, measure


def _between(*marks: float) -> list[list[float]]:
    """Each range that spans one or two steps, and the whole."""
    pairs = [(a, b) for a, b in combinations(range(len(marks)), 2) if b - a <= 2]
    return [[marks[a], marks[b]] for a, b in sorted({*pairs, (0, len(marks) - 1)})]


def _effect(field: str, ranges: list[list[float]]) -> list[Any]:
    return [{"chance": 0}, *({"chance": c, field: each} for c, each in product((0.4, 1), ranges))]


# No narrower: a groove lit from the left measures much as a ridge lit from the right.
_SIDES = [[-180, 180], [-90, 90]]
# Under flat light, no one of the lamp's fields shows any gain alone, so they also change together.
_LAMPS = [
    {
        "azimuth": side,
        "elevation": height,
        "ambient": sky,
        "shadows": [0.5, 1],
        "occlusion": [0, 0.6],
    }
    for side in _SIDES
    for height, sky in (([10, 25], [0.03, 0.25]), ([10, 45], [0.03, 0.55]), ([25, 80], [0.25, 0.9]))
]

CHOICES: dict[str, list[Any]] = {
    "light": _LAMPS,
    "layout.margin": _between(0, 0.08, 0.18, 0.35, 0.55),
    "light.azimuth": _SIDES,
    "light.elevation": _between(10, 25, 45, 80),
    "light.ambient": _between(0.03, 0.25, 0.55, 0.9),
    "light.shadows": _between(0, 0.5, 1),
    "light.occlusion": _between(0, 0.6, 1.4),
    "camera.focus": _effect("blur", [[0.002, 0.01], [0.004, 0.02], [0.01, 0.035]]),
    "camera.resolution": _effect("pixels", [[14, 32], [24, 56]]),
    "camera.motion": [{"chance": 0}, {"chance": 0.3, "length": [0.02, 0.08]}],
    "camera.grain": _effect("amount", [[0.001, 0.01], [0.004, 0.025], [0.015, 0.06]]),
    "camera.compression": [{"chance": 0}, {"chance": 0.5, "quality": [40, 95]}],
    "camera.exposure.gain": _between(0.55, 0.85, 1.15, 1.5),
    "camera.exposure.contrast": _between(0.5, 0.9, 1.5, 2.4),
    "camera.exposure.warmth": _between(-0.25, -0.08, 0.08, 0.25),
}

_KEPT = 0.5  # a third of the samples stay as they were, since the properties can mislead
_EXCESS = 0.1  # samples must cover the photographs; going beyond them does a model little harm
_SAMPLES = 400
_ROUNDS = 4
_RETRIED = 3
_LEAST_GAIN = 0.05  # of the distance; less may be chance, or what another field would do better


class Calibration(BaseModel):
    recipe: Path
    before: float
    """As `gap`'s distance, but of what the samples fail to cover."""
    after: float
    """That of the samples which the changes apply to."""
    changes: dict[str, Any]
    """The new values, by path."""


def calibrate(
    recipe: Recipe,
    photographs: str | os.PathLike[str],
    out: str | os.PathLike[str],
    *,
    on_progress: Callable[[str], Any] = lambda news: None,
) -> Calibration:
    """Save the whole calibrated recipe as `out`. No label is read."""
    out = require_new(out)
    if recipe.mix:
        raise InputError("This recipe has a `mix`. Calibrate one look at a time: --set mix=[]")
    target = Target(recipe, photographs)
    search = _Search(target.fit(recipe), target)
    before = search.distance
    for number in range(1, _ROUNDS + 1):
        improved = search.improve()
        on_progress(f"Round {number}: the distance is {search.distance:.3f}, from {before:.3f}")
        if not improved:
            break
    kept = {"recipe": recipe.model_dump(mode="json"), "weight": _KEPT}
    with replacing(out) as partial:
        calibrated = recipe.override(search.changes | {"mix": [kept] if search.changes else []})
        partial.write_text(calibrated.to_yaml(), encoding="utf-8")
    return Calibration(recipe=out, before=before, after=search.distance, changes=search.changes)


class _Search:
    """Greedy, one field at a time. Every trial renders the same indices, and a field's draws never
    move another's, so two trials differ only by what was changed."""

    def __init__(self, recipe: Recipe, target: Target) -> None:
        self._recipe, self._target, self._inputs = recipe, target, read_inputs(recipe)
        self.changes: dict[str, Any] = {}
        self.distance = self._try({})

    def improve(self) -> bool:
        """Rank every choice, and take the fields in order of promise. Each is tried again before
        it is taken, since an earlier one may have done its work."""
        ranked = {path: self._ranked(path, [None, *each]) for path, each in CHOICES.items()}
        start = self.distance
        for path in sorted(ranked, key=lambda path: ranked[path][0][0]):
            promising = [value for distance, value in ranked[path][:_RETRIED] if distance < start]
            for distance, value in self._ranked(path, promising)[:1]:
                if distance < self.distance * (1 - _LEAST_GAIN * (value is not None)):
                    self.changes, self.distance = self._with(path, value), distance
        return self.distance < start

    def _ranked(self, path: str, values: list[Any]) -> list[tuple[float, Any]]:
        trials = [(self._try(self._with(path, value)), value) for value in values]
        return sorted(trials, key=lambda trial: trial[0])

    def _with(self, path: str, value: Any) -> dict[str, Any]:
        """None stands for the recipe's own value."""
        changes = self.changes | {path: value}
        return {key: each for key, each in changes.items() if each is not None}

    def _try(self, changes: dict[str, Any]) -> float:
        recipe = self._recipe.override(changes)
        inputs = self._inputs._replace(parts=[self._inputs.parts[0]._replace(recipe=recipe)])
        ours = measure(self._target.samples(Generator(recipe, inputs), _SAMPLES))
        return float(distances(ours, self._target.measured, self._target.spread, _EXCESS).mean())
