"""Blurring and resizing of pictures that are stored flat."""

import math

import numpy as np

from .jit import f32, kernel
from .maths import mix, ramp

_STRIP = 2048  # pixels


@kernel
def copy(source: np.ndarray, target: np.ndarray) -> None:
    """numba's slice assignment is several times slower."""
    for i in range(len(source)):
        target[i] = source[i]


@kernel
def smear(
    source: np.ndarray,
    target: np.ndarray,
    x: np.ndarray,
    width: int,
    right: int,
    down: int,
    weight: float,
) -> None:
    """Mix each pixel with the two that lie (`right`, `down`) to either side, `weight` of each.

    A pixel stands in for a neighbour that lies outside. Steps must be under half the picture.
    """
    if down * width + right < 0:
        right, down = -right, -down
    step, end, share = down * width + right, len(source), f32(weight)
    side, limit = reach_across(right, width)
    for start, stop, back, ahead in _spans(step, end):
        here, out, column = source[start:stop], target[start:stop], x[start:stop]
        before, after = source[start - back : stop - back], source[start + ahead : stop + ahead]
        for i in range(len(here)):
            centre, first, second = here[i], before[i], after[i]
            first = first if side * column[i] > -limit else centre
            second = second if side * column[i] < limit else centre
            out[i] = centre + share * (first + second - centre - centre)


@kernel
def reach_across(right: int, width: int) -> tuple[float, float]:
    """(side, limit): the pixel so far to the right of x is in the same row if side * x < limit."""
    return f32(1 if right >= 0 else -1), f32(0.5 - abs(right) / width)


@kernel
def _spans(step: int, end: int) -> tuple[tuple[int, int, int, int], ...]:
    """Start, stop, and the steps back and ahead: the first pixels have nothing before them, and
    the last have nothing after them."""
    return (0, step, 0, step), (step, end - step, step, step), (end - step, end, step, 0)


@kernel
def blur(
    source: np.ndarray,
    target: np.ndarray,
    scratch: np.ndarray,
    x: np.ndarray,
    width: int,
    sigma: float,
    finest: int,
) -> None:
    """Near-Gaussian blur by binomial taps whose spacing doubles from `finest` pixels.

    `sigma` is in pixels, and `target` may be `source`. Spacing over 1 is quicker, but leaves
    faint copies of finer detail.
    """
    variance, step, passes = sigma * sigma, finest, 0
    strip = np.empty(max(_STRIP // width, 1) * width, np.float32)
    while not passes or variance >= 0.02:
        step = min(step, width // 3, len(x) // width // 3)
        weight = min(0.25, variance / (2 * step * step))
        out = target if passes % 2 else scratch
        _smear_both_ways(source, out, strip, x, width, step, f32(weight))
        variance -= 2 * weight * step * step
        source, step, passes = out, step * 2, passes + 1
    if passes % 2:
        copy(scratch, target)


@kernel
def blur_smooth(
    source: np.ndarray,
    target: np.ndarray,
    scratch: np.ndarray,
    x: np.ndarray,
    width: int,
    sigma: float,
) -> None:
    """`blur` in two passes, for relief, which has little detail that is much finer than `sigma`."""
    blur(source, target, scratch, x, width, sigma, max(1, math.ceil(sigma / 1.58)))


@kernel
def _smear_both_ways(
    source: np.ndarray,
    target: np.ndarray,
    strip: np.ndarray,
    x: np.ndarray,
    width: int,
    step: int,
    weight: float,
) -> None:
    """Down and then across, a `strip` of rows at a time, which stays in the nearest cache."""
    for first, last, back, ahead in _spans(step * width, len(source)):
        for start in range(first, last, len(strip)):
            stop = min(start + len(strip), last)
            here, out = source[start:stop], strip[: stop - start]
            before, after = source[start - back : stop - back], source[start + ahead : stop + ahead]
            for i in range(len(here)):
                out[i] = here[i] + weight * (before[i] + after[i] - here[i] - here[i])
            smear(out, target[start:stop], x, width, step, 0, weight)


@kernel
def resize(
    source: np.ndarray,
    old: tuple[int, int],
    target: np.ndarray,
    new: tuple[int, int],
    scratch: np.ndarray,
    blockiness: float,
) -> None:
    """Resample from the `old` width and height to the `new`. A `blockiness` of 1 is bilinear, and
    more tends to nearest-neighbour. `scratch` holds the old height at the new width."""
    (before, rows), (after, new_rows) = old, new
    lower, shares = _taps(before, after, blockiness)
    for row in range(0, rows, 2):  # two rows share each tap
        other = min(row + 1, rows - 1)
        a, b = source[row * before :], source[other * before :]
        next_a, next_b, out_a, out_b = (
            a[1:],
            b[1:],
            scratch[row * after :],
            scratch[other * after :],
        )
        for i in range(len(lower)):
            tap, share = lower[i], shares[i]
            out_a[i], out_b[i] = mix(a[tap], next_a[tap], share), mix(b[tap], next_b[tap], share)
    lower, shares = _taps(rows, new_rows, blockiness)
    for row in range(new_rows):
        above, below = scratch[lower[row] * after :], scratch[(lower[row] + 1) * after :]
        out, share = target[row * after : (row + 1) * after], shares[row]
        for i in range(after):
            out[i] = mix(above[i], below[i], share)


@kernel
def _taps(old: int, new: int, blockiness: float) -> tuple[np.ndarray, np.ndarray]:
    lower, shares = np.empty(new, np.uint32), np.empty(new, np.float32)
    for i in range(new):
        position = min(max((i + 0.5) * old / new - 0.5, 0.0), old - 1.0)
        lower[i] = min(int(position), old - 2)
        shares[i] = ramp(f32((position - lower[i] - 0.5) * blockiness + 0.5))
    return lower, shares
