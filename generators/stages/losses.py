"""Where there is no leaf, and the scanner's bed shows."""

import math
from typing import Any

import numpy as np

from ..kernels.canvas import Canvas
from ..kernels.chance import derive, signed, uniform
from ..kernels.jit import f32, kernel
from ..kernels.maths import mix, ramp
from ..kernels.noise import BROAD, COARSE, LUMPS, noise, swell
from ..kernels.spots import blot, scatter

_THUMBED = 0.25  # frames from the edge that hands have soiled


@kernel
def burrow(canvas: Canvas, wormholes: np.ndarray, surrounds: np.ndarray) -> None:
    holes = canvas.scratch[0]
    for n, worms in enumerate(wormholes):
        if not worms.on:
            continue
        grit = noise(canvas.banks, COARSE, worms.key, 0, canvas.pixels)
        holes.fill(0)
        for worm, (x, y) in enumerate(scatter(canvas, worms.count, derive(worms.key, 1))):
            key = derive(worms.key, 2 + worm)
            radius = worms.radius * canvas.size * (0.6 + 0.4 * uniform(key, 0))
            heading = math.pi * signed(key, 1)
            for step in range(1 + int(30 * uniform(key, 2) ** 4)):
                blot(holes, canvas.width, x, y, radius, 0.0, 1.0, grit)
                heading += 0.8 * signed(key, 3 + step)
                x, y = x + 0.7 * radius * math.cos(heading), y + 0.7 * radius * math.sin(heading)
        _show_bed(canvas, n, holes, surrounds[n])


@kernel
def tear(canvas: Canvas, tears: np.ndarray, surrounds: np.ndarray) -> None:
    banks, pixels, lost, bites = canvas.banks, canvas.pixels, canvas.scratch[0], canvas.scratch[1]
    for n, tear in enumerate(tears):
        if not tear.on:
            continue
        _inside_leaf(canvas, n, lost)
        swell(tear.key, 3.0 * canvas.size, canvas.width, bites)
        rips, fray = (
            noise(banks, BROAD, tear.key, 8, pixels),
            noise(banks, LUMPS, tear.key, 9, pixels),
        )
        for i in range(pixels):
            bite = ramp(f32(0.4) * bites[i] + f32(0.1) * rips[i] + f32(0.03) * fray[i])
            slit = ramp(f32(1) - f32(9) * abs(bites[i] + f32(0.06) * rips[i] + f32(0.8)))
            bites[i] = max(bite, slit * slit)
        depth, letter, sharpness = tear.depth, canvas.letter[n], f32(canvas.size)
        for i in range(pixels):
            if letter[i] < 0 and depth * bites[i] > max(lost[i], 0):
                depth = max(lost[i], f32(0)) / bites[i]
        for i in range(pixels):
            lost[i] = ramp((depth * bites[i] - lost[i]) * sharpness)
        _show_bed(canvas, n, lost, surrounds[n])


@kernel
def surround(canvas: Canvas, surrounds: np.ndarray) -> None:
    outside, sharpness = canvas.scratch[0], f32(canvas.size)
    for n, bed in enumerate(surrounds):
        if not bed.on:
            continue
        albedo, warmth, soil = canvas.albedo[n], canvas.warmth[n], f32(0.3 * uniform(bed.key, 2))
        wear = noise(canvas.banks, BROAD, bed.key, 3, canvas.pixels)
        _inside_leaf(canvas, n, outside)
        for i in range(len(outside)):
            inside = outside[i] + f32(0.004) * wear[i]
            near = ramp(f32(1) - inside * f32(1 / _THUMBED))
            dirt = soil * near * near * (f32(1) + f32(0.25) * wear[i])
            albedo[i], warmth[i] = albedo[i] * (f32(1) - dirt), warmth[i] + f32(0.25) * dirt
            outside[i] = ramp(f32(0.5) - inside * sharpness)
        _show_bed(canvas, n, outside, bed)


@kernel
def _inside_leaf(canvas: Canvas, n: int, frames: np.ndarray) -> None:
    x, y, edges = canvas.x, canvas.y, canvas.edges[n]
    (a0, b0, c0), (a1, b1, c1), (a2, b2, c2), (a3, b3, c3) = edges[0], edges[1], edges[2], edges[3]
    for i in range(len(frames)):
        first = min(a0 * x[i] + b0 * y[i] + c0, a1 * x[i] + b1 * y[i] + c1)
        frames[i] = min(first, a2 * x[i] + b2 * y[i] + c2, a3 * x[i] + b3 * y[i] + c3)


@kernel
def _show_bed(canvas: Canvas, n: int, lost: np.ndarray, bed: Any) -> None:
    albedo, warmth, tint, lightness = (
        canvas.albedo[n],
        canvas.warmth[n],
        canvas.tint[n],
        bed.lightness,
    )
    for i in range(len(lost)):
        albedo[i] = mix(albedo[i], lightness, lost[i])
        warmth[i], tint[i] = warmth[i] * (f32(1) - lost[i]), tint[i] * (f32(1) - lost[i])
