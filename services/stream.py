"""One rank's batches, in order, epoch after epoch."""

import shlex
from collections.abc import Iterator, Mapping
from tempfile import NamedTemporaryFile
from time import perf_counter
from typing import TYPE_CHECKING, Any, Self

import pyarrow as pa

from glyphstream.generators.inputs import pin
from glyphstream.generators.notebooks import show_batches
from glyphstream.schemas import InputError, Recipe
from glyphstream.schemas.batch import MAX_BATCH_BYTES
from glyphstream.schemas.errors import SampleError, require_count

from .plan import Plan
from .queue import DEFAULT_BYTES, MAX_WORKERS, PARCEL_BYTES, BatchQueue
from .rendering import Finish, Rendering

if TYPE_CHECKING:
    from .pool import Pool

STATE_FORMAT = 1


class Stream:
    """Iterate for one epoch of `pyarrow.RecordBatch`es, and again for the next.

    Each epoch shuffles the indices 0 to `samples` - 1 anew, and shares them among `world_size`
    ranks in equally many steps. A recipe with a curriculum keeps index order. A loop that is left
    early goes on where it stopped. Batches are read-only views of shared memory: copy what you
    change, or keep for long.

    `pool` names a served pool to attach to. Otherwise `workers` renderers start on the Ray at
    `address`, or on an embedded one; 0 renders in this process. With neither, the stream uses the
    default pool at `address`, or as many renderers there as it needs, or else one here.

    At most `queue_bytes` are asked for ahead, in requests of up to `parcel_bytes`. A `validation`
    stream reads other indices, in order.
    `finish` is applied to the samples on the renderers, and must keep one row for each.
    """

    def __init__(
        self,
        recipe: Recipe,
        *,
        samples: int,
        batch_size: int = 64,
        workers: int | None = None,
        rank: int = 0,
        world_size: int = 1,
        address: str | None = None,
        pool: "Pool | str | None" = None,
        queue_bytes: int = DEFAULT_BYTES,
        parcel_bytes: int = PARCEL_BYTES,
        shuffle: bool = True,
        validation: bool = False,
        finish: Finish | None = None,
    ) -> None:
        check_renderers(workers, pool)
        require_count("queue_bytes", queue_bytes, 1, 2**50)
        require_count("parcel_bytes", parcel_bytes, 1, 2**50)
        require_count("batch_size", batch_size, 1, MAX_BATCH_BYTES // recipe.sample_bytes)
        self.recipe = recipe = pin(recipe)
        self.plan = Plan(
            samples=samples,
            batch_size=batch_size,
            rank=rank,
            world_size=world_size,
            seed=recipe.seed,
            shuffle=shuffle and not recipe.curriculum.samples,
            validation=validation,
        )
        self.position = 0
        """Samples handed out so far, by all ranks over all epochs."""
        self.waited = 0.0
        """Seconds that the reader has spent waiting for batches."""
        self._work = Rendering.of(recipe, finish)
        self._workers, self._address, self._pool = workers, address, pool
        self._queue_bytes = queue_bytes, parcel_bytes
        self._queue: BatchQueue | None = None
        self._own_pool: Pool | None = None
        show_batches()

    @property
    def most_queued(self) -> int:
        """The most batches that are rendered ahead of the reader, at the pool's present size."""
        return self._queue.most_queued if self._queue else 0

    def __len__(self) -> int:
        """Batches in a whole epoch."""
        return self.plan.steps

    def __iter__(self) -> Iterator[pa.RecordBatch]:
        end = self.plan.epoch_end(self.position)
        while self.position < end:
            self._open()
            started = perf_counter()
            try:
                if self._queue:
                    batch = self._queue.take(self.position)
                else:
                    batch = self._work(self.plan.indices([self.position])[0])
            except SampleError as error:
                raise _with_command(error, self.recipe) from None
            self.waited += perf_counter() - started
            self.position = self.plan.step_end(self.position)
            yield batch

    def state_dict(self) -> dict[str, Any]:
        """Plain data that any rank of any later stream can go on from."""
        return {
            "format": STATE_FORMAT,
            "position": self.position,
            "samples": self.plan.samples,
            "shuffle": self.plan.shuffle,
            "recipe": self.recipe.model_dump(mode="json"),
        }

    def load_state_dict(self, state: Mapping[str, Any]) -> None:
        if state.get("format") != STATE_FORMAT:
            raise InputError("That state isn't from `state_dict()` of this or an earlier release.")
        changed = self.recipe.differences(Recipe.model_validate(state["recipe"]))
        changed += [
            name for name in ("samples", "shuffle") if state[name] != getattr(self.plan, name)
        ]
        if changed:
            raise InputError(
                f"That state is from a stream that differs in {', '.join(changed)}. "
                "Use the same settings to go on, or start afresh."
            )
        if (
            left := self.plan.epoch_end(state["position"]) - state["position"]
        ) < self.plan.world_size:
            raise InputError(
                f"The epoch has {left} samples left, too few for {self.plan.world_size} ranks. "
                f"Finish it on {left} or fewer."
            )
        self.position = state["position"]

    def __enter__(self) -> Self:
        self._open()
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        """Free the queue, and end the renderers and the Ray that this stream started."""
        if self._queue:
            self._queue.clear()
        if self._own_pool:
            self._own_pool.close()
        self._queue = self._own_pool = None

    def _open(self) -> None:
        if self._queue or self._workers == 0:
            return
        from .pool import Pool  # Ray is slow to import, and workers=0 has no use for it

        pool = self._pool
        if not isinstance(pool, Pool):
            pool = self._own_pool = Pool.open(self._workers, self._address, pool)
        sample_bytes = self.recipe.sample_bytes
        self._queue = BatchQueue(
            pool.dispatcher, self.plan, self._work.shared(), sample_bytes, *self._queue_bytes
        )


def check_renderers(workers: int | None, pool: object) -> None:
    if workers is not None:
        require_count("workers", workers, 0, MAX_WORKERS)
        if pool:
            raise InputError("A pool sizes itself. Give either workers or a pool, not both.")


def _with_command(error: SampleError, recipe: Recipe) -> SampleError:
    index, cause = error.args
    try:
        with NamedTemporaryFile("wb", prefix="recipe-", suffix=".yaml", delete=False) as file:
            file.write(recipe.to_yaml().encode())
    except OSError:  # which must not hide the cause
        return error
    command = f"glyphstream preview {shlex.quote(file.name)} --index {index} --count 1"
    return SampleError(index, f"{cause}\nTo see it again, run: {command}")
