"""Signed distance from strokes, which are chains of segments with a radius at each end."""

import math

import numpy as np

from .jit import f32, kernel
from .maths import larger, ramp

X0, Y0, X1, Y1, R0, R1 = range(6)
"""The columns of an array of segments."""

TILE = 8
"""Points come in square tiles of this side, so that far segments are skipped a tile at a time."""


@kernel
def draw_segments(
    segments: np.ndarray, x: np.ndarray, y: np.ndarray, field: np.ndarray, ceiling: float
) -> None:
    """Lower `field`, which is nowhere above `ceiling`, to the distance from each segment's edge.

    `x`, `y` and `field` are (tiles, TILE * TILE), with each tile stored row by row.
    """
    tiles, points = x.shape
    centre_x, centre_y = np.empty(tiles, np.float32), np.empty(tiles, np.float32)
    reach, gap = np.empty(tiles, np.float32), np.empty(tiles, np.float32)
    for t in range(tiles):
        centre_x[t], centre_y[t] = (x[t, 0] + x[t, -1]) / 2, (y[t, 0] + y[t, -1]) / 2
        radius = f32(0)
        for corner in (0, TILE - 1, points - TILE):
            radius = max(
                radius, (x[t, corner] - centre_x[t]) ** 2 + (y[t, corner] - centre_y[t]) ** 2
            )
        reach[t] = math.sqrt(radius) + ceiling

    for s in range(len(segments)):
        x0, y0, r0 = segments[s, X0], segments[s, Y0], segments[s, R0]
        dx, dy, dr = segments[s, X1] - x0, segments[s, Y1] - y0, segments[s, R1] - r0
        inverse = f32(1) / max(dx * dx + dy * dy, f32(1e-9))
        for t in range(tiles):
            gap[t] = _from_edge(centre_x[t] - x0, centre_y[t] - y0, dx, dy, inverse, r0, dr)
        for t in range(tiles):
            if gap[t] < reach[t] + abs(dr):
                for i in range(points):
                    distance = _from_edge(x[t, i] - x0, y[t, i] - y0, dx, dy, inverse, r0, dr)
                    field[t, i] = -larger(-field[t, i], -distance)


@kernel
def _from_edge(
    x: float, y: float, dx: float, dy: float, inverse: float, radius: float, growth: float
) -> float:
    along = ramp((x * dx + y * dy) * inverse)
    x, y = x - along * dx, y - along * dy
    return math.sqrt(x * x + y * y) - (radius + along * growth)


@kernel
def untile(field: np.ndarray, side: int, scale: float, target: np.ndarray) -> None:
    """Write tiles out as a flat picture of `side` pixels, times `scale`."""
    across = side // TILE
    for t in range(len(field)):
        corner = np.uint64((t // across * side + t % across) * TILE)
        for row in range(TILE):
            for i in range(TILE):
                target[corner + np.uint64(row * side + i)] = field[t, row * TILE + i] * scale


def tiled_grid(side: int) -> np.ndarray:
    """Pixel centres from -1 to 1, as (2, tiles, TILE * TILE): first x, then y."""
    centres = (np.arange(side, dtype=np.float32) + 0.5) * 2 / side - 1
    grid = np.stack(np.meshgrid(centres, centres)).reshape(2, side // TILE, TILE, -1, TILE)
    return grid.swapaxes(2, 3).reshape(2, -1, TILE * TILE).copy()
