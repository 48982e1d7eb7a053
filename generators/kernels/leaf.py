"""Where each point of a leaf lies in the picture.

Writing is placed through this one map before it is drawn, so its truth is exact after every warp.
"""

import math
from typing import Any, NamedTuple

import numpy as np

from .chance import signed, uniform
from .framing import warp_at
from .jit import f32, kernel

PAGE, LINE, PATCH = range(3)

_PROPORTION = 0.75  # of the leaf that a patch is from
_FAR = 1e4


class Leaf(NamedTuple):
    """Its points are (u, v), in pixels from its centre."""

    half_width: float
    half_height: float
    pitch: float
    """From one line to the next."""
    buckle: float
    phase: float
    tilt_x: float
    tilt_y: float
    lens: float
    cos: float
    sin: float
    """Of the roll, each times the scale."""
    x: float
    y: float
    """Where its centre is in the picture."""


@kernel
def project(leaf: Leaf, u: float, v: float) -> tuple[float, float]:
    reach = max(leaf.half_width, leaf.half_height)
    a, b = u / reach, v / reach
    if leaf.buckle:
        u += 0.5 * leaf.buckle * math.sin(3.1 * b + 1.7 * a + leaf.phase)
        v += 0.7 * leaf.buckle * math.sin(4.3 * a + 1.3 * b + 7 * leaf.phase)
        v += 0.2 * leaf.buckle * math.sin(11 * a - 3 * b + 31 * leaf.phase)
    # Far outside the leaf the lens would fold the plane over.
    a, b = f32(min(max(a, -1.0), 1.0)), f32(min(max(b, -1.0), 1.0))
    spread = warp_at(a, b, f32(leaf.tilt_x), f32(leaf.tilt_y), f32(leaf.lens))
    u, v = u * spread, v * spread
    return leaf.x + u * leaf.cos - v * leaf.sin, leaf.y + u * leaf.sin + v * leaf.cos


@kernel
def lay_leaf(kind: int, width: int, height: int, page: Any, view: Any, surround: Any) -> Leaf:
    """All of a page is in frame. A patch is a random part of one, and a line is seen head on."""
    middle_x, middle_y = width / 2, height / 2
    if kind == LINE:
        return Leaf(_FAR, _FAR, float(height), 0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, middle_y)
    written, half_width, half_height = 1 - 2 * page.margin, middle_x, middle_y
    if kind == PATCH:
        half_height = page.pitch * round(page.lines) / written / 2
        half_width = _PROPORTION * half_height
    pitch = 2 * half_height * written / round(page.lines)
    angle, roll = uniform(view.key, 0) * 2 * math.pi, math.radians(view.roll)
    tilt_x, tilt_y = view.perspective * math.cos(angle), view.perspective * math.sin(angle)
    flat = half_width, half_height, pitch, page.warp * pitch, 2 * math.pi * uniform(page.key, 0)
    bent = (*flat, tilt_x, tilt_y, np.float64(view.lens))
    cos, sin = np.float64(math.cos(roll)), np.float64(math.sin(roll))
    leaf = Leaf(*bent, cos, sin, 0.0, 0.0)
    if kind == PATCH:
        u, v = (
            0.9 * written * signed(page.key, 1),
            written * (1.9 * page.filled * uniform(page.key, 2) - 0.95),
        )
        if uniform(page.key, 3) < page.rim:
            u, v = (math.copysign(1, u), v) if abs(u) > abs(v) else (u, math.copysign(1, v))
        x, y = project(leaf, u * half_width, v * half_height)
        x, y = (
            middle_x * (1 + 0.6 * signed(page.key, 4)) - x,
            middle_y * (1 + 0.6 * signed(page.key, 5)) - y,
        )
        return Leaf(*bent, cos, sin, x, y)
    reach = 0.0
    for step in range(9):
        for side in (-1.0, 1.0):
            for u, v in ((side, step / 4 - 1), (step / 4 - 1, side)):
                x, y = project(leaf, u * half_width, v * half_height)
                reach = max(reach, abs(x) / middle_x, abs(y) / middle_y)
    border = surround.width * surround.on
    scale = (1 - 2 * border) / reach
    x = middle_x + border * width * signed(surround.key, 0)
    y = middle_y + 0.5 * border * height * signed(surround.key, 1)
    return Leaf(*bent, cos * scale, sin * scale, x, y)


@kernel
def trace_edges(leaf: Leaf, width: int, height: int, frame: int, edges: np.ndarray) -> None:
    """Fill a sample's `Canvas.edges`. They are straight, and hold all of a leaf that is bent."""
    corners = ((-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1))
    for side in range(4):
        (u0, v0), (u1, v1) = corners[side], corners[side + 1]
        x0, y0 = project(leaf, u0 * leaf.half_width, v0 * leaf.half_height)
        x1, y1 = project(leaf, u1 * leaf.half_width, v1 * leaf.half_height)
        length = math.hypot(x1 - x0, y1 - y0) * frame
        inward_x, inward_y = (y0 - y1) / length, (x1 - x0) / length
        edges[side, 0], edges[side, 1] = inward_x * width, inward_y * height
        edges[side, 2] = -1e9
        for step in range(17):
            u, v = u0 + (u1 - u0) * step / 16, v0 + (v1 - v0) * step / 16
            x, y = project(leaf, u * leaf.half_width, v * leaf.half_height)
            edges[side, 2] = max(
                edges[side, 2], inward_x * (width / 2 - x) + inward_y * (height / 2 - y)
            )


@kernel
def rule_line(
    leaf: Leaf, ends: tuple[float, ...], radius: float, darkness: float, plane: np.ndarray
) -> None:
    """Draw a line of the leaf, from one (u, v) to another, on a plane of (height, width)."""
    (u0, v0, u1, v1), (height, width) = ends, plane.shape
    steps, reach = int(math.hypot(u1 - u0, v1 - v0) / leaf.pitch) + 1, radius + 1
    x0, y0 = project(leaf, u0, v0)
    for step in range(1, steps + 1):
        x1, y1 = project(leaf, u0 + (u1 - u0) * step / steps, v0 + (v1 - v0) * step / steps)
        dx, dy = x1 - x0, y1 - y0
        inverse = 1 / max(dx * dx + dy * dy, 1e-9)
        left, right = max(int(min(x0, x1) - reach), 0), min(int(max(x0, x1) + reach) + 1, width)
        for row in range(
            max(int(min(y0, y1) - reach), 0), min(int(max(y0, y1) + reach) + 1, height)
        ):
            for column in range(left, right):
                x, y = column + 0.5 - x0, row + 0.5 - y0
                along = min(max((x * dx + y * dy) * inverse, 0), 1)
                cover = radius + 0.5 - math.sqrt((x - along * dx) ** 2 + (y - along * dy) ** 2)
                plane[row, column] = max(plane[row, column], darkness * min(cover, 1))
        x0, y0 = x1, y1
