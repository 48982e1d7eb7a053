"""The trial of `scale` and `search`: one model, trained on a stream and then tested."""

import copy
import inspect
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from functools import partial
from time import perf_counter
from typing import Any

import numpy as np
import pyarrow as pa
import pytorch_lightning as pl
import torch
from pydantic import BaseModel
from pytorch_lightning.plugins.environments import LightningEnvironment
from pytorch_lightning.utilities.model_helpers import is_overridden
from torch.utils.data import DataLoader

from glyphstream.generators import Generator
from glyphstream.schemas import VALIDATION_START, Recipe, to_numpy
from glyphstream.schemas.batch import MAX_BATCH_BYTES
from glyphstream.services import Stream
from glyphstream.services.pool import Pool, Ticket
from glyphstream.services.quality import psnr

from ..job import require_trainable
from ..predictor import apply
from ..quiet import quiet_lightning
from ..tasks import TASKS
from ..tensors import Batch, to_tensors
from .folder import Config, key_of
from .trials import trial_device

TIMED_STEPS = 100_000
"""What a schedule is told of a trial that the clock ends."""

_TIMED_PARCEL_BYTES = 2**19  # a usual one can take seconds to render, which would blur the count
_VALIDATIONS = 5  # of a module of the user's, in a trial

Test = tuple[np.ndarray, np.ndarray]
"""Pictures, and their labels or clean pages."""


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


@dataclass(frozen=True)
class Own:
    """A user's parts. The module is given the recipe and the number of steps, and its `forward`
    turns uint8 (N, H, W, C) into logits."""

    module: Callable[[Recipe, int], pl.LightningModule] | None = None
    callbacks: Sequence[pl.Callback] = ()
    logger: Callable[[str], Any] | None = None
    """Makes a trial's logger, given its name."""

    def fingerprint(self) -> str | None:
        """So that the trials of another module are not taken for this one's."""
        module: Any = self.module
        parts: list[str] = []
        while isinstance(module, partial):
            parts += [repr(module.args), repr(module.keywords)]
            module = module.func
        if not module:
            return None
        with suppress(OSError, TypeError):  # a notebook's classes have no source
            parts.append(inspect.getsource(module))
        names = [type(each).__name__ for each in self.callbacks]
        return key_of([getattr(module, "__qualname__", ""), *parts, *names])


@dataclass
class Lessons:
    recipe: Recipe
    own: Own = field(default_factory=Own)
    tests: dict[str, dict[str, Test]] = field(default_factory=dict)
    """By `image` section, and then by name."""
    ticket: Ticket | None = None
    """Of the pool. Without one, each trial renders its own samples."""

    def recipe_of(self, lesson: Lesson) -> Recipe:
        changed = self.recipe.override(lesson.changes)
        outputs = changed.outputs if self.own.module else TASKS[changed.train.task].outputs
        seed = changed.seed + lesson.seed * (
            not changed.scribes.label
        )  # it would change the classes
        return changed.override({"seed": seed % 2**63, "outputs": outputs})

    def __call__(self, config: Config) -> dict[str, Any]:
        lesson, device = Lesson(**config), trial_device()
        recipe = self.recipe_of(lesson)
        torch.manual_seed(recipe.seed + lesson.seed * recipe.scribes.label)
        model = (self.own.module or TASKS[recipe.train.task])(recipe, lesson.steps)
        clock, probing = _Clock(lesson), lesson.probe is not None
        with ExitStack() as held, quiet_lightning():
            pool = self.ticket and held.enter_context(Pool.join(self.ticket))
            source: Any = {"pool": pool} if pool else {"workers": 0}
            source |= {"parcel_bytes": _TIMED_PARCEL_BYTES} if lesson.seconds else {}
            size = recipe.train.batch_size
            stream = Stream(recipe, samples=lesson.samples, batch_size=size, **source)
            clock.stream = held.enter_context(stream)
            own = self.own if not probing else Own()
            validates = own.module and is_overridden("validation_step", model, pl.LightningModule)
            validation = (
                _loader(self.tests[image_key(recipe)]["synthetic"], size) if validates else None
            )
            pl.Trainer(
                accelerator=device.type,
                devices=1,
                precision=recipe.train.precision,
                plugins=[LightningEnvironment()],
                max_steps=-1 if lesson.seconds else lesson.steps,
                max_epochs=1,
                val_check_interval=max(lesson.steps // _VALIDATIONS, 1) if validation else None,
                limit_val_batches=None if validation else 0,
                num_sanity_val_steps=0,
                callbacks=[clock, *copy.deepcopy(own.callbacks)],
                logger=own.logger(f"trial-{key_of(config)}") if own.logger else False,
                enable_checkpointing=any(
                    isinstance(each, pl.callbacks.Checkpoint) for each in own.callbacks
                ),
                enable_progress_bar=False,
                enable_model_summary=False,
            ).fit(model, _whole_batches(stream, size), validation)
        learnt = Learnt(
            seen=clock.steps * size,
            parameters=sum(each.numel() for each in model.parameters()),
            training_seconds=clock.seconds,
            waited=clock.waited,
        )
        for name, (images, truth) in ({} if probing else self.tests[image_key(recipe)]).items():
            found = apply(model.to(device).eval(), images).nan_to_num()
            if recipe.train.task == "restore":
                pages = (found[:, :-1].permute(0, 2, 3, 1) * 255).round().clamp(0, 255).byte()
                learnt.psnr = float(np.mean(list(map(psnr, pages.numpy(), truth))))
            else:
                learnt.right[name] = "".join(np.where(found.argmax(1).numpy() == truth, "1", "0"))
        return learnt.model_dump()


def image_key(recipe: Recipe) -> str:
    return recipe.image.model_dump_json()


def check_lessons(lessons: Lessons, planned: Sequence[Lesson]) -> None:
    """Refuse what cannot be rendered or built before Ray starts, and fetch any weights once."""
    built = set()
    for recipe in map(lessons.recipe_of, planned):
        require_trainable(recipe)
        Stream(recipe, samples=1, batch_size=recipe.train.batch_size, workers=0)
        if not lessons.own.module and (recipe.train, recipe.image) not in built:
            built.add((recipe.train, recipe.image))
            TASKS[recipe.train.task](recipe, 1)


def validation_test(recipe: Recipe, count: int) -> Test:
    """Of `count` samples, unless the recipe says how many."""
    count = recipe.train.validation_samples or count
    restores = recipe.train.task == "restore"
    recipe = recipe.override({"outputs": ["clean"] * restores})
    count = min(count, MAX_BATCH_BYTES // recipe.sample_bytes)
    batch = Generator(recipe).render(range(VALIDATION_START, VALIDATION_START + count))
    return to_numpy(batch["image"]), to_numpy(batch["clean" if restores else "label"])


def _whole_batches(stream: Stream, size: int) -> Iterator[Batch]:
    """Epoch after epoch, with none cut short, so that equal steps see equally many samples."""
    rest: list[pa.RecordBatch] = []
    while True:
        for batch in stream:
            batch = pa.concat_batches([*rest, batch]) if rest else batch
            whole = len(batch) // size * size
            yield from (to_tensors(batch[start : start + size]) for start in range(0, whole, size))
            rest = [batch[whole:]] if whole < len(batch) else []


def _loader(test: Test, size: int) -> DataLoader:
    samples = [{"image": image.copy(), "label": label} for image, label in zip(*test, strict=True)]
    return DataLoader(samples, size)  # type: ignore[arg-type]


class _Clock(pl.Callback):
    """Starts after the first step, which waits for renderers to start."""

    stream: Stream

    def __init__(self, lesson: Lesson) -> None:
        self._lesson, self._start = lesson, (0.0, 0.0)
        self.steps, self.seconds, self.waited = 0, 0.0, 0.0

    def on_train_batch_end(self, trainer: pl.Trainer, *_: Any) -> None:
        if not self.steps:
            self._start = perf_counter(), self.stream.waited
        self.steps += 1
        self.seconds, self.waited = (
            perf_counter() - self._start[0],
            self.stream.waited - self._start[1],
        )
        if limit := self._lesson.seconds:
            trainer.should_stop = self.seconds >= limit
            for schedule in trainer.lr_scheduler_configs:  # so that it ends when the time does
                schedule.scheduler.last_epoch = int(min(self.seconds / limit, 0.999) * TIMED_STEPS)
