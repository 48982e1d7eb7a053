"""Ageing. It changes the height before the light falls, so a chip casts a shadow."""

import math

import numpy as np

from ..kernels.canvas import Canvas
from ..kernels.chance import signed, uniform
from ..kernels.filters import blur_smooth
from ..kernels.jit import f32, kernel
from ..kernels.maths import level_for, ramp, smoothstep
from ..kernels.noise import BROAD, COARSE, LUMPS, PATCHES, noise

_STROKE_SIGMA = 0.3  # of the bell curve that a stroke's profile is most like, in stroke widths


@kernel
def erode(canvas: Canvas, erosions: np.ndarray) -> None:
    width, pixels = canvas.width, canvas.pixels
    for n, erosion in enumerate(erosions):
        if not erosion.on:
            continue
        carving, intact, wear = canvas.carving[n], canvas.intact[n], erosion.wear
        stroke_width = 2 * canvas.half_width[n]
        rounding = min(erosion.rounding, 2 / 3 * abs(canvas.depth[n]) / stroke_width)
        sigma = rounding * stroke_width * canvas.size
        blur_smooth(carving, carving, canvas.scratch[0], canvas.x, width, sigma)
        weather = noise(canvas.banks, BROAD, erosion.key, 0, pixels)
        # Blurring also lowers a stroke. That is undone, so that `intact` holds all loss of depth.
        restore = f32(math.hypot(1, rounding / _STROKE_SIGMA))
        for i in range(len(intact)):
            carving[i] *= restore
            intact[i] *= f32(1) - wear * smoothstep(f32(0.35) + f32(0.35) * weather[i])


@kernel
def chip(canvas: Canvas, chips: np.ndarray) -> None:
    for n, chip in enumerate(chips):
        if not chip.on:
            continue
        height, albedo, intact = canvas.height[n], canvas.albedo[n], canvas.intact[n]
        weakness = noise(canvas.banks, PATCHES, chip.key, 0, canvas.pixels)
        level, depth, tone = level_for(chip.area), chip.depth * abs(canvas.depth[n]), chip.tone
        for i in range(len(height)):
            excess = weakness[i] - level
            scar = ramp(excess * f32(3))
            dished = f32(0.6) + f32(0.4) * excess
            height[i] -= depth * scar * dished
            albedo[i] *= f32(1) + tone * scar
            intact[i] *= f32(1) - scar


@kernel
def crack(canvas: Canvas, cracks: np.ndarray) -> None:
    x, y = canvas.x, canvas.y
    across, down = canvas.width / canvas.size, canvas.pixels / canvas.width / canvas.size
    for n, crack in enumerate(cracks):
        if not crack.on:
            continue
        height, albedo, key = canvas.height[n], canvas.albedo[n], crack.key
        jags = noise(canvas.banks, PATCHES, key, 0, canvas.pixels)
        opening = noise(canvas.banks, BROAD, key, 1, canvas.pixels)
        angle, offset = uniform(key, 2) * math.pi, f32(0.45 * signed(key, 3) * min(across, down))
        cos, sin = f32(across * math.cos(angle)), f32(down * math.sin(angle))
        sharpness, depth = f32(2 / max(crack.width, 1.5 / canvas.size)), crack.depth
        for i in range(len(height)):
            away = abs(
                x[i] * cos + y[i] * sin - offset + f32(0.016) * jags[i] + f32(0.03) * opening[i]
            )
            fissure = ramp(f32(1) - away * sharpness) * ramp(f32(0.8) + f32(0.4) * opening[i])
            height[i] -= depth * fissure
            albedo[i] *= f32(1) - f32(0.45) * fissure


@kernel
def encrust(canvas: Canvas, crusts: np.ndarray) -> None:
    for n, crust in enumerate(crusts):
        if not crust.on:
            continue
        height, albedo, intact = canvas.height[n], canvas.albedo[n], canvas.intact[n]
        growth = noise(canvas.banks, PATCHES, crust.key, 0, canvas.pixels)
        nodules = noise(canvas.banks, COARSE, crust.key, 1, canvas.pixels)
        level, thickness, tone = level_for(crust.area), crust.thickness, crust.tone
        for i in range(len(height)):
            cover = smoothstep((f32(0.9) * growth[i] + f32(0.44) * nodules[i] - level) * f32(1.5))
            height[i] += thickness * cover
            albedo[i] *= f32(1) + tone * cover
            intact[i] *= f32(1) - f32(0.7) * cover


@kernel
def stain(canvas: Canvas, stains: np.ndarray) -> None:
    for n, stain in enumerate(stains):
        if not stain.on:
            continue
        albedo, warmth = canvas.albedo[n], canvas.warmth[n]
        damp = noise(canvas.banks, BROAD, stain.key, 0, canvas.pixels)
        pores = noise(canvas.banks, LUMPS, stain.key, 1, canvas.pixels)
        level, tone, rust = level_for(stain.area), stain.tone, stain.warmth
        for i in range(len(albedo)):
            soaked = smoothstep((f32(0.96) * damp[i] + f32(0.28) * pores[i] - level) * f32(0.8))
            albedo[i] *= f32(1) + tone * soaked
            warmth[i] += rust * soaked


@kernel
def fade(canvas: Canvas, fadings: np.ndarray) -> None:
    for n, fading in enumerate(fadings):
        if not fading.on:
            continue
        tone, amount = canvas.tone[n], fading.amount
        sun = noise(canvas.banks, BROAD, fading.key, 0, canvas.pixels)
        for i in range(len(tone)):
            tone[i] *= f32(1) - amount * ramp(f32(0.5) + f32(0.35) * sun[i])


@kernel
def keep_legible(canvas: Canvas, damages: np.ndarray) -> None:
    """Scale the loss back until the labelled letter is within its bounds, and every spot within
    twice that: a letter that has lost one whole stroke may have become another."""
    for n, damage in enumerate(damages):
        letter, intact = canvas.letter[n], canvas.intact[n]
        # Integer sums are exact in any order, so they vectorise.
        area, lost = np.int32(0), np.int32(0)
        for i in range(len(letter)):
            inside = np.int32(letter[i] < 0)
            area = np.int32(area + inside)
            lost = np.int32(lost + inside * np.int32((f32(1) - intact[i]) * f32(1024)))
        spare = 1 - damage.min_depth * 2 * canvas.half_width[n] / abs(canvas.depth[n])
        allowed = min(damage.max_loss, max(spare, 0))
        scale = f32(min(2 * allowed, allowed * 1024 * area / max(int(lost), 1)))
        for i in range(len(intact)):
            intact[i] = f32(1) - (f32(1) - intact[i]) * scale
