"""The labelled letters' masks and boxes. A mask holds each letter's number, from 1."""

import numpy as np

from .kernels.canvas import Canvas
from .kernels.jit import kernel


@kernel
def write_masks(canvas: Canvas, masks: np.ndarray) -> None:
    for n in range(len(masks)):
        letter, owner, mask = canvas.letter[n], canvas.owner[n], masks[n].ravel()
        for i in range(len(letter)):
            mask[i] = np.int32(owner[i]) * np.int32(letter[i] < 0)


def boxes_of(masks: np.ndarray, letters: int) -> np.ndarray:
    """Return (samples, letters, 4): left, top, right and bottom. A letter that isn't there has a
    box with no width."""
    return _one_box_each(masks)[:, None] if letters == 1 else _numbered_boxes(masks, letters)


@kernel
def _numbered_boxes(masks: np.ndarray, letters: int) -> np.ndarray:
    boxes = np.zeros((len(masks), letters, 4), np.float32)
    for n in range(len(masks)):
        for row in range(masks.shape[1]):
            for column, number in enumerate(masks[n, row]):
                if number:
                    box = boxes[n, number - 1]
                    if not box[2]:
                        box[0], box[1] = column, row
                    box[0], box[2], box[3] = min(box[0], column), max(box[2], column + 1), row + 1
    return boxes


@kernel
def _one_box_each(masks: np.ndarray) -> np.ndarray:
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
