"""What some materials have beyond a stone's texture."""

import numpy as np

from ..inputs import TEXTURE_PIXELS, Textures
from ..kernels.canvas import Canvas
from ..kernels.chance import pick, uniform
from ..kernels.jit import f32, kernel
from ..kernels.maths import level_for, mix, ramp, smoothstep
from ..kernels.noise import BROAD, COARSE, LEVEL_FIBRES, LUMPS, PATCHES, UPRIGHT_FIBRES, noise
from .camera import undevelop


@kernel
def weave(canvas: Canvas, materials: np.ndarray) -> None:
    for n, sheet in enumerate(materials):
        if not sheet.fibres:
            continue
        height, albedo, warmth = canvas.height[n], canvas.albedo[n], canvas.warmth[n]
        level = noise(canvas.banks, LEVEL_FIBRES, sheet.key, 8, canvas.pixels)
        upright = noise(canvas.banks, UPRIGHT_FIBRES, sheet.key, 9, canvas.pixels)
        strength, crossing = sheet.fibres, sheet.crossing
        for i in range(len(height)):
            fibre = strength * mix(level[i], upright[i], crossing)
            height[i] += f32(0.004) * fibre
            albedo[i] *= max(f32(1) + f32(0.2) * fibre, f32(0.1))
            warmth[i] -= f32(0.04) * fibre


@kernel
def vein(canvas: Canvas, materials: np.ndarray) -> None:
    for n, stone in enumerate(materials):
        if not stone.veins:
            continue
        albedo, warmth, strength = canvas.albedo[n], canvas.warmth[n], stone.veins
        course = noise(canvas.banks, BROAD, stone.key, 10, canvas.pixels)
        cloud = noise(canvas.banks, PATCHES, stone.key, 11, canvas.pixels)
        for i in range(len(albedo)):
            near = ramp(f32(1) - f32(2) * abs(course[i] + f32(0.15) * cloud[i] - f32(0.7)))
            dark = strength * near * near * ramp(f32(0.6) + f32(0.3) * cloud[i])
            albedo[i] *= f32(1) - dark
            warmth[i] -= f32(0.15) * dark


@kernel
def corrode(canvas: Canvas, materials: np.ndarray) -> None:
    """Handling keeps the high points bare, so patina gathers in the hollows."""
    for n, metal in enumerate(materials):
        if not metal.patina:
            continue
        height, albedo, carving = canvas.height[n], canvas.albedo[n], canvas.carving[n]
        warmth, tint = canvas.warmth[n], canvas.tint[n]
        damp = noise(canvas.banks, BROAD, metal.key, 12, canvas.pixels)
        spots = noise(canvas.banks, LUMPS, metal.key, 13, canvas.pixels)
        crust = noise(canvas.banks, COARSE, metal.key, 14, canvas.pixels)
        level, shelter = level_for(metal.patina), f32(-1 if canvas.depth[n] > 0 else 1)
        lightness, own_warmth, own_tint = (
            metal.patina_lightness,
            metal.patina_warmth,
            metal.patina_tint,
        )
        for i in range(len(albedo)):
            growth = f32(0.8) * damp[i] + f32(0.45) * spots[i] + f32(0.35) * crust[i]
            cover = f32(0.85) * smoothstep(
                f32(0.5) * (growth + shelter * carving[i] - level + f32(1))
            )
            height[i] += f32(0.001) * cover * crust[i]
            albedo[i] = mix(albedo[i], lightness, cover)
            warmth[i], tint[i] = mix(warmth[i], own_warmth, cover), mix(tint[i], own_tint, cover)


@kernel
def clothe(textures: Textures, canvas: Canvas, materials: np.ndarray, surfaces: np.ndarray) -> None:
    """Take the colour from a random part of one of the user's photographs."""
    width, height = canvas.width, canvas.pixels // canvas.width
    longest = max(width, height)
    for n, material in enumerate(materials):
        first, key = textures.starts[int(surfaces[n].material)], material.key
        count = textures.starts[int(surfaces[n].material) + 1] - first
        if not count:
            continue
        picture = textures.pictures[first + pick(key, 15, count)]
        shown = material.photograph_share * (TEXTURE_PIXELS - 1)
        left, top = (TEXTURE_PIXELS - 1 - shown) * uniform(key, 16), uniform(key, 17)
        top *= TEXTURE_PIXELS - 1 - shown
        for i in range(canvas.pixels):
            x = left + (canvas.x[i] + 0.5) * shown * width / longest
            y = top + (canvas.y[i] + 0.5) * shown * height / longest
            grey, canvas.warmth[n, i], canvas.tint[n, i] = undevelop(
                _sample(picture, x, y, 0), _sample(picture, x, y, 1), _sample(picture, x, y, 2)
            )
            canvas.albedo[n, i] *= grey / material.lightness


@kernel
def _sample(picture: np.ndarray, x: float, y: float, channel: int) -> float:
    column, row = min(int(x), TEXTURE_PIXELS - 2), min(int(y), TEXTURE_PIXELS - 2)
    above, below, share = picture[row], picture[row + 1], f32(x - column)
    upper = mix(f32(above[column, channel]), f32(above[column + 1, channel]), share)
    lower = mix(f32(below[column, channel]), f32(below[column + 1, channel]), share)
    return mix(upper, lower, f32(y - row))
