"""Streams for a Lightning `Trainer`, on one device or many."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import pytorch_lightning as pl

from glyphstream.schemas import Recipe
from glyphstream.services import Stream

from .held_out import default_validation_samples
from .rank_streams import RankStreams, rank_and_world
from .tensors import Batch, to_tensors


class StreamDataModule(pl.LightningDataModule):
    """Yields dicts of tensors, keyed by column and shaped like it: `image` is uint8 (N, H, W, C).

    `batch_size` is for each rank. `workers`, `address` and `pool` are as for a `Stream`, and all
    ranks share the renderers. `job` leads the name that `status` shows. Validation reads
    `validation_samples` other indices: by default a tenth as many, from 1 to 100 for each class.
    """

    def __init__(
        self,
        recipe: Recipe,
        *,
        samples: int,
        batch_size: int = 64,
        workers: int | None = None,
        address: str | None = None,
        pool: str | None = None,
        job: str | None = None,
        validation_samples: int | None = None,
    ) -> None:
        super().__init__()
        self.recipe, self.samples, self.batch_size = recipe, samples, batch_size
        self.validation_samples = validation_samples
        self._ranks = RankStreams(workers, address, pool, job)
        self._training: Stream | None = None
        self._validation: Stream | None = None
        self._state: dict[str, Any] = {}
        self._in_hand: tuple[int, int] | None = None  # the last batch's step, and its position

    @property
    def waited(self) -> float:
        """Seconds that this rank's training has waited for batches."""
        return self._training_stream().waited

    def setup(self, stage: str | None = None) -> None:
        self._ranks.open()

    def train_dataloader(self) -> "_Loader":
        return _Loader(len(self._training_stream()), self._training_batches)

    def val_dataloader(self) -> "_Loader | list[Any]":
        if self.validation_samples == 0:
            return []
        return _Loader(len(self._validation_stream()), self._validation_batches)

    def state_dict(self) -> dict[str, Any]:
        """The position after the last batch that was trained on."""
        if self._training is None:
            return self._state
        state = self._training.state_dict()
        if self._in_hand and self._in_hand[0] == self._steps_done():
            state["position"] = self._in_hand[1]
        return state

    def load_state_dict(self, state_dict: dict[str, Any]) -> None:
        if not state_dict or (self.trainer and self.trainer.state.fn != "fit"):
            return
        self._in_hand = None
        self._training_stream().load_state_dict(state_dict)
        if self.trainer:
            _recount_steps(self.trainer, self._training_stream())

    def teardown(self, stage: str | None = None) -> None:
        self._forget_streams()
        self._ranks.close()

    def on_exception(self, exception: BaseException) -> None:
        self._forget_streams()
        self._ranks.abort()

    def _forget_streams(self) -> None:
        self._state = self.state_dict()
        self._training = self._validation = self._in_hand = None

    def _training_stream(self) -> Stream:
        if self._training is None:
            options = {"samples": self.samples, "batch_size": self.batch_size}
            self._training = self._ranks.stream(self.recipe, **options)
            self._training.position = self._state.get("position", 0)
        return self._training

    def _validation_stream(self) -> Stream:
        if self._validation is None:
            default = max(
                default_validation_samples(self.recipe, self.samples), rank_and_world()[1]
            )
            options = {"samples": self.validation_samples or default, "batch_size": self.batch_size}
            self._validation = self._ranks.stream(self.recipe, validation=True, **options)
        return self._validation

    def _training_batches(self) -> Iterator[Batch]:
        stream = self._training_stream()
        before = stream.position
        for batch in stream:
            if self.trainer:
                self._in_hand, before = (self._steps_done(), before), stream.position
            yield to_tensors(batch)

    def _validation_batches(self) -> Iterator[Batch]:
        stream = self._validation_stream()
        stream.position += -stream.position % stream.plan.samples  # a sanity check stops partway
        return map(to_tensors, stream)

    def _steps_done(self) -> int:
        trainer: Any = self.trainer
        return trainer.fit_loop.epoch_loop.batch_progress.total.processed


@dataclass(frozen=True)
class _Loader:
    """Has a length, so Lightning doesn't read ahead, and no `state_dict`, since Lightning's
    handling of those replays the first epoch after a checkpoint at an epoch's end."""

    steps: int
    batches: Callable[[], Iterator[Batch]]

    def __len__(self) -> int:
        return self.steps

    def __iter__(self) -> Iterator[Batch]:
        return self.batches()


def _recount_steps(trainer: pl.Trainer, stream: Stream) -> None:
    """Lightning ends an epoch by counting steps, and ranks and batch size change their number.

    It has no hook for that, so the count is put right in the checkpoint that it is restoring.
    """
    loops = trainer._checkpoint_connector._loaded_checkpoint.get("loops")
    if not loops or trainer.limit_train_batches != 1.0:
        return
    counts = loops["fit_loop"]["epoch_loop.batch_progress"]["current"]
    if counts["processed"]:
        mid_epoch = stream.position % stream.plan.samples > 0
        done = len(stream) - mid_epoch * stream.plan.steps_left(stream.position)
        shift = done - counts["processed"]
        counts.update({name: count + shift for name, count in counts.items()})
