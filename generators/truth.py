"""The labelled letter's mask and box."""

import numpy as np

from .kernels.canvas import Canvas
from .kernels.jit import kernel


@kernel
def write_masks(canvas: Canvas, masks: np.ndarray) -> None:
    for n in range(len(masks)):
        letter, mask = canvas.letter[n], masks[n].ravel()
        for i in range(len(letter)):
            mask[i] = letter[i] < 0


@kernel
def boxes_of(masks: np.ndarray) -> np.ndarray:
    """Return the left, top, right and bottom edges of each mask, none of which may be empty."""
    count, height, width = masks.shape
    boxes = np.empty((count, 4), np.float32)
    rows, columns = np.empty(height, np.uint8), np.empty(width, np.uint8)
    for n in range(count):
        columns.fill(0)
        for row in range(height):
            seen = np.uint8(0)
            for i in range(width):
                columns[i] |= masks[n, row, i]
                seen |= masks[n, row, i]
            rows[row] = seen
        boxes[n, 0], boxes[n, 2] = _span(columns)
        boxes[n, 1], boxes[n, 3] = _span(rows)
    return boxes


@kernel
def _span(flags: np.ndarray) -> tuple[int, int]:
    start, stop = 0, len(flags)
    while start < stop and not flags[start]:
        start += 1
    while start < stop and not flags[stop - 1]:
        stop -= 1
    return start, stop
