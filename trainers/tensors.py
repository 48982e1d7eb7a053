"""From Arrow batches to torch's."""

from typing import Any

import pyarrow as pa
import torch

from glyphstream.schemas import to_arrays, to_numpy
from glyphstream.schemas.batch import WORD_BOXES

Batch = dict[str, Any]


def to_tensors(batch: pa.RecordBatch) -> Batch:
    """Copies, because the object store is read-only. Text becomes a list of strings.

    Inscriptions differ in length, so their `labels` and `boxes` are lists of tensors. With boxes,
    they also come as `images` and `targets`, the arguments of torchvision's detection models.
    A page's word `boxes` are such a list too, and its `lines` are lists of dicts.
    """
    inscribed = "labels" in batch.schema.names
    ragged = {"labels", "boxes"} if inscribed or _has_words(batch) else set()
    tensors: Batch = {
        name: list(map(torch.tensor, to_arrays(column))) if name in ragged else _to_tensor(column)
        for name, column in zip(batch.schema.names, batch.columns, strict=True)
    }
    if inscribed and "boxes" in tensors:
        tensors["images"] = list(tensors["image"].permute(0, 3, 1, 2) / 255)
        tensors["targets"] = [_target(tensors, row) for row in range(len(batch))]
    return tensors


def _has_words(batch: pa.RecordBatch) -> bool:
    return "boxes" in batch.schema.names and batch.schema.field("boxes").metadata == WORD_BOXES


def _target(tensors: Batch, row: int) -> dict[str, torch.Tensor]:
    """torchvision keeps class 0 for the background."""
    target = {"boxes": tensors["boxes"][row], "labels": tensors["labels"][row] + 1}
    if "mask" in tensors:
        numbers = torch.arange(1, len(target["labels"]) + 1, dtype=torch.uint8)
        target["masks"] = (tensors["mask"][row] == numbers[:, None, None]).to(torch.uint8)
    return target


def _to_tensor(column: pa.Array) -> Any:
    if pa.types.is_struct(column.type):
        return to_tensors(pa.RecordBatch.from_struct_array(column))
    if pa.types.is_string(column.type) or (
        pa.types.is_list(column.type) and pa.types.is_struct(column.type.value_type)
    ):
        return column.to_pylist()
    return torch.from_numpy(to_numpy(column).copy())
