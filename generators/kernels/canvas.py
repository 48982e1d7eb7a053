"""The planes that stages draw on."""

from typing import NamedTuple, Self

import numpy as np

from .noise import noise_banks


class Canvas(NamedTuple):
    """Working memory for a few samples. A plane is (samples, pixels) float32, row by row."""

    size: int
    """Pixels in a frame, the unit of length. A letter's picture is one frame each way."""
    width: int
    pixels: int
    """In one picture."""
    x: np.ndarray
    """Each pixel's centre, from -0.5 at the left edge to 0.5 at the right."""
    y: np.ndarray
    """The same from the top to the bottom."""
    banks: np.ndarray
    scratch: np.ndarray
    """Three pictures that any stage may overwrite."""

    half_width: np.ndarray
    """For each sample, half of a stroke's width, in frames."""
    depth: np.ndarray
    """For each sample, the carving's height above the face, in frames. Negative is incised."""
    window: np.ndarray
    """For each sample, the shares of the frame's width and height that are not padding."""
    edges: np.ndarray
    """For each sample, (a, b, c) for each side of the leaf: a x + b y + c is frames inside it."""
    letter: np.ndarray
    """Signed distance to the labelled letter's edge, in half widths. Negative is inside."""
    writing: np.ndarray
    """The same for all the writing."""
    filled: np.ndarray
    """The same for the enclosed spaces of a font's outlines that are cut away with them."""
    owner: np.ndarray
    """The number of the nearest labelled letter, from 1."""
    load: np.ndarray
    """On a page, how full the pen was, from 0 to 1."""
    rubric: np.ndarray
    """On a page, 1 where the ink is red."""
    ruling: np.ndarray
    """On a page, the share of the light that ruled lines take."""
    reverse: np.ndarray
    """On a page, how much ink the other side has."""
    body: np.ndarray
    """On a tablet, frames from its nearest edge. Negative is outside."""
    carving: np.ndarray
    """Profile of the strokes, from 0 on the face to 1 at full depth."""
    tone: np.ndarray
    """How much lighter the carving and the soil in it make the stone."""
    intact: np.ndarray
    """Share of the carving that damage has spared."""
    height: np.ndarray
    """Toward the viewer, in frames."""
    albedo: np.ndarray
    """Grey value under even light."""
    warmth: np.ndarray
    tint: np.ndarray
    grey: np.ndarray
    """What the camera sees, from 0 to 1. Its colour is `warmth` and `tint`."""

    @classmethod
    def allocate(cls, size: int, width: int, height: int, samples: int) -> Self:
        across, down = ((np.arange(n, dtype=np.float32) + 0.5) / n - 0.5 for n in (width, height))
        planes, pixels = len(cls._fields) - cls._fields.index("letter"), width * height
        rows = [1, 1, 3, *[samples] * planes]
        x, y, scratch, *rest = (_staggered(k, count, pixels) for k, count in enumerate(rows))
        x[0], y[0] = np.tile(across, height), np.repeat(down, width)
        half_width, depth = np.zeros((2, samples), np.float32)
        sides = np.array([(1, 0, 0.5), (-1, 0, 0.5), (0, 1, 0.5), (0, -1, 0.5)], np.float32)
        edges = np.tile(sides * [[width], [width], [height], [height]] / size, (samples, 1, 1))
        each = half_width, depth, np.ones((samples, 2), np.float32), edges.astype(np.float32)
        banks = noise_banks(size, width, pixels)
        canvas = cls(size, width, pixels, x[0], y[0], banks, scratch, *each, *rest)
        canvas.owner.fill(1)
        return canvas


def _staggered(place: int, rows: int, columns: int) -> np.ndarray:
    """Planes that start at the same point of a page evict each other from the processor's cache."""
    memory = np.zeros(rows * columns + 1024, np.float32)
    start = (place * 320 - memory.ctypes.data) % 4096 // 4
    return memory[start : start + rows * columns].reshape(rows, columns)
