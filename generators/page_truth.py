"""The truth of pages and lines, as columns."""

import numpy as np
import pyarrow as pa

from glyphstream.schemas import Recipe
from glyphstream.schemas.batch import list_column, number_column, text_column

from .stages.pages import Written


def page_columns(recipe: Recipe, pages: list[Written]) -> dict[str, pa.Array]:
    columns = {"text": text_column([b"\n".join(page.lines) for page in pages])}
    if recipe.kind == "line":
        # As much bare leaf is kept after the writing as there is before it.
        ends = [
            page.boxes[:, 0].min(initial=1e9) + page.boxes[:, 2].max(initial=0) for page in pages
        ]
        columns["width"] = number_column(np.minimum(ends, recipe.image.shape[1]).astype(np.int64))
    if "boxes" in recipe.outputs:
        boxes = _joined([page.boxes for page in pages], 4)
        columns["boxes"] = list_column(boxes, [len(page.boxes) for page in pages])
    if "lines" in recipe.outputs:
        blocks = np.array([block for page in pages for block in page.blocks], np.int64)
        fields = {
            "text": text_column([line for page in pages for line in page.lines]),
            "block": number_column(blocks),
            "baseline": _points([line for page in pages for line in page.baselines]),
            "polygon": _points([line for page in pages for line in page.polygons]),
        }
        lines = pa.StructArray.from_arrays(list(fields.values()), list(fields))
        columns["lines"] = list_column(lines, [len(page.lines) for page in pages])
    return columns


def _points(lines: list[np.ndarray]) -> pa.Array:
    return list_column(_joined(lines, 2), map(len, lines))


def _joined(parts: list[np.ndarray], columns: int) -> np.ndarray:
    return np.concatenate([np.empty((0, columns)), *parts], dtype=np.float32)
