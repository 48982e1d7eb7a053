"""Moving letters about, once the hand has written them as segments."""

import math
from typing import Any

import numpy as np

from .chance import signed, uniform
from .distance import EDGE, R0, R1, ROLE, STROKE, X0, X1, Y0, Y1
from .jit import f32, kernel

FIELD_REACH = 1.5
"""Distance fields are level beyond this many half widths from a stroke."""


@kernel
def bounds(segments: np.ndarray) -> tuple[float, float, float, float]:
    left = top = 1e9
    right = bottom = -1e9
    for s in range(len(segments)):
        for x, y, r in ((X0, Y0, R0), (X1, Y1, R1)):
            left = min(left, segments[s, x] - max(segments[s, r], 0))
            right = max(right, segments[s, x] + max(segments[s, r], 0))
            top = min(top, segments[s, y] - max(segments[s, r], 0))
            bottom = max(bottom, segments[s, y] + max(segments[s, r], 0))
    return left, top, right, bottom


@kernel
def move(segments: np.ndarray, right: float, down: float) -> None:
    for s in range(len(segments)):
        for x, y in ((X0, Y0), (X1, Y1)):
            segments[s, x] += right
            segments[s, y] += down


@kernel
def turn(segments: np.ndarray, angle: float) -> None:
    cos, sin = math.cos(angle), math.sin(angle)
    for s in range(len(segments)):
        for x, y in ((X0, Y0), (X1, Y1)):
            old_x, old_y = segments[s, x], segments[s, y]
            segments[s, x], segments[s, y] = old_x * cos - old_y * sin, old_x * sin + old_y * cos


@kernel
def face(segments: np.ndarray, hand: Any, view: Any) -> None:
    """Mirror the writing if the hand does, and turn it as the camera is turned."""
    if uniform(hand.key, 3) < hand.mirror:
        for s in range(len(segments)):
            segments[s, X0], segments[s, X1] = -segments[s, X0], -segments[s, X1]
    turn(segments, math.radians(view.roll))


@kernel
def thicken(segments: np.ndarray, pixel: float) -> float:
    """See that no stroke slips between pixels. Returns the least radius."""
    thinnest = f32(0.8 * pixel)
    for s in range(len(segments)):
        role = segments[s, ROLE]
        least = thinnest if role == STROKE else f32(0.3 * pixel) if role == EDGE else f32(-1)
        segments[s, R0], segments[s, R1] = max(segments[s, R0], least), max(segments[s, R1], least)
    return thinnest


@kernel
def rule(
    segment: np.ndarray, start: float, stop: float, level: float, slope: float, radius: float
) -> None:
    segment[X0], segment[Y0] = start, level + start * slope
    segment[X1], segment[Y1] = stop, level + stop * slope
    segment[R0], segment[R1], segment[ROLE] = radius, radius, STROKE


@kernel
def link(
    first: np.ndarray, second: np.ndarray, forward: float, key: np.uint64, out: np.ndarray
) -> int:
    """Carry the pen from where it leaves `first` to the handiest point of `second`, unless it
    left heading away. Returns the number of segments written to `out`."""
    left, _, right, _ = bounds(first)
    last = first[-1]
    x, y = last[X1], last[Y1]
    if last[ROLE] != STROKE or forward * (x - (0.5 * left + 0.5 * right)) < 0:
        return 0
    least, to_x, to_y = 1e9, x, y
    for s in range(len(second)):
        for column in (X0, X1):
            cost = abs(second[s, column] - x) + 0.4 * second[s, column + 1]  # pens enter high
            if cost < least:
                least, to_x, to_y = cost, second[s, column], second[s, column + 1]
    if forward * (to_x - x) < 0.4 * abs(to_y - y):
        return 0
    radius = 0.8 * max(last[R0], last[R1])
    rule(out[0], x, x, y, 0.0, radius)
    rule(out[1], to_x, to_x, to_y, 0.0, radius)
    out[0, X1] = out[1, X0] = (x + to_x) / 2
    out[0, Y1] = out[1, Y0] = (y + to_y) / 2 + 0.15 * abs(to_x - x) * (0.3 + signed(key, 0))
    return 2
