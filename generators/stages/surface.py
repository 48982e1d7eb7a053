"""The stone, and the writing that is cut into it or stands out of it."""

import math
from typing import Any

import numpy as np

from glyphstream.schemas.stages import PROFILES, RELIEFS

from ..kernels.canvas import Canvas
from ..kernels.chance import pick
from ..kernels.jit import f32, kernel
from ..kernels.maths import ramp, smoothstep
from ..kernels.noise import (
    BROAD,
    COARSE,
    CYCLES,
    GRAIN,
    LUMPS,
    PATCHES,
    STREAK_ANGLES,
    STREAK_CYCLES,
    STREAKS,
    noise,
)
from ..kernels.placing import FIELD_REACH

_RAISED, _FLAT = RELIEFS.index("raised"), RELIEFS.index("flat")

# A wall starts `foot` half widths outside the stroke's edge and runs `wall` inward. Over that run,
# t goes from 0 to 1 and the depth is a t + b t² + c t³.
_PROFILE = {
    #     foot  wall  a  b  c
    "v": (0.15, 1.15, 1, 0, 0),
    "u": (0.1, 1.1, 2, -1, 0),
    "flat": (0.25, 0.6, 0, 3, -2),
    "rounded": (0.6, 1.6, 0, 3, -2),
}
_PROFILES = np.array([_PROFILE[name] for name in PROFILES], np.float32)


@kernel
def carve(canvas: Canvas, reliefs: np.ndarray, surfaces: np.ndarray) -> None:
    """Give the strokes a cross-section, with edges as uneven as a chisel leaves them."""
    for n, relief in enumerate(reliefs):
        writing, carving, intact = canvas.writing[n], canvas.carving[n], canvas.intact[n]
        direction = 1 if surfaces[n].relief == _RAISED else -1
        canvas.depth[n] = direction * relief.depth * 2 * canvas.half_width[n]
        wander = noise(canvas.banks, LUMPS, relief.key, 0, canvas.pixels)
        foot, wall, a, b, c = _PROFILES[int(relief.profile)]
        steepness, ragged = f32(1) / wall, relief.ragged
        if surfaces[n].relief == _FLAT:  # `depth` stays, as the scale of chips and shadows
            a = b = c = f32(0)
        for i in range(len(carving)):
            t = ramp((foot - writing[i] + ragged * min(wander[i], f32(1.8))) * steepness)
            carving[i] = t * (a + t * (b + t * c))
            intact[i] = f32(1)


@kernel
def detail(canvas: Canvas, reliefs: np.ndarray) -> None:
    """In a shape that is cut away whole, the font's inner lines remain as shallow relief."""
    for n, relief in enumerate(reliefs):
        carving, filled, standing = canvas.carving[n], canvas.filled[n], relief.detail
        for i in range(len(carving)):
            carving[i] *= f32(1) - standing * smoothstep(f32(0.3) - f32(0.8) * filled[i])


@kernel
def dress(canvas: Canvas, materials: np.ndarray, reliefs: np.ndarray, surfaces: np.ndarray) -> None:
    """Give the stone its texture and colour."""
    banks, pixels = canvas.banks, canvas.pixels
    for n, stone in enumerate(materials):
        key, polish, carving = stone.key, reliefs[n].polish, canvas.carving[n]
        height, albedo = canvas.height[n], canvas.albedo[n]
        broad, lumps = noise(banks, BROAD, key, 0, pixels), noise(banks, LUMPS, key, 1, pixels)
        coarse, grain = noise(banks, COARSE, key, 2, pixels), noise(banks, GRAIN, key, 3, pixels)
        patches = noise(banks, PATCHES, key, 4, pixels)
        streaks = noise(banks, STREAKS + pick(key, 5, len(STREAK_ANGLES)), key, 6, pixels)

        calm = f32(min(1, surfaces[n].max_clutter * reliefs[n].depth / max(_clutter(stone), 1e-6)))
        waviness = _amplitude(stone.waviness, CYCLES[BROAD])
        lumpiness = _amplitude(calm * stone.lumps, CYCLES[LUMPS])
        roughness = _amplitude(calm * stone.roughness, CYCLES[COARSE])
        streakiness = _amplitude(calm * stone.streaks, STREAK_CYCLES)
        pit_level, pit_depth = f32(2.8 - stone.pits), f32(0.012 * stone.pits)
        for i in range(len(height)):
            texture = roughness * coarse[i] + streakiness * streaks[i]
            height[i] = (
                waviness * broad[i]
                + lumpiness * lumps[i]
                + texture * (f32(1) - polish * carving[i])
                - pit_depth * ramp(-coarse[i] - pit_level)
            )

        lightness, pits = stone.lightness, stone.pits
        mottle, contrast = calm * stone.mottle, calm * stone.grain
        speck_level, speck = f32(2.9 - 0.7 * stone.specks), f32(2 * stone.specks)
        for i in range(len(albedo)):
            minerals = contrast * grain[i] + speck * ramp(grain[i] - speck_level)
            minerals *= f32(1) - f32(0.6) * polish * carving[i]
            shade = mottle * patches[i] + minerals - pits * ramp(-coarse[i] - pit_level)
            albedo[i] = lightness * max(f32(1) + shade, f32(0.1))

        warmth, tint, veins = (
            canvas.warmth[n],
            canvas.tint[n],
            noise(banks, PATCHES, key, 7, pixels),
        )
        stone_warmth, stone_tint = stone.warmth, stone.tint
        for i in range(len(warmth)):
            warmth[i] = stone_warmth + f32(0.3) * mottle * veins[i]
            tint[i] = stone_tint


@kernel
def soil(canvas: Canvas, reliefs: np.ndarray) -> None:
    """Colour the strokes, and the earth that stays in grooves and around raised letters."""
    for n, relief in enumerate(reliefs):
        writing, carving = canvas.writing[n], canvas.carving[n]
        tone, warmth = canvas.tone[n], canvas.warmth[n]
        patches = noise(canvas.banks, PATCHES, relief.key, 1, canvas.pixels)
        raised = canvas.depth[n] > 0
        own_tone, soil_tone, soil_warmth = relief.tone, relief.soil, relief.soil_warmth
        for i in range(len(tone)):
            near = smoothstep(f32(1) - writing[i] * f32(1 / FIELD_REACH))
            hollow = near * ramp(f32(1) - f32(2) * carving[i]) if raised else carving[i]
            earth = hollow * ramp(f32(0.7) + f32(0.35) * patches[i])
            tone[i] = own_tone * carving[i] + soil_tone * earth
            warmth[i] += soil_warmth * earth


@kernel
def sink(canvas: Canvas, reliefs: np.ndarray) -> None:
    """Put what damage has left of the writing into the stone, before the light falls on it."""
    for n in range(len(reliefs)):
        height, albedo, intact = canvas.height[n], canvas.albedo[n], canvas.intact[n]
        carving, tone, depth = canvas.carving[n], canvas.tone[n], canvas.depth[n]
        for i in range(len(height)):
            height[i] += depth * carving[i] * intact[i]
            albedo[i] *= max(f32(1) + tone[i] * intact[i], f32(0.1))


@kernel
def _clutter(stone: Any) -> float:
    """How strongly a texture hides strokes. What is as wide as a stroke counts the most."""
    wide = (1.5 * stone.lumps) ** 2 + (3 * stone.mottle) ** 2
    return math.sqrt(wide + stone.roughness**2 + stone.streaks**2 + stone.grain**2)


@kernel
def _amplitude(slope: float, cycles: float) -> float:
    """The height, in frames, at which noise of so many waves across the frame has this slope."""
    return f32(slope / (2 * math.pi * cycles))
