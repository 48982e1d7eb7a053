"""The impressions of a stylus.

Its corner leaves three flat faces, which meet at the deepest point and rise to a triangle's sides.
A point's gauge is 0 there and 1 on that triangle. Points of the plane are complex numbers.
"""

import cmath
import math
from typing import Any, NamedTuple, Self

import numpy as np

from .chance import derive, signed
from .distance import R0, ROLE, SPINE, TILE, X0, X1, Y0, Y1
from .jit import f32, kernel
from .maths import larger, ramp
from .placing import FIELD_REACH

DEEPEST, LEFT, RIGHT, TIP = range(4)
"""The columns of an array of marks, which has a row of points for each wedge."""

_RIM = 0.8  # the gauge of a wedge's edge in masks and boxes; beyond it is the rounded rim
_REACH = 1.9  # the gauge beyond which the clay is left as it was
_GROOVE_SPAN = 60  # a stroke is pressed as the front of a wedge so many times as long


class Slab(NamedTuple):
    """A picture in tiles, as (tiles, TILE * TILE)."""

    across: int
    down: int
    height: np.ndarray
    """In depths of a wedge of size 1."""
    gauge: np.ndarray
    """The least of any labelled wedge's."""

    @classmethod
    def allocate(cls, width: int, height: int) -> Self:
        across, down = -(-width // TILE), -(-height // TILE)
        return cls(across, down, *np.zeros((2, across * down, TILE * TILE), np.float32))


@kernel
def shape_wedges(
    segments: np.ndarray,
    stylus: Any,
    radius: float,
    key: np.uint64,
    marks: np.ndarray,
    depths: np.ndarray,
) -> None:
    """Give each segment the corners and depth that this scribe's stylus would leave."""
    twist, rise = cmath.rect(1.0, math.radians(stylus.angle)), math.radians(stylus.rise)
    longest = 0.7 * twist.real / max(abs(twist.imag), 0.01)  # or a corner would cross the spine
    for s in range(len(segments)):
        head, own = complex(segments[s, X0], segments[s, Y0]), derive(key, s)
        tail, half = complex(segments[s, X1], segments[s, Y1]) - head + 1e-4, segments[s, R0]
        if segments[s, ROLE] != SPINE:
            side = 1j * tail / abs(tail) * max(half, 0.3 * radius) * 0.5
            marks[s, DEEPEST], marks[s, TIP] = head, head + tail
            marks[s, LEFT], marks[s, RIGHT] = head + 1j * side - side, head + 1j * side + side
            depths[s] = -abs(side) / radius
            continue
        head += stylus.scatter * complex(signed(own, 0), signed(own, 1))
        upright = (tail.imag**2 - tail.real**2) / abs(tail) ** 2  # -1 for a horizontal
        angular = tail.real < -abs(tail.imag)  # a Winkelhaken, whose arms are its head
        half *= stylus.uprights ** (0 if angular else upright / 2)
        turn = 2 * stylus.scatter * signed(own, 2) - rise * max(-upright, 0)
        tail *= cmath.rect(stylus.tail * (1 + 2 * stylus.scatter * signed(own, 3)), turn)
        back = -half * tail / abs(tail) * twist
        lean = 0 if angular else (stylus.tilt + 2 * stylus.scatter * signed(own, 4)) * upright
        lean, length = (
            min(max(lean, -0.8), 0.8),
            0.5 + 0.5 * stylus.head if angular else stylus.head,
        )
        length = min(length, longest)
        marks[s, DEEPEST], marks[s, TIP] = head, head + tail
        marks[s, LEFT] = head + back * complex(length, 1) * (1 + lean)
        marks[s, RIGHT] = head + back * complex(length, -1) * (1 - lean)
        depths[s] = half / radius * stylus.pressure * (0.75 if angular else 1)


@kernel
def extent(marks: np.ndarray) -> tuple[float, float, float, float]:
    left = top = 1e9
    right = bottom = -1e9
    for mark in marks:
        for corner in (LEFT, RIGHT, TIP):
            point = mark[DEEPEST] + _RIM * (mark[corner] - mark[DEEPEST])
            left, right = min(left, point.real), max(right, point.real)
            top, bottom = min(top, point.imag), max(bottom, point.imag)
    return left, top, right, bottom


@kernel
def smooth_over(slab: Slab) -> None:
    slab.height.fill(0)
    slab.gauge.fill(1 + FIELD_REACH)


@kernel
def press(slab: Slab, mark: np.ndarray, depth: float, clay: Any, labelled: bool) -> None:
    """Press one wedge, whose corners are in pixels. A depth below 0 is of an even groove."""
    origin, tail = mark[DEEPEST], mark[TIP] - mark[DEEPEST]
    left, right = mark[LEFT] - origin, mark[RIGHT] - origin
    far = tail * _GROOVE_SPAN if depth < 0 else tail
    back, first, second = _face(left, right), _face(right, far), _face(far, left)
    along = tail / max(abs(tail) ** 2, 1e-6)
    # A tail's end fades out, and takes the rounded rim with it.
    fade = f32(abs(tail) / max(abs(left), 1) if depth < 0 else 4)
    ends = (origin + left * _REACH, origin + right * _REACH, origin + tail * (1 + 1 / fade))
    wide = 0.5 * abs(left - right) * _REACH * (1 if depth < 0 else 0.5) + 1
    low_x = min(ends[0].real, ends[1].real, ends[2].real - wide)
    high_x = max(ends[0].real, ends[1].real, ends[2].real + wide)
    low_y = min(ends[0].imag, ends[1].imag, ends[2].imag - wide)
    high_y = max(ends[0].imag, ends[1].imag, ends[2].imag + wide)
    slopes = _pair(back), _pair(first), _pair(second), _pair(along)
    for row in range(max(int(low_y) // TILE, 0), min(int(high_y) // TILE + 1, slab.down)):
        for column in range(max(int(low_x) // TILE, 0), min(int(high_x) // TILE + 1, slab.across)):
            corner = complex(column * TILE + 0.5, row * TILE + 0.5) - origin
            gauge = max(_least(back, corner), _least(first, corner), _least(second, corner))
            if gauge < _REACH and _least(along, corner) < 1 + 1 / fade:
                tile = row * slab.across + column
                _press_tile(
                    slab, tile, _pair(corner), slopes, f32(abs(depth)), fade, clay, labelled
                )
    x, y = math.floor(origin.real), math.floor(origin.imag)
    if labelled and 0 <= x < slab.across * TILE and 0 <= y < slab.down * TILE:
        # However small the wedge, the pixel of its deepest point is in the mask.
        gauges, place = slab.gauge[y // TILE * slab.across + x // TILE], y % TILE * TILE + x % TILE
        gauges[place] = min(gauges[place], 0.99 * _RIM)


@kernel
def _press_tile(
    slab: Slab,
    tile: int,
    corner: tuple[float, float],
    slopes: tuple[tuple[float, float], ...],
    depth: float,
    fade: float,
    clay: Any,
    labelled: bool,
) -> None:
    (a_x, a_y), (b_x, b_y), (c_x, c_y), (along_x, along_y) = slopes
    hollow, lips, squeeze = clay.hollow, clay.lips * depth, clay.squeeze
    softness, unlabelled = clay.softness * depth, f32(0 if labelled else 9)
    height, least, per_softness = slab.height, slab.gauge, f32(1) / softness
    for i in range(TILE * TILE):
        x, y = corner[0] + f32(np.int32(i % TILE)), corner[1] + f32(np.int32(i // TILE))
        a, b, c = a_x * x + a_y * y, b_x * x + b_y * y, c_x * x + c_y * y
        gauge = max(a, b, c)
        others = (gauge - a) * (gauge - b) + (gauge - c) * (gauge + gauge - a - b)
        along = along_x * x + along_y * y
        near = ramp((f32(_REACH) - gauge) * f32(1 / (_REACH - 1)))
        near = near * near * (f32(3) - f32(2) * near) * ramp(f32(1) + (f32(1) - along) * fade)
        gauge += hollow * min(others / (gauge + f32(0.05)), f32(2) * gauge)
        push = near * ramp(f32(1.1) - along)
        before = height[tile, i]
        pushed = before + push * (
            lips * ramp(f32(1) - before * f32(3)) - squeeze * min(before, f32(0))
        )
        stylus = depth * (gauge - f32(1))
        rounding = max(softness - abs(pushed - stylus), f32(0))
        cut = max(pushed - stylus, f32(0)) + f32(0.25) * rounding * rounding * per_softness
        height[tile, i] = pushed - near * cut
        least[tile, i] = -larger(
            -least[tile, i], -gauge - unlabelled - f32(3) * ramp(f32(0.5) - near)
        )


@kernel
def _face(start: complex, stop: complex) -> complex:
    """The slope of the gauge on the face that rises to the line through these points."""
    area = (start.conjugate() * stop).imag
    return -1j * (stop - start) / math.copysign(max(abs(area), 1e-6), area)


@kernel
def _least(slope: complex, corner: complex) -> float:
    """Of a plane, over the tile whose first pixel is at `corner`."""
    lowest = (TILE - 1) * (min(slope.real, 0) + min(slope.imag, 0))
    return corner.real * slope.real + corner.imag * slope.imag + lowest


@kernel
def _pair(point: complex) -> tuple[float, float]:
    return f32(point.real), f32(point.imag)


@kernel
def lift(slab: Slab, width: int, carving: np.ndarray, letter: np.ndarray) -> None:
    """Write the slab out as flat pictures: the depth, and about the distance to labelled wedges."""
    for row in range(len(carving) // width):
        for column in range(slab.across):
            tile, first = (
                np.uint64(row // TILE * slab.across + column),
                np.uint64(row % TILE * TILE),
            )
            start = np.uint64(row * width + column * TILE)
            for k in range(np.uint64(min(TILE, width - column * TILE))):
                carving[start + k] = -slab.height[tile, first + k]
                letter[start + k] = slab.gauge[tile, first + k] - f32(_RIM)
