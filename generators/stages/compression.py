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
    size, first, second = canvas.size, canvas.scratch[0], canvas.scratch[1]
    for n, compression in enumerate(compressions):
        if not compression.on:
            continue
        quality = compression.quality
        _transform_columns(canvas.grey[n], first, size, _FORWARD)
        _transpose(first, second, size)
        _transform_columns(second, first, size, _FORWARD)
        _round(first, size, 50 / quality if quality < 50 else max(2 - quality / 50, 0.02), second)
        _transform_columns(first, second, size, _INVERSE)
        _transpose(second, first, size)
        _transform_columns(first, canvas.grey[n], size, _INVERSE)


@kernel
def _transform_columns(
    source: np.ndarray, target: np.ndarray, size: int, basis: np.ndarray
) -> None:
    """Multiply each strip of eight rows by `basis`. Rows left over at the bottom are copied."""
    whole = size // 8 * 8
    for top in range(0, whole, 8):
        rows = source[top * size : (top + 8) * size].reshape(8, size)
        for k in range(8):
            out = target[(top + k) * size : (top + k + 1) * size]
            b0, b1, b2, b3, b4, b5, b6, b7 = basis[k]
            for i in range(size):
                upper = b0 * rows[0, i] + b1 * rows[1, i] + b2 * rows[2, i] + b3 * rows[3, i]
                lower = b4 * rows[4, i] + b5 * rows[5, i] + b6 * rows[6, i] + b7 * rows[7, i]
                out[i] = upper + lower
    copy(source[whole * size :], target[whole * size :])


@kernel
def _transpose(source: np.ndarray, target: np.ndarray, size: int) -> None:
    before, after = source.reshape(size, size), target.reshape(size, size)
    for row in range(size):
        for i in range(size):
            after[row, i] = before[i, row]


@kernel
def _round(coefficients: np.ndarray, size: int, coarseness: float, scratch: np.ndarray) -> None:
    whole = size // 8 * 8
    for k in range(8):
        for i in range(whole):
            scratch[i] = _STEPS[k, i % 8] * f32(coarseness)
        for row in range(k, whole, 8):
            line = coefficients[row * size : row * size + whole]
            for i in range(whole):
                line[i] = np.rint(line[i] / scratch[i]) * scratch[i]
