"""Ink and paint. They darken `tone`, so that fading and damage take them as they take a carving."""

import math
from typing import Any

import numpy as np

from ..kernels.canvas import Canvas
from ..kernels.chance import uniform
from ..kernels.jit import f32, kernel
from ..kernels.maths import level_for, mix, ramp, smoothstep
from ..kernels.noise import BROAD, COARSE, GRAIN, LUMPS, PATCHES, noise
from ..kernels.placing import FIELD_REACH

_HOLE_STEP = 0.25  # standard deviations by which holes shrink, until the letter is legible


@kernel
def write(canvas: Canvas, inks: np.ndarray) -> None:
    banks, pixels = canvas.banks, canvas.pixels
    for n, ink in enumerate(inks):
        if not ink.on:
            continue
        writing, tone = canvas.writing[n], canvas.tone[n]
        pores, tooth = (
            noise(banks, COARSE, ink.key, 0, pixels),
            noise(banks, GRAIN, ink.key, 1, pixels),
        )
        dips, flow = (
            noise(banks, BROAD, ink.key, 2, pixels),
            noise(banks, LUMPS, ink.key, 3, pixels),
        )
        pixel = 1 / (canvas.size * canvas.half_width[n])
        sharpness = f32(1 / min(pixel + 0.6 * ink.spread, FIELD_REACH))
        creep, darkness, uneven, dry = f32(0.3 * ink.spread), pigment(ink)[0], ink.uneven, ink.dry
        for i in range(len(tone)):
            wicking = min(f32(0.7) * (pores[i] + flow[i]), f32(2))
            cover = smoothstep(f32(0.5) + (creep * wicking - writing[i]) * sharpness)
            low = ramp(f32(0.4) + f32(0.4) * dips[i] + f32(0.12) * flow[i])
            # A dry pen leaves the edges of its stroke first.
            gaps = f32(0.3) * (tooth[i] + pores[i]) + f32(0.25) * writing[i] + f32(1.3) * low
            skipped = dry * ramp(gaps - f32(0.4))
            tone[i] -= darkness * cover * (f32(1) - uneven * low) * (f32(1) - skipped)


@kernel
def flake(canvas: Canvas, flakings: np.ndarray) -> None:
    for n, flaking in enumerate(flakings):
        if not flaking.on:
            continue
        tone, level, key = canvas.tone[n], level_for(flaking.area), flaking.key
        loose = noise(canvas.banks, PATCHES, key, 0, canvas.pixels)
        flakes = noise(canvas.banks, COARSE, key, 1, canvas.pixels)
        specks = noise(canvas.banks, GRAIN, key, 2, canvas.pixels)
        broad = f32(math.sin(flaking.size * math.pi / 2))
        fine = f32(math.sqrt(1 - broad * broad))  # so that their sum has a spread of 1
        for i in range(len(tone)):
            weakness = broad * loose[i] + fine * (f32(0.8) * flakes[i] + f32(0.6) * specks[i])
            tone[i] *= ramp(f32(0.5) + f32(2) * (level - weakness))


@kernel
def colour(canvas: Canvas, inks: np.ndarray) -> None:
    """Give what is left of the ink its own hue."""
    for n, ink in enumerate(inks):
        if not ink.on:
            continue
        tone, intact = canvas.tone[n], canvas.intact[n]
        warmth, tint = canvas.warmth[n], canvas.tint[n]
        darkness, own_warmth, own_tint = pigment(ink)
        per_tone = f32(-1 / darkness)
        for i in range(len(tone)):
            share = ramp(tone[i] * intact[i] * per_tone)
            warmth[i], tint[i] = mix(warmth[i], own_warmth, share), mix(tint[i], own_tint, share)


@kernel
def perforate(canvas: Canvas, lacunae: np.ndarray, damages: np.ndarray) -> None:
    for n, holes in enumerate(lacunae):
        if not holes.on:
            continue
        height, albedo, letter = canvas.height[n], canvas.albedo[n], canvas.letter[n]
        warmth, tint, weakness = canvas.warmth[n], canvas.tint[n], canvas.scratch[0]
        rot = noise(canvas.banks, BROAD, holes.key, 0, canvas.pixels)
        fray = noise(canvas.banks, LUMPS, holes.key, 1, canvas.pixels)
        for i in range(len(weakness)):
            weakness[i] = f32(0.95) * rot[i] + f32(0.3) * fray[i]
        level, backing = level_for(holes.area), holes.backing
        while _share_lost(letter, weakness, level) > damages[n].max_loss:
            level += f32(_HOLE_STEP)
        for i in range(len(albedo)):
            hole = ramp((weakness[i] - level) * f32(8))
            height[i] = mix(height[i], f32(-0.012), hole)
            albedo[i] = mix(albedo[i], backing, hole)
            warmth[i], tint[i] = warmth[i] * (f32(1) - hole), tint[i] * (f32(1) - hole)


@kernel
def pigment(ink: Any) -> tuple[float, float, float]:
    """Its darkness, warmth and tint."""
    if uniform(ink.key, 4) < ink.red:
        return f32(0.65 * ink.darkness), f32(0.35 + 0.2 * uniform(ink.key, 5)), f32(0.14)
    return ink.darkness, ink.warmth, ink.tint


@kernel
def _share_lost(letter: np.ndarray, weakness: np.ndarray, level: float) -> float:
    area, lost = np.int32(0), np.int32(0)
    for i in range(len(letter)):
        inside = np.int32(letter[i] < 0)
        area, lost = np.int32(area + inside), np.int32(lost + inside * (weakness[i] > level))
    return lost / max(int(area), 1)
