"""From Arrow batches to torch's."""

from typing import Any

import pyarrow as pa
import torch

from glyphstream.schemas import to_numpy

Batch = dict[str, Any]


def to_tensors(batch: pa.RecordBatch) -> Batch:
    """Copies, because the object store is read-only. Text becomes a list of strings."""
    return {name: _to_tensor(batch[name]) for name in batch.schema.names}


def _to_tensor(column: pa.Array) -> Any:
    if pa.types.is_struct(column.type):
        return to_tensors(pa.RecordBatch.from_struct_array(column))
    if pa.types.is_string(column.type):
        return column.to_pylist()
    return torch.from_numpy(to_numpy(column).copy())
