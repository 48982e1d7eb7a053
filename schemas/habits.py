"""The habits in which a recipe's scribes differ."""

from typing import NamedTuple

import numpy as np

from .fields import Quantity
from .recipe import Recipe

SECTIONS = ("hand", "stylus")
"""Those that make a scribe."""


class Habit(NamedTuple):
    path: str
    mean: float
    spread: float
    """The standard deviation among scribes."""


def habits_of(recipe: Recipe) -> list[Habit]:
    fields = {f"{name}.{key}": value for name in SECTIONS for key, value in getattr(recipe, name)}
    habits = [Habit(path, *_moments(value)) for path, value in fields.items()]
    return [habit for habit in habits if habit.spread > 1e-6]


def _moments(value: Quantity) -> tuple[float, float]:
    low, high = np.array(value.ranges).T
    mean = np.dot(value.weights, low + high) / 2
    variance = np.dot(value.weights, ((low + high) / 2 - mean) ** 2 + (high - low) ** 2 / 12)
    return float(mean), float(np.sqrt(variance))
