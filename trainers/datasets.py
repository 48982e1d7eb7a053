"""The stream and the generator as torch's two kinds of dataset."""

import os
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Self

import torch.distributed as distributed
from torch.utils.data import Dataset, IterableDataset, get_worker_info

from glyphstream.generators import Generator
from glyphstream.schemas import InputError, Recipe
from glyphstream.schemas.batch import MAX_SAMPLES
from glyphstream.schemas.errors import require_count

from .rank_streams import RankStreams
from .tensors import Batch, to_tensors


class StreamDataset(IterableDataset[Batch]):
    """This rank's batches, as dicts of tensors. Each pass over it is the next epoch.

    Under torchrun, create it after `init_process_group` and close it on every rank. It needs no
    `DataLoader`; if you use one, give it `batch_size=None` and no workers.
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
        validation: bool = False,
    ) -> None:
        if int(os.environ.get("WORLD_SIZE", 1)) > 1 and not distributed.is_initialized():
            raise InputError(
                "Every rank would read the same samples. Call "
                "`torch.distributed.init_process_group` before creating a StreamDataset."
            )
        self._ranks = RankStreams(workers, address, pool)
        try:
            self._stream = self._ranks.stream(
                recipe, samples=samples, batch_size=batch_size, validation=validation
            )
        except BaseException:
            self._ranks.abort()
            raise

    def __len__(self) -> int:
        return len(self._stream)

    def __iter__(self) -> Iterator[Batch]:
        if get_worker_info():
            raise _no_loader_workers()
        return map(to_tensors, self._stream)

    def __reduce__(self) -> Any:
        raise _no_loader_workers()

    def state_dict(self) -> dict[str, Any]:
        return self._stream.state_dict()

    def load_state_dict(self, state: Mapping[str, Any]) -> None:
        self._stream.load_state_dict(state)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, *exception: object) -> None:
        (self._ranks.abort if kind else self.close)()

    def close(self) -> None:
        self._ranks.close()


class SampleDataset(Dataset[Batch]):
    """Sample `i` on demand, without Ray. Samplers and `DataLoader` workers work as usual."""

    def __init__(self, recipe: Recipe, samples: int) -> None:
        require_count("samples", samples, 1, MAX_SAMPLES)
        self._generator, self._indices = Generator(recipe), range(samples)

    def __len__(self) -> int:
        return len(self._indices)

    def __getitem__(self, index: int) -> Batch:
        return self.__getitems__([index])[0]

    def __getitems__(self, indices: Sequence[int]) -> list[Batch]:
        """A `DataLoader` calls this, so that a whole batch is rendered at once."""
        batch = to_tensors(self._generator.render([self._indices[index] for index in indices]))
        return [_row(batch, row) for row in range(len(indices))]


def _row(batch: Batch, row: int) -> Batch:
    return {
        name: _row(each, row) if isinstance(each, dict) else each[row]
        for name, each in batch.items()
    }


def _no_loader_workers() -> InputError:
    return InputError(
        "A StreamDataset cannot be copied into DataLoader workers: each would repeat the epoch. "
        "Set num_workers=0, and give the dataset more `workers` instead."
    )
