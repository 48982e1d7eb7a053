"""One rank's share of a training run. Run as a module, it is one of the ranks after the first."""

import logging
import signal
import sys
import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import pytorch_lightning as pl
import torch
from pytorch_lightning.callbacks import ModelCheckpoint
from pytorch_lightning.strategies import DDPStrategy

from glyphstream.schemas import Recipe
from glyphstream.schemas.run import RunFolder, RunRecord
from glyphstream.services.plan import Plan

from .classifier import Classifier
from .datamodule import StreamDataModule
from .loggers import build_loggers
from .progress import Pace
from .ranks import LocalRank, follow

_VALIDATIONS = 10
_MOST_STEPS_BETWEEN_VALIDATIONS = 2000
_LOGGED_POINTS = 200


def plan_of(recipe: Recipe, devices: int) -> Plan:
    settings = recipe.train
    per_device = settings.batch_size // devices
    return Plan(samples=settings.samples, batch_size=per_device, world_size=devices)


def fit(
    model: Classifier, run: RunFolder, record: RunRecord, address: str | None, rank: int = 0
) -> Pace:
    recipe, settings = model.recipe, model.recipe.train
    plan = plan_of(recipe, record.devices)
    steps = plan.steps * settings.epochs
    data = StreamDataModule(
        recipe.override({"outputs": []}),
        samples=plan.samples,
        batch_size=plan.batch_size,
        workers=record.workers,
        address=address,
    )
    pace = Pace(data)
    keep: dict[str, Any] = {
        "dirpath": run.checkpoints,
        "enable_version_counter": False,
        "save_on_train_epoch_end": False,
    }
    with _quiet_lightning(), _share_of_threads(record.devices):
        trainer = pl.Trainer(
            accelerator=record.accelerator,
            devices=record.devices,
            strategy=DDPStrategy(broadcast_buffers=False) if record.devices > 1 else "auto",
            plugins=[LocalRank(rank)],
            precision=settings.precision,
            max_steps=steps,
            val_check_interval=min(-(-steps // _VALIDATIONS), _MOST_STEPS_BETWEEN_VALIDATIONS),
            check_val_every_n_epoch=None,
            num_sanity_val_steps=0,
            log_every_n_steps=min(max(steps // _LOGGED_POINTS, 1), 100),
            logger=build_loggers(settings.logger if rank == 0 else "csv", run),
            callbacks=[
                _ValidateLastStep(),
                *([pace] if rank == 0 else []),
                ModelCheckpoint(filename="best", monitor="val_loss", **keep),
                ModelCheckpoint(filename="last", **keep),
            ],
            enable_progress_bar=False,
            enable_model_summary=False,
        )
        for logger in trainer.loggers[1:]:
            logger.log_hyperparams(settings.model_dump())
        with _plain_interrupts():
            trainer.fit(model, data)
    return pace


class _ValidateLastStep(pl.Callback):
    """Lightning validates when told to stop, but not when it runs out of steps."""

    def on_train_batch_end(self, trainer: pl.Trainer, *_: Any) -> None:
        trainer.should_stop |= trainer.global_step == trainer.max_steps


@contextmanager
def _quiet_lightning() -> Iterator[None]:
    """Hide tips, and advice about settings that are not the user's to change."""
    logs = [logging.getLogger(name) for name in ("pytorch_lightning", "lightning_fabric")]
    levels = [log.level for log in logs]
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", module="pytorch_lightning|lightning_fabric")
        try:
            for log in logs:
                log.setLevel(logging.WARNING)
            yield
        finally:
            for log, level in zip(logs, levels, strict=True):
                log.setLevel(level)


@contextmanager
def _share_of_threads(ranks: int) -> Iterator[None]:
    threads = torch.get_num_threads()
    torch.set_num_threads(max(1, threads // ranks))
    try:
        yield
    finally:
        torch.set_num_threads(threads)


@contextmanager
def _plain_interrupts() -> Iterator[None]:
    """After Ctrl-C, Lightning exits and leaves the key ignored. Raise the usual error instead."""
    handler = signal.getsignal(signal.SIGINT)
    try:
        yield
    except SystemExit:
        if threading.current_thread() is threading.main_thread():
            signal.signal(signal.SIGINT, handler)
        raise KeyboardInterrupt from None


def _follow(folder: str, meeting: str, rank: str) -> None:
    run = RunFolder(Path(folder))
    recipe, record = Recipe.load(run.recipe), run.load()
    torch.manual_seed(recipe.seed + int(rank))
    model = Classifier(recipe, download=False)
    with follow(meeting, int(rank), record.devices, record.accelerator):
        fit(model, run, record, address=None, rank=int(rank))


if __name__ == "__main__":
    _follow(*sys.argv[1:])
