"""A recipe's samples as a Ray Data dataset."""

import pyarrow as pa
import ray

from glyphstream.schemas import InputError, Recipe, to_numpy
from glyphstream.schemas.batch import MAX_SAMPLES
from glyphstream.schemas.errors import require_count

from .rendering import Rendering

_BLOCK_BYTES = 32 * 2**20


def to_ray_dataset(recipe: Recipe, samples: int) -> "ray.data.Dataset":
    """The samples 0 to `samples` - 1, rendered by Ray Data's own tasks as they are read.

    Ray Data decides the order, and cannot resume. Use a `Stream` where either matters.
    """
    require_count("samples", samples, 1, MAX_SAMPLES)
    if not ray.is_initialized():
        raise InputError(
            "Ray Data needs a running Ray. Call `ray.init`, or work inside "
            "`with glyphstream.services.cluster.connect():` for one that stays on loopback."
        )
    work, rows = Rendering.of(recipe), max(1, _BLOCK_BYTES // recipe.sample_bytes)

    def render(block: pa.Table) -> pa.Table:
        return pa.Table.from_batches([work(to_numpy(block["id"].combine_chunks()))])

    indices = ray.data.range(samples, override_num_blocks=min(-(-samples // rows), 10_000))
    return indices.map_batches(render, batch_size=rows, batch_format="pyarrow")
