"""What `scale` and `search` found: each one's `summary.json`. Accuracies are fractions."""

import os
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from .errors import InputError
from .recipe import Recipe

FORMAT = 1
WINNER = "winner.yaml"

_OUT_OF_REACH = 1e12  # samples


class Estimate(BaseModel):
    """A mean over seeds, with a 95% interval for the chance of both seeds and test pictures."""

    mean: float
    low: float
    high: float


class Point(BaseModel):
    value: str
    """The size, number of workers, stage or field's value."""
    distinct: int
    """Different samples that a trial was trained on, on average."""
    seen: int
    wait: float | None = None
    """In a sweep of workers, the share of the time that the trainer waited."""
    synthetic: Estimate
    real: Estimate | None = None
    lost: Estimate | None = None
    """In an ablation, accuracy less than the whole recipe's: real, if there are photographs."""


class Law(BaseModel):
    """accuracy = ceiling - scale × size ^ -exponent."""

    ceiling: float
    scale: float
    exponent: float

    def at(self, size: Any) -> Any:
        return self.ceiling - self.scale * size**-self.exponent

    def size_for(self, accuracy: float) -> float:
        if accuracy >= self.ceiling:
            return float("inf")
        size = max(self.scale / (self.ceiling - accuracy), 1) ** (1 / self.exponent)
        return size if size < _OUT_OF_REACH else float("inf")


class Fit(BaseModel):
    law: Law
    ceiling_interval: tuple[float, float]
    needed: float | None
    """The size that the target needs. None if no size reaches it."""
    needed_interval: tuple[float | None, float | None]
    largest_predicted: float | None
    """By a fit without the largest size, where four or more were tried."""
    largest_measured: float

    def need_in_words(self) -> str:
        least, most = self.needed_interval
        if self.needed is None:
            return "no size reaches it" + (
                f", though {_round(least)} samples or more may" if least else ""
            )
        return (
            f"about {_round(self.needed)} samples (95% interval {_round(least)} to {_round(most)})"
        )


def _round(size: float | None) -> str:
    return f"{float(f'{size:.2g}'):,.0f}" if size else "none at all"


class Sweep(BaseModel):
    format: int = FORMAT
    by: str
    held_equal: str
    seeds: int
    target: float
    points: list[Point]
    fits: dict[str, Fit] = {}
    """`synthetic` and `real`, in a sweep of three sizes or more."""


class Candidate(BaseModel):
    genome: str
    settings: dict[str, str]
    """Of a recipe's `train`."""
    fitness: float
    parameters: int
    generation: int


class Search(BaseModel):
    format: int = FORMAT
    measure: str
    best: Candidate
    genetic: list[Candidate]
    random: list[Candidate]
    """As many, drawn at random. The first generation is common to both."""
    unchanged: float
    """The fitness of the recipe's own model."""


def winner_of(folder: str | os.PathLike[str]) -> dict[str, object]:
    """The fields of `train` that make the model which a search found."""
    if not Path(folder, WINNER).is_file():
        raise InputError(f"{folder} has no {WINNER}. Give a model's name, or a finished search.")
    fields = {"model", "links", "activation", "head", "optimizer", "pretrained", "weights"}
    return Recipe.load(Path(folder, WINNER)).train.model_dump(include=fields)
