"""What every rank of a training run needs to know, and the checks that it can work."""

import os
from typing import Any

import torch
from pydantic import BaseModel

from glyphstream.generators.inputs import classes_of
from glyphstream.schemas import InputError, Recipe
from glyphstream.schemas.errors import require_count
from glyphstream.schemas.habits import habits_of
from glyphstream.services import Stream
from glyphstream.services.address import named_address
from glyphstream.services.plan import Plan

from .loggers import require_logger

_MOST_DEFAULT_WORKERS = 16
_MOST_DEVICES = 64


class Job(BaseModel):
    recipe: Recipe
    location: str
    """The run's folder or URL."""
    accelerator: str
    devices: int
    """On each node."""
    nodes: int | None
    workers: int | None
    address: str | None
    pool: str | None

    @property
    def ranks(self) -> int:
        return self.devices * (self.nodes or 1)

    @property
    def plan(self) -> Plan:
        settings = self.recipe.train
        per_rank = settings.batch_size // self.ranks
        return Plan(samples=settings.samples, batch_size=per_rank, world_size=self.ranks)

    @property
    def steps(self) -> int:
        return self.plan.steps * self.recipe.train.epochs


def settle(recipe: Recipe, location: str, **options: Any) -> Job:
    """Fill in the defaults, and refuse settings that cannot work together."""
    job = Job(recipe=recipe, location=location, accelerator="cpu", **options)
    job.address = named_address(job.address)
    require_count("devices", job.devices, 1, _MOST_DEVICES)
    if job.nodes is None:
        job.accelerator = _local_accelerator(job.devices)
    else:
        require_count("nodes", job.nodes, 1, 4096)
        if not job.address:
            raise InputError("--nodes trains on a Ray cluster. Give its --address, such as auto.")

    settings, ranks = recipe.train, job.ranks
    if settings.batch_size % ranks or min(settings.batch_size, settings.samples) < 2 * ranks:
        most = min(settings.batch_size, settings.samples) // 2
        fitting = [str(count) for count in range(1, most + 1) if not settings.batch_size % count]
        raise InputError(
            f"{settings.samples} samples in batches of {settings.batch_size} cannot give {ranks} "
            f"devices the same share of two or more. Use {', '.join(fitting[:12])} devices in all, "
            "or begin a run with other sizes."
        )
    require_trainable(recipe)
    require_logger(settings.logger)
    if job.workers is None and not (job.pool or job.address):
        # One renderer outruns training on a CPU many times over.
        spare = min((os.cpu_count() or 1) - job.devices, _MOST_DEFAULT_WORKERS)
        job.workers = 1 if job.accelerator == "cpu" else max(1, spare)
    sizes: dict[str, Any] = {"samples": settings.samples, "batch_size": job.plan.batch_size}
    Stream(recipe, workers=job.workers, pool=job.pool, **sizes)  # for its checks; it starts nothing
    return job


def require_trainable(recipe: Recipe) -> None:
    settings = recipe.train
    if settings.task == "classify" and len(classes_of(recipe)) < 2:
        fixes = {"letter": "Add to script.characters.", "scan": "Give each a folder of pages."}
        fixes["tablet"] = "Make its scribes the classes, with scribes.count and scribes.label."
        fix = fixes.get(recipe.kind, "Pages have none: set train.task to restore.")
        raise InputError(f"A classifier needs two classes or more. {fix}")
    if settings.task == "habits":
        if recipe.kind not in ("tablet", "patch") or recipe.mix or recipe.image.width:
            raise InputError("Habits are learnt from square tablets or patches, with no `mix`.")
        if len(habits_of(recipe)) < 2:
            raise InputError("These scribes are all alike. Give ranges in `hand` or `stylus`.")
    if settings.task == "segment":
        recipe.require_letters("`train.task: segment`")
    if settings.task == "classify" and recipe.inscription.lines:
        raise InputError(
            "An inscription has no one class to learn. Set train.task to segment, or train a "
            "detector on it, as examples/detector.py does."
        )


def _local_accelerator(devices: int) -> str:
    if torch.cuda.is_available():
        require_count("devices", devices, 1, torch.cuda.device_count())
        return "cuda"
    return "mps" if devices == 1 and torch.backends.mps.is_available() else "cpu"
