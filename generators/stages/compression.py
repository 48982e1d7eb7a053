"""JPEG's loss without its file: 8 × 8 cosine blocks whose coefficients are rounded."""

import numpy as np

from ..kernels.canvas import Canvas
from ..kernels.filters import copy
from ..kernels.jit import f32, kernel

_ORDER = np.arange(8)
_FORWARD = np.cos(np.outer(_ORDER, _ORDER + 0.5) * np.pi / 8).astype(np.float32) / 2
_FORWARD[0] /= np.sqrt(2)
_INVERSE = _FORWARD.T.copy()
# A smooth stand-in for the usual table at quality 50: finer waves are rounded more coarsely.
_STEPS = (np.minimum(11 + 1.7 * np.add.outer(_ORDER**2, _ORDER**2), 105) / 255).astype(np.float32)


@kernel
def compress(canvas: Canvas, compressions: np.ndarray) -> None:
    width, height = canvas.width, canvas.pixels // canvas.width
    first, second = canvas.scratch[0], canvas.scratch[1]
    for n, compression in enumerate(compressions):
        if not compression.on:
            continue
        quality = compression.quality
        _transform_columns(canvas.grey[n], first, width, _FORWARD)
        _transpose(first, second, width)
        _transform_columns(second, first, height, _FORWARD)
        _round(first, height, 50 / quality if quality < 50 else max(2 - quality / 50, 0.02), second)
        _transform_columns(first, second, height, _INVERSE)
        _transpose(second, first, height)
        _transform_columns(first, canvas.grey[n], width, _INVERSE)


@kernel
def _transform_columns(
    source: np.ndarray, target: np.ndarray, width: int, basis: np.ndarray
) -> None:
    """Multiply each strip of eight rows by `basis`. Rows left over at the bottom are copied."""
    whole = len(source) // width // 8 * 8
    for top in range(0, whole, 8):
        rows = source[top * width : (top + 8) * width].reshape(8, width)
        for k in range(8):
            out = target[(top + k) * width : (top + k + 1) * width]
            b0, b1, b2, b3, b4, b5, b6, b7 = basis[k]
            for i in range(width):
                upper = b0 * rows[0, i] + b1 * rows[1, i] + b2 * rows[2, i] + b3 * rows[3, i]
                lower = b4 * rows[4, i] + b5 * rows[5, i] + b6 * rows[6, i] + b7 * rows[7, i]
                out[i] = upper + lower
    copy(source[whole * width :], target[whole * width :])


@kernel
def _transpose(source: np.ndarray, target: np.ndarray, width: int) -> None:
    before, after = source.reshape(-1, width), target.reshape(width, -1)
    for row in range(width):
        for i in range(len(before)):
            after[row, i] = before[i, row]


@kernel
def _round(coefficients: np.ndarray, width: int, coarseness: float, scratch: np.ndarray) -> None:
    whole = width // 8 * 8
    for k in range(8):
        for i in range(whole):
            scratch[i] = _STEPS[k, i % 8] * f32(coarseness)
        for row in range(k, len(coefficients) // width // 8 * 8, 8):
            line = coefficients[row * width : row * width + whole]
            for i in range(whole):
                line[i] = np.rint(line[i] / scratch[i]) * scratch[i]
