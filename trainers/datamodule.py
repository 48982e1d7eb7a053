"""Streams for a Lightning `Trainer`, on one device or many."""

import socket
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import pyarrow as pa
import pytorch_lightning as pl
import torch
import torch.distributed as distributed

from glyphstream.schemas import Recipe, to_numpy
from glyphstream.schemas.errors import require_count
from glyphstream.services import Stream
from glyphstream.services.pool import Pool
from glyphstream.services.stream import MAX_WORKERS

Batch = dict[str, Any]

_MOST_VALIDATION_PER_CLASS = 100


class StreamDataModule(pl.LightningDataModule):
    """Yields dicts of tensors, keyed by column and shaped like it: `image` is uint8 (N, H, W, C).

    `batch_size` is for each rank. The ranks on a machine share `workers` renderers, on the Ray at
    `address` or on an embedded one; 0 renders in each rank's own process. Validation reads
    `validation_samples` other indices: by default a tenth as many, from 1 to 100 for each class.
    """

    def __init__(
        self,
        recipe: Recipe,
        *,
        samples: int,
        batch_size: int = 64,
        workers: int = 1,
        validation_samples: int | None = None,
        address: str | None = None,
    ) -> None:
        super().__init__()
        require_count("workers", workers, 0, MAX_WORKERS)
        self.recipe, self.samples, self.batch_size = recipe, samples, batch_size
        self.workers, self.address = workers, address
        self.validation_samples = validation_samples
        self._pool: Pool | None = None
        self._leads = False
        self._streams: dict[bool, Stream] = {}
        self._state: dict[str, Any] | None = None
        self._in_hand = (-1, 0)  # the step that the last batch was for, and the position before it

    @property
    def waited(self) -> float:
        """Seconds that this rank's training has waited for batches."""
        return self._stream(validation=False).waited

    def setup(self, stage: str | None = None) -> None:
        """The first rank on each machine starts the renderers, and the others join it."""
        if not self.workers or self._pool:
            return
        hosts = _gather(socket.gethostname())
        leader = hosts.index(socket.gethostname())
        self._leads = leader == _rank_and_world()[0]
        if self._leads:
            self._pool = Pool.start(self.workers, self.address)
        ticket = _gather(self._pool and self._pool.ticket)[leader]
        self._pool = self._pool or Pool.join(ticket)

    def train_dataloader(self) -> "_Loader":
        return _Loader(len(self._stream(validation=False)), self._training_batches)

    def val_dataloader(self) -> "_Loader | list[Any]":
        if self.validation_samples == 0:
            return []
        return _Loader(len(self._stream(validation=True)), self._validation_batches)

    def state_dict(self) -> dict[str, Any]:
        """The position after the last batch that was trained on."""
        if False not in self._streams:
            return self._state or {}
        state, (step, before) = self._streams[False].state_dict(), self._in_hand
        return state | {"position": before} if step == self._steps_done() else state

    def load_state_dict(self, state_dict: dict[str, Any]) -> None:
        self._state, self._in_hand = state_dict, (-1, 0)
        self._streams.pop(False, None)

    def teardown(self, stage: str | None = None) -> None:
        """The rank that owns the renderers, and perhaps Ray, leaves last."""
        if not self._leads:
            self._close()
        _gather(None)
        self._close()

    def on_exception(self, exception: BaseException) -> None:
        self._close()

    def _close(self) -> None:
        self._state = self.state_dict() or None
        for stream in self._streams.values():
            stream.close()
        self._streams.clear()
        if self._pool:
            self._pool.close()
            self._pool = None

    def _stream(self, *, validation: bool) -> Stream:
        if validation not in self._streams:
            self.setup()
            rank, world_size = _rank_and_world()
            samples = self.samples
            if validation:
                default = default_validation_samples(self.recipe, self.samples)
                samples = self.validation_samples or max(default, world_size)
            stream = Stream(
                self.recipe,
                samples=samples,
                batch_size=self.batch_size,
                workers=self.workers,
                rank=rank,
                world_size=world_size,
                validation=validation,
                pool=self._pool,
            )
            if self._state and not validation:
                stream.load_state_dict(self._state)
            self._streams[validation] = stream
        return self._streams[validation]

    def _training_batches(self) -> Iterator[Batch]:
        stream = self._stream(validation=False)
        before = stream.position
        for batch in stream:
            self._in_hand, before = (self._steps_done(), before), stream.position
            yield to_tensors(batch)

    def _validation_batches(self) -> Iterator[Batch]:
        stream = self._stream(validation=True)
        stream.position += -stream.position % stream.plan.samples  # a sanity check stops partway
        return map(to_tensors, stream)

    def _steps_done(self) -> Any:
        """Without a trainer, a batch counts as trained on once it is handed out."""
        trainer: Any = self.trainer
        return trainer.fit_loop.epoch_loop.batch_progress.total.processed if trainer else object()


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


def default_validation_samples(recipe: Recipe, samples: int) -> int:
    classes = len(recipe.script.letters())
    return classes * min(max(samples // 10 // classes, 1), _MOST_VALIDATION_PER_CLASS)


def to_tensors(batch: pa.RecordBatch) -> Batch:
    """Copies, because the object store is read-only. Text becomes a list of strings."""
    return {name: _to_tensor(batch[name]) for name in batch.schema.names}


def _to_tensor(column: pa.Array) -> Any:
    if pa.types.is_struct(column.type):
        return to_tensors(pa.RecordBatch.from_struct_array(column))
    if pa.types.is_string(column.type):
        return column.to_pylist()
    return torch.from_numpy(to_numpy(column).copy())


def _rank_and_world() -> tuple[int, int]:
    if not distributed.is_initialized():
        return 0, 1
    return distributed.get_rank(), distributed.get_world_size()


def _gather(value: Any) -> list[Any]:
    values = [value] * _rank_and_world()[1]
    if len(values) > 1:
        distributed.all_gather_object(values, value)
    return values
