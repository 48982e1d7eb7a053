"""Raking and ambient light on the height field, with cast shadows, occlusion and sheen."""

import math

import numpy as np

from ..kernels.canvas import Canvas
from ..kernels.chance import uniform
from ..kernels.filters import blur_smooth, reach_across
from ..kernels.jit import f32, kernel
from ..kernels.maths import ramp

_LOWEST_LAMP = math.radians(5)
_SHADOW_TAPS = (0.15, 0.35, 0.65, 1.0)  # shares of the longest shadow that the carving can cast


@kernel
def illuminate(canvas: Canvas, lights: np.ndarray, materials: np.ndarray) -> None:
    """Fill `grey`. Level stone in the open comes out as its albedo, whatever the lamp's height."""
    size, width, pixels = canvas.size, canvas.width, canvas.pixels
    for n, light in enumerate(lights):
        height, half_width = canvas.height[n], canvas.half_width[n]
        depth = abs(canvas.depth[n])
        azimuth, elevation = math.radians(light.azimuth), math.radians(light.elevation)
        if light.min_shadow:
            shading = depth / (2 * half_width) * (1 - light.ambient)
            elevation = min(elevation, max(math.atan2(shading, light.min_shadow), _LOWEST_LAMP))
        toward_x, toward_y = math.sin(azimuth), -math.cos(azimuth)

        surroundings, hidden = canvas.scratch[0], canvas.scratch[1]
        sigma = half_width * size
        if light.occlusion:
            blur_smooth(height, surroundings, hidden, canvas.x, width, sigma)
        if light.shadows:
            _cast_shadows(canvas, height, toward_x, toward_y, elevation, depth, hidden)

        lamp_x, lamp_y = f32(toward_x * math.cos(elevation)), f32(toward_y * math.cos(elevation))
        lamp_z = f32(math.sin(elevation))
        halfway = f32(1 / math.sqrt(2 + 2 * lamp_z))
        direct, ambient = f32((1 - light.ambient) / lamp_z), light.ambient
        penumbra, shadows = f32(1 / (0.25 * depth)), light.shadows
        occlusion, sheen = f32(light.occlusion * 2 / half_width), light.sheen + materials[n].sheen
        angle = uniform(light.key, 0) * 2 * math.pi
        fall_x, fall_y = f32(light.falloff * math.cos(angle)), f32(light.falloff * math.sin(angle))

        # Views that leave out the first and last rows, so that each pixel has four neighbours.
        inner = slice(width, pixels - width)
        west, east, north, south = (
            height[width - 1 :],
            height[width + 1 :],
            height,
            height[2 * width :],
        )
        here, around, behind = height[inner], surroundings[inner], hidden[inner]
        x, y, albedo = canvas.x[inner], canvas.y[inner], canvas.albedo[n][inner]
        grey, per_frame = canvas.grey[n][inner], f32(size / 2)
        for i in range(len(grey)):
            normal_x, normal_y = (west[i] - east[i]) * per_frame, (north[i] - south[i]) * per_frame
            normal_z = f32(1) / math.sqrt(f32(1) + normal_x * normal_x + normal_y * normal_y)
            facing = (normal_x * lamp_x + normal_y * lamp_y + lamp_z) * normal_z
            glint = (facing + normal_z) * halfway
            for _ in range(4):
                glint *= glint
            lit = f32(1) - shadows * ramp(behind[i] * penumbra)
            open_sky = max(f32(1) - occlusion * (around[i] - here[i]), f32(0.15))
            sky = min(open_sky, f32(1.3)) * (f32(0.5) + f32(0.5) * normal_z)
            received = (direct * max(facing, f32(0)) + sheen * glint) * lit + ambient * sky
            # The root stands for the camera's tone curve, which `albedo` has been through.
            grey[i] = albedo[i] * math.sqrt(received) * (f32(1) + fall_x * x[i] + fall_y * y[i])
        _repeat_edges(canvas.grey[n], width)


@kernel
def _cast_shadows(
    canvas: Canvas,
    height: np.ndarray,
    toward_x: float,
    toward_y: float,
    elevation: float,
    depth: float,
    hidden: np.ndarray,
) -> None:
    """Set `hidden` to how far the stone toward the lamp rises above each pixel's ray to it."""
    size, width, x = canvas.size, canvas.width, canvas.x
    longest = min(min(depth / math.tan(elevation), 0.3) * size, len(x) // width - 2)
    taps = len(_SHADOW_TAPS)
    steps, edges = np.empty(taps, np.int64), np.empty(taps, np.int64)
    limits, climbs, side = np.empty(taps, f32), np.empty(taps, f32), f32(math.copysign(1, toward_x))
    for k, tap in enumerate(_SHADOW_TAPS):
        right, down = round(toward_x * longest * tap), round(toward_y * longest * tap)
        steps[k], limits[k] = down * width + right, reach_across(right, width)[1]
        climbs[k] = math.hypot(right, down) / size * math.tan(elevation)
        edges[k] = len(x) - steps[k] if steps[k] > 0 else -steps[k]
    (limit_a, limit_b, limit_c, limit_d), (climb_a, climb_b, climb_c, climb_d) = limits, climbs
    # Between two edges, each tap is inside the picture for all pixels or for none.
    start = 0
    while start < len(x):
        stop = len(x)
        for edge in edges:
            stop = int(edge) if start < edge < stop else stop
        a, b = _shifted(height, start, stop, steps[0]), _shifted(height, start, stop, steps[1])
        c, d = _shifted(height, start, stop, steps[2]), _shifted(height, start, stop, steps[3])
        here, column, out = height[start:stop], x[start:stop], hidden[start:stop]
        for i in range(len(here)):
            level, across = here[i], side * column[i]
            first, second, third, fourth = a[i], b[i], c[i], d[i]
            out[i] = (
                max(
                    first - climb_a if across < limit_a else level,
                    second - climb_b if across < limit_b else level,
                    third - climb_c if across < limit_c else level,
                    fourth - climb_d if across < limit_d else level,
                )
                - level
            )
        start = stop


@kernel
def _shifted(plane: np.ndarray, start: int, stop: int, step: int) -> np.ndarray:
    """These pixels' neighbours, or the pixels themselves if those are outside."""
    step *= start + step >= 0 and stop + step <= len(plane)
    return plane[start + step : stop + step]


@kernel
def _repeat_edges(picture: np.ndarray, width: int) -> None:
    """The outermost pixels have no slope of their own."""
    last_row = len(picture) - width
    for row in range(width, last_row, width):
        picture[row], picture[row + width - 1] = picture[row + 1], picture[row + width - 2]
    for i in range(width):
        picture[i], picture[last_row + i] = picture[width + i], picture[last_row - width + i]


@kernel
def mend_rim(canvas: Canvas, lights: np.ndarray) -> None:
    """Give the outermost pixels their own albedo back, where truth is wanted for each pixel."""
    width, rows = canvas.width, canvas.pixels // canvas.width
    for n in range(len(lights)):
        grey, albedo = canvas.grey[n], canvas.albedo[n]
        for row in range(rows):
            for column in range(0, width, width - 1 if 0 < row < rows - 1 else 1):
                inner = min(max(row, 1), rows - 2) * width + min(max(column, 1), width - 2)
                grey[row * width + column] *= albedo[row * width + column] / albedo[inner]
