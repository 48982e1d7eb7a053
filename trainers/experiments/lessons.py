"""What a trial of `scale` or `search` is asked to do, and what comes of it."""

from typing import Any

import numpy as np
from pydantic import BaseModel

from .folder import Config

TIMED_STEPS = 100_000
"""What a schedule is told of a trial that the clock ends."""


class Lesson(BaseModel):
    changes: dict[str, Any] = {}
    """To the recipe."""
    seed: int = 0
    """Added to the recipe's."""
    samples: int
    steps: int
    seconds: float | None = None
    """Ends it, in the steps' place."""
    workers: int | None = None
    """Only to tell apart lessons that differ in nothing else."""
    probe: int | None = None
    """It only times the steps, and is not kept."""

    def config(self) -> Config:
        return self.model_dump(mode="json", exclude_defaults=True)


class Learnt(BaseModel):
    right: dict[str, str] = {}
    """For each test, 1 or 0 for each of its pictures."""
    psnr: float | None = None
    seen: int
    parameters: int
    training_seconds: float
    waited: float

    @property
    def wait(self) -> float:
        return self.waited / max(self.training_seconds, 1e-9)

    def marks(self, test: str) -> np.ndarray:
        return np.array([mark == "1" for mark in self.right[test]], float)
