"""Word boxes and line polygons, measured from the pixels that were inked."""

import numpy as np

from .jit import kernel

SLICES = 24
"""A polygon follows the top and bottom of its line's ink in this many steps."""


@kernel
def measure_ink(
    letter: np.ndarray, owner: np.ndarray, runs: np.ndarray, baselines: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray]:
    """For each word that left ink, in logical order: its number, its line and its box. Then a
    polygon for each line. `letter` and `owner` are (height, width)."""
    words = 0
    for run in runs:
        words = max(words, run.word + 1)
    boxes, lines = np.zeros((words, 4), np.float32), np.full(words, -1)
    # Each line's own axes, in which its baseline runs from 0 to SLICES.
    starts = baselines[:, 0, 0] + 1j * baselines[:, 0, 1]
    steps = (baselines[:, -1, 0] + 1j * baselines[:, -1, 1] - starts) / SLICES
    inverse, ends = 1 / steps, np.zeros((len(starts), 2))
    tops, bottoms = np.full((len(starts), SLICES), 1e9), np.full((len(starts), SLICES), -1e9)
    height, width = letter.shape
    for row in range(height):
        for column in range(width):
            if letter[row, column] >= 0:
                continue
            run = runs[int(owner[row, column])]
            word, line = run.word, run.line
            if lines[word] < 0:
                boxes[word, 0], boxes[word, 1], lines[word] = column, row, line
            boxes[word, 0], boxes[word, 3] = min(boxes[word, 0], column), row + 1
            boxes[word, 2] = max(boxes[word, 2], column + 1)
            at = (complex(column + 0.5, row + 0.5) - starts[line]) * inverse[line]
            k = min(max(int(at.real), 0), SLICES - 1)
            tops[line, k], bottoms[line, k] = (
                min(tops[line, k], at.imag),
                max(bottoms[line, k], at.imag),
            )
            ends[line, 0], ends[line, 1] = (
                min(ends[line, 0], at.real),
                max(ends[line, 1], at.real - SLICES),
            )

    polygons = np.empty((len(starts), 2 * SLICES + 2, 2), np.float32)
    for line in range(len(starts)):
        slack = 1.5 * abs(inverse[line])  # a pixel's corner, and the rounding of exports
        for k in range(SLICES + 1):
            before, after = max(k - 1, 0), min(k, SLICES - 1)
            x, y = baselines[line, k * (baselines.shape[1] - 1) // SLICES]
            level = ((complex(x, y) - starts[line]) * inverse[line]).imag
            top = min(tops[line, before], tops[line, after], level - slack) - slack
            bottom = max(bottoms[line, before], bottoms[line, after], level) + slack
            along = k + (ends[line, 0] - slack) * (k == 0) + (ends[line, 1] + slack) * (k == SLICES)
            for place, across in ((k, top), (2 * SLICES + 1 - k, bottom)):
                point = starts[line] + steps[line] * complex(along, across)
                polygons[line, place, 0] = min(max(point.real, 0), width)
                polygons[line, place, 1] = min(max(point.imag, 0), height)
    inked = np.flatnonzero(lines >= 0)
    return inked, lines[inked], boxes[inked], polygons
