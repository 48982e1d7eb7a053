"""The trial of `scale` and `search`: one model, trained on a stream and then tested."""

import copy
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field
from time import perf_counter
from typing import Any

import numpy as np
import pyarrow as pa
import pytorch_lightning as pl
import torch
from pytorch_lightning.plugins.environments import LightningEnvironment
from pytorch_lightning.utilities.model_helpers import is_overridden
from torch.utils.data import DataLoader

from glyphstream.schemas import Recipe, to_numpy
from glyphstream.services import Stream
from glyphstream.services.pool import Pool, Ticket

from ..held_out import render_held_out
from ..job import require_trainable
from ..predictor import apply
from ..quiet import quiet_lightning
from ..tasks import TASKS
from ..tensors import Batch, to_tensors
from .folder import Config, key_of
from .lessons import TIMED_STEPS, Learnt, Lesson
from .own import Own
from .trials import trial_device

_TIMED_PARCEL_BYTES = 2**19  # a usual one can take seconds to render, which would blur the count
_VALIDATIONS = 5  # of a module of the user's, in a trial
_PROBED = 0.25  # of its steps, after which a probe ends even if it has time left

Test = tuple[np.ndarray, np.ndarray]
"""Pictures, and their labels or clean pages."""


@dataclass
class Tutor:
    """Gives lessons on one recipe."""

    recipe: Recipe
    own: Own = field(default_factory=Own)
    tests: dict[str, dict[str, Test]] = field(default_factory=dict)
    """By `image` section, and then by name."""
    ticket: Ticket | None = None
    """Of the pool. Without one, each trial renders its own samples."""

    def recipe_of(self, lesson: Lesson) -> Recipe:
        changed = self.recipe.override(lesson.changes)
        outputs = changed.outputs if self.own.module else TASKS[changed.train.task].outputs
        shift = 0 if changed.scribes.label else lesson.seed  # it would change the classes
        return changed.override({"seed": (changed.seed + shift) % 2**63, "outputs": outputs})

    def check(self, planned: Sequence[Lesson]) -> None:
        """Refuse what cannot be rendered or built before Ray starts, and fetch any weights once."""
        built = set()
        for recipe in map(self.recipe_of, planned):
            require_trainable(recipe)
            Stream(recipe, samples=1, batch_size=recipe.train.batch_size, workers=0)
            if not self.own.module and (recipe.train, recipe.image) not in built:
                built.add((recipe.train, recipe.image))
                TASKS[recipe.train.task](recipe, 1)

    def __call__(self, config: Config) -> dict[str, Any]:
        lesson = Lesson(**config)
        recipe = self.recipe_of(lesson)
        torch.manual_seed(recipe.seed + lesson.seed * recipe.scribes.label)
        model = (self.own.module or TASKS[recipe.train.task])(recipe, lesson.steps)
        with self._stream(recipe, lesson) as stream, quiet_lightning():
            clock = _Clock(lesson, stream)
            self._fit(model, recipe, lesson, clock)
        learnt = Learnt(
            seen=clock.steps * recipe.train.batch_size,
            parameters=sum(each.numel() for each in model.parameters()),
            training_seconds=clock.seconds,
            waited=clock.waited,
        )
        if lesson.probe is None:
            self._test(model.to(trial_device()).eval(), recipe, learnt)
        return learnt.model_dump()

    @contextmanager
    def _stream(self, recipe: Recipe, lesson: Lesson) -> Iterator[Stream]:
        with Pool.join(self.ticket) if self.ticket else nullcontext() as pool:
            source: Any = {"pool": pool} if pool else {"workers": 0}
            source |= {"parcel_bytes": _TIMED_PARCEL_BYTES} if lesson.seconds else {}
            size = recipe.train.batch_size
            with Stream(recipe, samples=lesson.samples, batch_size=size, **source) as stream:
                yield stream

    def _fit(
        self, model: pl.LightningModule, recipe: Recipe, lesson: Lesson, clock: "_Clock"
    ) -> None:
        own, size = self.own if lesson.probe is None else Own(), recipe.train.batch_size
        validation = None
        if own.module and is_overridden("validation_step", model, pl.LightningModule):
            validation = _loader(self.tests[image_key(recipe)]["synthetic"], size)
        pl.Trainer(
            accelerator=trial_device().type,
            devices=1,
            precision=recipe.train.precision,
            plugins=[LightningEnvironment()],
            max_steps=-1 if lesson.seconds else lesson.steps,
            max_epochs=1,
            val_check_interval=max(lesson.steps // _VALIDATIONS, 1) if validation else None,
            limit_val_batches=None if validation else 0,
            num_sanity_val_steps=0,
            callbacks=[clock, *copy.deepcopy(own.callbacks)],
            logger=own.logger(f"trial-{key_of(lesson.config())}") if own.logger else False,
            enable_checkpointing=any(
                isinstance(each, pl.callbacks.Checkpoint) for each in own.callbacks
            ),
            enable_progress_bar=False,
            enable_model_summary=False,
        ).fit(model, _whole_batches(clock.stream, size), validation)

    def _test(self, model: pl.LightningModule, recipe: Recipe, learnt: Learnt) -> None:
        for name, (images, truth) in self.tests[image_key(recipe)].items():
            found = apply(model, images).nan_to_num()
            if recipe.train.task == "restore":
                from glyphstream.services.quality import psnr  # loads OpenCV and scikit-image

                pages = (found[:, :-1].permute(0, 2, 3, 1) * 255).round().clamp(0, 255).byte()
                learnt.psnr = float(np.mean(list(map(psnr, pages.numpy(), truth))))
            else:
                learnt.right[name] = "".join(np.where(found.argmax(1).numpy() == truth, "1", "0"))


def image_key(recipe: Recipe) -> str:
    return recipe.image.model_dump_json()


def validation_test(recipe: Recipe, count: int) -> Test:
    """Of `count` samples, unless the recipe says how many."""
    restores = recipe.train.task == "restore"
    batch = render_held_out(recipe, ["clean"] * restores, recipe.train.validation_samples or count)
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

    def __init__(self, lesson: Lesson, stream: Stream) -> None:
        self._lesson, self.stream, self._start = lesson, stream, (0.0, 0.0)
        self.steps, self.seconds, self.waited = 0, 0.0, 0.0

    def on_train_batch_end(self, trainer: pl.Trainer, *_: Any) -> None:
        if not self.steps:
            self._start = perf_counter(), self.stream.waited
        self.steps += 1
        self.seconds, self.waited = (
            perf_counter() - self._start[0],
            self.stream.waited - self._start[1],
        )
        if not (limit := self._lesson.seconds):
            return
        trainer.should_stop = self.seconds >= limit
        if self._lesson.probe is not None:
            trainer.should_stop |= self.steps > max(_PROBED * self._lesson.steps, 1)
            return
        for schedule in trainer.lr_scheduler_configs:  # so that it ends when the time does
            schedule.scheduler.last_epoch = int(min(self.seconds / limit, 0.999) * TIMED_STEPS)
