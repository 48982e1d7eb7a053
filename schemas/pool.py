"""What a pool of renderers and its readers tell each other, and what `status` shows."""

from dataclasses import dataclass
from typing import Any, NamedTuple


class Worker(NamedTuple):
    name: str
    actor: Any
    node: str


class Roster(NamedTuple):
    """The renderers that are ready."""

    edition: str
    workers: tuple[Worker, ...]
    problem: str | None
    """Why renderers keep failing to start, if they do."""


class Report(NamedTuple):
    """From one reader, since its last."""

    job: str
    reader: str
    seconds: float
    waited: float
    samples: int
    queued: int


@dataclass(frozen=True)
class JobStatus:
    name: str
    readers: int
    samples_per_second: float
    queue_depth: int
    """Samples that are rendered and not yet read."""
    trainer_wait: float
    """Share of the time that its readers wait for batches."""


@dataclass(frozen=True)
class PoolStatus:
    """Rates are over the last few seconds."""

    name: str
    release: str
    workers: int
    starting: int
    min_workers: int
    max_workers: int
    reserves: bool
    """Whether each renderer takes one of Ray's CPUs."""
    busy: float
    """Share of the workers' time that goes to rendering."""
    samples_per_second: float
    jobs: list[JobStatus]
