"""The body of the clay that wedges were pressed into."""

import math

import numpy as np

from ..kernels.canvas import Canvas
from ..kernels.chance import derive, signed, uniform
from ..kernels.filters import blur_smooth
from ..kernels.jit import f32, kernel
from ..kernels.maths import mix, ramp
from ..kernels.noise import BROAD, COARSE, LUMPS, noise
from ..kernels.placing import FIELD_REACH

_RIDGES = 0.55  # from one of a fingerprint's to the next, in half widths of a wedge
_FINGER = 6  # its radius, in the same
_SAG = 0.5  # how far round a wedge the clay sinks, in the same
_SHOULDER = 2.5  # over which a tablet's face turns away at its edge, in the same


@kernel
def settle(canvas: Canvas, reliefs: np.ndarray) -> None:
    """Fill the planes that `carve` would, from the impressions."""
    for n, relief in enumerate(reliefs):
        canvas.depth[n] = -relief.depth * 2 * canvas.half_width[n]
        writing, carving, intact = canvas.writing[n], canvas.carving[n], canvas.intact[n]
        for i in range(len(writing)):
            writing[i] = -carving[i] + f32(FIELD_REACH) * ramp(f32(1) - f32(8) * carving[i])
            intact[i] = f32(1)


@kernel
def sag(canvas: Canvas, clays: np.ndarray) -> None:
    """Draw the clay round the wedges down with them, so that what lies between is a cushion."""
    drawn_down = canvas.scratch[0]
    for n, clay in enumerate(clays):
        if not clay.sag:
            continue
        carving, share = canvas.carving[n], clay.sag
        sigma = _SAG * canvas.half_width[n] * canvas.size
        blur_smooth(carving, drawn_down, canvas.scratch[1], canvas.x, canvas.width, sigma)
        for i in range(len(carving)):
            carving[i] += share * drawn_down[i]


@kernel
def bulge(canvas: Canvas, clays: np.ndarray) -> None:
    across, down = f32(canvas.width / canvas.size), f32(canvas.pixels / canvas.width / canvas.size)
    for n, clay in enumerate(clays):
        height, x, y = canvas.height[n], canvas.x, canvas.y
        crown_x, crown_y = f32(0.3 * signed(clay.key, 0)), f32(0.3 * signed(clay.key, 1))
        bend_x, bend_y = f32(clay.curve * across * uniform(clay.key, 2)), clay.curve * down
        for i in range(len(height)):
            height[i] -= bend_x * (x[i] - crown_x) ** 2 + bend_y * (y[i] - crown_y) ** 2


@kernel
def finger(canvas: Canvas, fingerprints: np.ndarray) -> None:
    width, rows = canvas.width, canvas.pixels // canvas.width
    for n, prints in enumerate(fingerprints):
        half = canvas.half_width[n] * canvas.size
        period, radius = f32(max(_RIDGES * half, 2.5)), f32(_FINGER * half)
        amplitude = f32(prints.slope * period / canvas.size)
        whorls = noise(canvas.banks, BROAD, prints.key, 0, canvas.pixels)
        for k in range(round(prints.count) if prints.on else 0):
            key = derive(prints.key, 1 + k)
            x, y, angle = f32(width * uniform(key, 0)), f32(rows * uniform(key, 1)), signed(key, 2)
            core_x, core_y = f32(radius * math.cos(3 * angle)), f32(radius * math.sin(3 * angle))
            start, stop = max(int(x - radius), 0), min(int(x + radius), width)
            for row in range(max(int(y - radius), 0), min(int(y + radius), rows)):
                span = slice(row * width + start, row * width + stop)
                height, carving, own = canvas.height[n][span], canvas.carving[n][span], whorls[span]
                down, first = f32(row) - y, f32(start) - x
                for i in range(len(height)):
                    right = first + f32(i)
                    phase = math.sqrt((right - core_x) ** 2 + (down - core_y) ** 2) / period
                    phase += f32(0.3) * own[i]
                    touch = ramp(f32(1.5) - f32(1.5) * (right * right + down * down) / radius**2)
                    ridge = abs(phase - np.floor(phase) - f32(0.5)) - f32(0.25)
                    height[i] += amplitude * ridge * touch * ramp(f32(1) - f32(4) * carving[i])


@kernel
def round_off(canvas: Canvas, surrounds: np.ndarray) -> None:
    """Turn a tablet's face away at its edges, and lay it on the photographer's cloth."""
    for n, bed in enumerate(surrounds):
        body, height, albedo = canvas.body[n], canvas.height[n], canvas.albedo[n]
        if body[0] > 50:
            continue
        shoulder, sharpness = f32(_SHOULDER * canvas.half_width[n]), f32(canvas.size)
        rough = noise(canvas.banks, LUMPS, bed.key, 4, canvas.pixels)
        weave = noise(canvas.banks, COARSE, bed.key, 5, canvas.pixels)
        for i in range(len(body)):
            turn = ramp(f32(1) - body[i] / shoulder)
            height[i] -= shoulder * turn * turn * (f32(0.9) + f32(0.04) * rough[i])
        warmth, tint, lightness = canvas.warmth[n], canvas.tint[n], bed.lightness
        for i in range(len(body)):
            inside = ramp(f32(0.5) + body[i] * sharpness)
            height[i] = mix(f32(-1.5) * shoulder, height[i], inside)
            albedo[i] = mix(lightness * (f32(1) + f32(0.02) * weave[i]), albedo[i], inside)
        for i in range(len(body)):
            inside = ramp(f32(0.5) + body[i] * sharpness)
            warmth[i], tint[i] = warmth[i] * inside, tint[i] * inside
