"""The Arrow batch that carries samples from renderers to trainers.

| Column | Type | Holds |
| --- | --- | --- |
| `index` | int64 | The sample's index |
| `image` | uint8 tensor, height × width × channels | The picture |
| `label` | int64 | The class's place in the recipe's list of characters |
| `text` | string | The class's character |
| `mask` | uint8 tensor, height × width | 1 on the labelled letter, and 0 elsewhere |
| `clean` | as `image` | The same without damage, uneven light, blur or noise |
| `boxes` | list of 4 × float32 | Left, top, right and bottom edges of the mask, in pixels |
| `parameters` | struct | Each value that was drawn, by its path in the recipe |

An inscription's letters are numbered from 1 in reading order. Its `mask` holds those numbers, its
`boxes` and its further column `labels` have an item for each, and `text` is the whole text.

On a page or a line, `text` is in logical order with a newline between lines, `mask` is 1 on every
pixel that the pen touched, and `boxes` has one for each word of `text.split()`. `lines` is a list
of `text`, `block` (a column or a note, from 0), `baseline` and `polygon`, both as lists of (x, y).
A line also has `width`, beyond which its picture is bare. Patches and scans have no text.
"""

from collections.abc import Iterable

import numpy as np
import pyarrow as pa

from .errors import InputError

OUTPUTS = ("mask", "clean", "boxes", "lines", "parameters")
"""The columns that are rendered only when the recipe's `outputs` lists them."""

WORD_BOXES = {b"of": b"words"}
"""The metadata of a `boxes` column whose samples have any number of them."""

MAX_BATCH_BYTES = 2**31
MAX_SAMPLES = 10**18
VALIDATION_START = 2**62
"""Validation indices count up from here, which no training set reaches."""
TEST_START = VALIDATION_START + 2**61
"""From here on, scans come from the pages that are kept for the test."""


def number_column(numbers: np.ndarray) -> pa.Array:
    """Wrap a contiguous array's values. `pa.array` would import pandas, which takes a second."""
    kind = pa.from_numpy_dtype(numbers.dtype)
    return pa.Array.from_buffers(kind, numbers.size, [None, pa.py_buffer(numbers)])


def text_column(texts: list[bytes]) -> pa.Array:
    offsets = np.cumsum([0, *map(len, texts)], dtype=np.int32)
    return pa.StringArray.from_buffers(len(texts), *map(pa.py_buffer, [offsets, b"".join(texts)]))


def tensor_column(pixels: np.ndarray) -> pa.Array:
    """Wrap an array whose first axis is the sample, without a copy."""
    shape = pixels.shape[1:]
    storage = pa.FixedSizeListArray.from_arrays(number_column(pixels), int(np.prod(shape)))
    return pa.ExtensionArray.from_storage(pa.fixed_shape_tensor(pa.uint8(), shape), storage)


def list_column(values: np.ndarray | pa.Array, counts: Iterable[int]) -> pa.Array:
    """Wrap numbers, or rows such as boxes, as one list for each sample, of `counts` items."""
    items = values if isinstance(values, pa.Array) else number_column(values)
    if isinstance(values, np.ndarray) and values.ndim == 2:
        items = pa.FixedSizeListArray.from_arrays(items, values.shape[1])
    return pa.ListArray.from_arrays(number_column(np.cumsum([0, *counts], dtype=np.int32)), items)


def to_numpy(column: pa.Array) -> np.ndarray:
    """A read-only view of a column of numbers, tensors or equally long lists, with the sample as
    first axis."""
    if isinstance(column, pa.FixedShapeTensorArray):
        return to_numpy(column.storage.flatten()).reshape(len(column), *column.type.shape)
    if isinstance(column, pa.FixedSizeListArray):
        return to_numpy(column.flatten()).reshape(len(column), column.type.list_size)
    if isinstance(column, pa.ListArray):
        counts, items = np.diff(to_numpy(column.offsets)), to_numpy(column.flatten())
        if len(set(counts)) > 1:
            raise InputError("The samples have different numbers of letters. Use `to_arrays`.")
        return items.reshape(len(column), max(counts, default=1), *items.shape[1:])
    return np.from_dlpack(column)  # `column.to_numpy` would import pandas


def to_arrays(column: pa.ListArray) -> list[np.ndarray]:
    """A read-only view of each sample's `boxes` or `labels`."""
    return [to_numpy(row.values) for row in column]
