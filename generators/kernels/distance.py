"""Signed distance from writing, which is an array of segments.

A stroke is a chain of segments with a radius at each end. An area is bounded by closed chains,
whose radius only makes it grow.
"""

import math

import numpy as np

from .jit import f32, kernel
from .maths import larger, ramp

X0, Y0, X1, Y1, R0, R1, ROLE = range(7)
"""The columns of an array of segments."""

STROKE, EDGE, FILLED_EDGE, SPINE = range(4)
"""Roles: part of a stroke, of an area's edge or of a line inside an area, or a wedge's spine."""

TILE = 8
"""Points come in square tiles of this side, so that far segments are skipped a tile at a time."""


@kernel
def draw_writing(
    segments: np.ndarray, x: np.ndarray, y: np.ndarray, field: np.ndarray, ceiling: float
) -> None:
    """Lower `field`, which is nowhere above `ceiling`, to the distance from the writing's edge.

    `x`, `y` and `field` are (tiles, TILE * TILE), with each tile stored row by row.
    """
    _draw_segments(segments, np.int64(STROKE), x, y, field, ceiling)
    draw_areas(segments, np.int64(EDGE), x, y, field, ceiling)


@kernel
def draw_areas(
    segments: np.ndarray, role: int, x: np.ndarray, y: np.ndarray, field: np.ndarray, ceiling: float
) -> None:
    """As `draw_writing`, for the areas whose edges have this role."""
    first = 0
    while first < len(segments) and segments[first, ROLE] != role:
        first += 1
    if first == len(segments):
        return
    growth = segments[first, R0]
    farthest = f32(ceiling + abs(growth))
    near = np.full_like(field, farthest)
    _draw_segments(segments, role, x, y, near, farthest)
    away, turns, out = near.ravel(), _windings(segments, role, x, y).ravel(), field.ravel()
    for i in range(len(out)):
        distance = (away[i] if turns[i] == 0 else -away[i]) - growth
        out[i] = -larger(-out[i], -distance)


@kernel
def tile_circles(x: np.ndarray, y: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The centre and radius of a circle about each tile."""
    tiles, points = x.shape
    centre_x, centre_y = np.empty(tiles, np.float32), np.empty(tiles, np.float32)
    radii = np.empty(tiles, np.float32)
    for t in range(tiles):
        centre_x[t], centre_y[t] = (x[t, 0] + x[t, -1]) / 2, (y[t, 0] + y[t, -1]) / 2
        radius = f32(0)
        for corner in (0, TILE - 1, points - TILE):
            radius = max(
                radius, (x[t, corner] - centre_x[t]) ** 2 + (y[t, corner] - centre_y[t]) ** 2
            )
        radii[t] = math.sqrt(radius)
    return centre_x, centre_y, radii


@kernel
def _draw_segments(
    segments: np.ndarray, role: int, x: np.ndarray, y: np.ndarray, field: np.ndarray, ceiling: float
) -> None:
    tiles, points = x.shape
    centre_x, centre_y, reach = tile_circles(x, y)
    for t in range(tiles):
        reach[t] += ceiling
    gap, thick = np.empty(tiles, np.float32), f32(role == STROKE)
    for s in range(len(segments)):
        if segments[s, ROLE] != role:
            continue
        x0, y0, r0 = segments[s, X0], segments[s, Y0], thick * segments[s, R0]
        dx, dy, dr = segments[s, X1] - x0, segments[s, Y1] - y0, thick * segments[s, R1] - r0
        inverse = f32(1) / max(dx * dx + dy * dy, f32(1e-9))
        for t in range(tiles):
            gap[t] = _from_edge(centre_x[t] - x0, centre_y[t] - y0, dx, dy, inverse, r0, dr)
        for t in range(tiles):
            if gap[t] < reach[t] + abs(dr):
                for i in range(points):
                    distance = _from_edge(x[t, i] - x0, y[t, i] - y0, dx, dy, inverse, r0, dr)
                    field[t, i] = -larger(-field[t, i], -distance)


@kernel
def _windings(segments: np.ndarray, role: int, x: np.ndarray, y: np.ndarray) -> np.ndarray:
    """How often the edges wind round each point, by their crossings of a ray to the right."""
    tiles, points = x.shape
    centre_x, centre_y, radii = tile_circles(x, y)
    turns = np.zeros_like(x)
    for s in range(len(segments)):
        x0, y0, x1, y1 = segments[s, X0], segments[s, Y0], segments[s, X1], segments[s, Y1]
        if segments[s, ROLE] != role or y0 == y1:
            continue
        slope, top, bottom, right = (x1 - x0) / (y1 - y0), min(y0, y1), max(y0, y1), max(x0, x1)
        for t in range(tiles):
            reach = f32(1.1) * radii[t]  # a lens bows the tile's sides
            if top - reach < centre_y[t] < bottom + reach and centre_x[t] < right + reach:
                for i in range(points):
                    crossing = f32(y[t, i] < y1) - f32(y[t, i] < y0)
                    turns[t, i] += crossing * f32(x[t, i] < x0 + slope * (y[t, i] - y0))
    return turns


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


def tiled_grid(pixels: int) -> np.ndarray:
    """Pixel centres from -1 to 1, as (2, tiles, TILE * TILE): first x, then y. The last tiles
    reach beyond the frame, if `pixels` is not a multiple of TILE."""
    side = -(-pixels // TILE) * TILE
    centres = (np.arange(side, dtype=np.float32) + 0.5) * 2 / pixels - 1
    grid = np.stack(np.meshgrid(centres, centres)).reshape(2, side // TILE, TILE, -1, TILE)
    return grid.swapaxes(2, 3).reshape(2, -1, TILE * TILE).copy()
