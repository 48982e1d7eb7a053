"""Round marks, which cost only their own pixels."""

import math

import numpy as np

from .canvas import Canvas
from .chance import derive, signed, uniform
from .jit import f32, kernel
from .maths import smoothstep

_CLUSTER = 5  # spots


@kernel
def scatter(canvas: Canvas, per_frame: float, key: np.uint64) -> np.ndarray:
    """Points as (x, y) in pixels, so many in a square frame, in loose clusters."""
    width, height = canvas.width, canvas.pixels // canvas.width
    points = np.empty((int(per_frame * canvas.pixels / canvas.size**2 + uniform(key, 0)), 2))
    for k in range(len(points)):
        cluster, own = derive(key, 1 + 2 * (k // _CLUSTER)), derive(key, 2 + 2 * k)
        points[k, 0] = (width * uniform(cluster, 0) + 0.6 * canvas.size * signed(own, 0)) % width
        points[k, 1] = (height * uniform(cluster, 1) + 0.6 * canvas.size * signed(own, 1)) % height
    return points


@kernel
def blot(
    plane: np.ndarray,
    width: int,
    x: float,
    y: float,
    radius: float,
    softness: float,
    strength: float,
    grit: np.ndarray,
) -> None:
    """Raise `plane` to `strength` in a rough disc, whose edge is `softness` of its radius."""
    reach, sharpness = 1.3 * radius + 1, f32(1 / max(softness * radius, 1))
    for row in range(max(int(y - reach), 0), min(int(y + reach) + 1, len(plane) // width)):
        for column in range(max(int(x - reach), 0), min(int(x + reach) + 1, width)):
            i, away = row * width + column, math.sqrt((column - x) ** 2 + (row - y) ** 2)
            edge = radius * (1 + 0.1 * min(grit[i], 3)) + 0.5
            plane[i] = max(plane[i], strength * smoothstep(f32(edge - away) * sharpness))
