"""Which point of the stone each pixel shows.

The stone is measured in line heights. Perspective, lens and crop only move coordinates, so the
distance fields, and the masks made from them, are exact.
"""

import math
from typing import Any, NamedTuple

import numpy as np

from .chance import derive, signed, uniform
from .jit import f32, kernel

_MOST_SHIFT = 0.125  # any further off centre, and a neighbour could pass for the labelled letter


class Frame(NamedTuple):
    """The stone's point at the picture's centre, and from there to its edges, before the warp."""

    x: float
    y: float
    scale_x: float
    scale_y: float
    tilt_x: float
    tilt_y: float
    lens: float


@kernel
def aim(
    bounds: tuple[float, float, float, float],
    layout: Any,
    view: Any,
    padding: float,
    window: np.ndarray,
    grid: np.ndarray,
    x: np.ndarray,
    y: np.ndarray,
) -> tuple[float, float]:
    """Set `x` and `y` to the stone's point under each grid point, with all of `bounds` in frame,
    and `window` to the shares of the frame that the crop takes.

    Returns the frame's width and height on the stone.
    """
    origin_x, origin_y, scale_x, scale_y, tilt_x, tilt_y, lens = frame_of(
        bounds, layout, view, padding, window
    )
    across, down, out_x, out_y = grid[0].ravel(), grid[1].ravel(), x.ravel(), y.ravel()
    for i in range(len(across)):
        warp = warp_at(across[i], down[i], tilt_x, tilt_y, lens)
        out_x[i] = origin_x + scale_x * across[i] * warp
        out_y[i] = origin_y + scale_y * down[i] * warp
    return 2 * scale_x, 2 * scale_y


@kernel
def tilt_of(view: Any) -> tuple[float, float]:
    angle = uniform(view.key, 0) * 2 * math.pi
    return f32(view.perspective * math.cos(angle)), f32(view.perspective * math.sin(angle))


@kernel
def frame_of(
    bounds: tuple[float, float, float, float],
    layout: Any,
    view: Any,
    padding: float,
    window: np.ndarray,
) -> Frame:
    (tilt_x, tilt_y), lens = tilt_of(view), view.lens

    # The largest upright rectangle that the warped frame is sure to hold.
    west = north = -1e9
    east = south = 1e9
    for step in range(9):
        along = f32(step / 4 - 1)
        west = max(west, -warp_at(f32(-1), along, tilt_x, tilt_y, lens))
        east = min(east, warp_at(f32(1), along, tilt_x, tilt_y, lens))
        north = max(north, -warp_at(along, f32(-1), tilt_x, tilt_y, lens))
        south = min(south, warp_at(along, f32(1), tilt_x, tilt_y, lens))

    left, top, right, bottom = bounds
    border, key = layout.border, derive(layout.key, 14)
    left, right = left - border * uniform(key, 0), right + border * uniform(key, 1)
    top, bottom = top - border * uniform(key, 2), bottom + border * uniform(key, 3)
    longest = max(right - left, bottom - top, 0.01)
    start_x, width = _crop(left, right, longest, layout, 10)
    start_y, height = _crop(top, bottom, longest, layout, 12)
    window[0], window[1] = min(width / height, 1) ** padding, min(height / width, 1) ** padding
    start_x, width = start_x - width * (1 / window[0] - 1) / 2, width / window[0]
    start_y, height = start_y - height * (1 / window[1] - 1) / 2, height / window[1]
    scale_x, scale_y = f32(width / (east - west)), f32(height / (south - north))
    origin_x, origin_y = f32(start_x - west * scale_x), f32(start_y - north * scale_y)
    return Frame(origin_x, origin_y, scale_x, scale_y, tilt_x, tilt_y, lens)


@kernel
def to_pixel(frame: Frame, point: complex, width: int, height: int) -> complex:
    """Where a point of the stone shows: `aim` the other way round."""
    x, y = (point.real - frame.x) / frame.scale_x, (point.imag - frame.y) / frame.scale_y
    near = 1 / max(1 - frame.tilt_x * x - frame.tilt_y * y, 0.3)
    x, y, bulge = x * near, y * near, 1.0
    for _ in range(3):
        bulge = 1 + frame.lens * min((x * x + y * y) / bulge**2, 2.5)
    return complex((x / bulge + 1) * width / 2, (y / bulge + 1) * height / 2)


@kernel
def warp_at(x: float, y: float, tilt_x: float, tilt_y: float, lens: float) -> float:
    """The factor by which the lens and perspective push a point of the frame outward."""
    bulge = f32(1) + lens * (x * x + y * y)
    return bulge / (f32(1) + (tilt_x * x + tilt_y * y) * bulge)


@kernel
def _crop(
    low: float, high: float, longest: float, layout: Any, counter: int
) -> tuple[float, float]:
    """Where the crop starts along one axis, and its length."""
    tight = max(high - low, longest / layout.max_stretch)
    length = longest + (tight - longest) * layout.stretch
    length *= 1 + 2 * layout.margin * (1 + 0.3 * signed(layout.key, counter))
    slack = length - (high - low)
    shift = layout.offset * signed(layout.key, counter + 1) * min(slack / 2, _MOST_SHIFT * length)
    return low - slack / 2 + shift, length
