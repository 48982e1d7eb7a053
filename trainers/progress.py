"""Measuring a run's pace, and showing it on standard error."""

from time import perf_counter
from typing import Any

import pytorch_lightning as pl
from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TimeRemainingColumn

from glyphstream.schemas.run import MEASURES

from .datamodule import StreamDataModule
from .tensors import Batch


class Pace(pl.Callback):
    """Logs samples/s and the share of time spent waiting for data, apart from start-up and
    validation. A terminal gets a live bar, and a log file one line for each validation."""

    def __init__(self, data: StreamDataModule, steps: int) -> None:
        self._data, self._steps = data, steps
        self._samples, self._seconds, self._waited = 0, 0.0, 0.0
        self._mark: tuple[float, float] | None = None
        self._console = Console(stderr=True, soft_wrap=True, highlight=False)
        columns = BarColumn(24), TaskProgressColumn(), TimeRemainingColumn(), "{task.description}"
        self._bar = Progress(
            *columns,
            console=self._console,
            transient=True,
            refresh_per_second=2,
            disable=not self._console.is_terminal,
        )
        self._task = self._bar.add_task("starting the renderers", total=steps)

    @property
    def samples_per_second(self) -> float | None:
        return self._samples / self._seconds if self._seconds else None

    @property
    def data_wait(self) -> float | None:
        return self._waited / self._seconds if self._seconds else None

    def on_fit_start(self, trainer: pl.Trainer, module: pl.LightningModule) -> None:
        self._bar.start()

    def on_train_batch_end(
        self, trainer: pl.Trainer, module: pl.LightningModule, output: Any, batch: Batch, _: int
    ) -> None:
        now, waited = perf_counter(), self._data.waited
        if self._mark:
            self._samples += len(batch["label"]) * trainer.world_size
            self._seconds += now - self._mark[0]
            self._waited += waited - self._mark[1]
        self._mark = now, waited
        if self.samples_per_second and self.data_wait is not None:
            module.log("samples_per_second", self.samples_per_second)
            module.log("data_wait", self.data_wait)
        self._bar.update(self._task, completed=trainer.global_step, description=self._describe())

    def on_validation_end(self, trainer: pl.Trainer, module: pl.LightningModule) -> None:
        self._mark = None
        if "val_loss" not in trainer.callback_metrics:  # Lightning closes a resumed validation
            return
        loss, figure = (trainer.callback_metrics[f"val_{k}"] for k in ("loss", module.measure))
        title, form = MEASURES[str(module.measure)]
        self._console.print(
            f"step {trainer.global_step:,}/{self._steps:,}  validation loss {loss:.3f}, "
            f"{title} {form.format(figure)}  {self._describe()}"
        )

    def on_fit_end(self, trainer: pl.Trainer, module: pl.LightningModule) -> None:
        self.close()

    def on_exception(self, trainer: pl.Trainer, module: pl.LightningModule, _: Any) -> None:
        self.close()

    def close(self) -> None:
        if not self._bar.disable:
            self._bar.stop()

    def _describe(self) -> str:
        if not self._seconds:
            return ""
        return f"{self.samples_per_second:,.0f} samples/s, {self.data_wait:.1%} waiting for data"
