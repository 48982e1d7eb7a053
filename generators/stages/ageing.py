"""What discolours a leaf: the ink of both its sides, water, rust, mould and folds."""

import math

import numpy as np

from ..kernels.canvas import Canvas
from ..kernels.chance import derive, signed, uniform
from ..kernels.filters import blur
from ..kernels.jit import f32, kernel
from ..kernels.maths import level_for, ramp, smoothstep
from ..kernels.noise import BROAD, COARSE, GRAIN, LUMPS, PATCHES, WHITE, noise, swell
from ..kernels.spots import blot, scatter


@kernel
def bleed(canvas: Canvas, bleeds: np.ndarray, inks: np.ndarray) -> None:
    banks, pixels, soaked = canvas.banks, canvas.pixels, canvas.scratch[0]
    for n, bleed in enumerate(bleeds):
        if not bleed.on:
            continue
        _spread(canvas, n, canvas.reverse[n], bleed.spread, soaked)
        thin, fibres = (
            noise(banks, PATCHES, bleed.key, 8, pixels),
            noise(banks, GRAIN, bleed.key, 9, pixels),
        )
        # Blurring pales a stroke. Part of that is undone, so that `strength` keeps its meaning.
        gain, blotches = f32(math.hypot(1, 0.7 * bleed.spread)), bleed.blotches
        darkness, grain = bleed.strength * inks[n].darkness, f32(0.55 * uniform(bleed.key, 10))
        for i in range(pixels):
            passed = max(f32(1) + blotches * (f32(0.35) * thin[i] + grain * fibres[i]), f32(0))
            soaked[i] = darkness * min(soaked[i] * gain * passed, f32(1.1))
        _darken(canvas, n, soaked, bleed.warmth)


@kernel
def burn(canvas: Canvas, corrosions: np.ndarray) -> None:
    burnt = canvas.scratch[0]
    for n, corrosion in enumerate(corrosions):
        if not corrosion.on:
            continue
        writing, tone, key = canvas.writing[n], canvas.tone[n], corrosion.key
        acid = noise(canvas.banks, PATCHES, key, 0, canvas.pixels)
        brittle = noise(canvas.banks, COARSE, key, 1, canvas.pixels)
        level, halo = level_for(corrosion.holes), f32(1.5) * corrosion.halo
        for i in range(len(burnt)):
            burnt[i] = halo * ramp(-writing[i] + f32(0.5)) * ramp(f32(0.7) + f32(0.3) * acid[i])
            weakness = f32(0.7) * (acid[i] + brittle[i]) - level
            tone[i] *= f32(1) - ramp(f32(3) * weakness) * ramp(f32(-3) * writing[i] - f32(1))
        _spread(canvas, n, burnt, corrosion.spread, burnt)
        _darken(canvas, n, burnt, f32(0.35))


@kernel
def soak(canvas: Canvas, tides: np.ndarray) -> None:
    banks, pixels, wet = canvas.banks, canvas.pixels, canvas.scratch[0]
    for n, tide in enumerate(tides):
        if not tide.on:
            continue
        key, level, stain, line = tide.key, level_for(tide.area), tide.stain, tide.line
        swell(key, tide.size * canvas.size, canvas.width, wet)
        bays, creeks = noise(banks, BROAD, key, 8, pixels), noise(banks, LUMPS, key, 9, pixels)
        to_frames = f32(tide.size / 6)
        sharpness = f32(canvas.size / (1.5 + 14 * uniform(key, 10) ** 2))
        fall = f32(4 + 14 * uniform(key, 11))
        for i in range(pixels):
            inside = (wet[i] - level) * to_frames + f32(0.035) * bays[i] + f32(0.008) * creeks[i]
            rim = ramp(f32(1) - inside * fall)
            dirt = stain * (f32(1) + f32(0.12) * bays[i] + f32(0.05) * creeks[i]) + line * rim * rim
            wet[i] = dirt * smoothstep(inside * sharpness)
        _darken(canvas, n, wet, tide.warmth)


@kernel
def fox(canvas: Canvas, foxings: np.ndarray) -> None:
    spots = canvas.scratch[0]
    for n, foxing in enumerate(foxings):
        if not foxing.on:
            continue
        grit = noise(canvas.banks, LUMPS, foxing.key, 0, canvas.pixels)
        spots.fill(0)
        softness = 0.15 + 0.85 * uniform(foxing.key, 1)
        for spot, (x, y) in enumerate(scatter(canvas, foxing.count, derive(foxing.key, 2))):
            key = derive(foxing.key, 8 + spot)
            radius = foxing.radius * canvas.size * (0.2 + 0.8 * uniform(key, 0) ** 2)
            darkness = foxing.darkness * (0.4 + 0.6 * uniform(key, 1))
            blot(spots, canvas.width, x, y, radius, softness, darkness, grit)
        _darken(canvas, n, spots, foxing.warmth)


@kernel
def moulder(canvas: Canvas, moulds: np.ndarray) -> None:
    banks, pixels, damp = canvas.banks, canvas.pixels, canvas.scratch[0]
    for n, mould in enumerate(moulds):
        if not mould.on:
            continue
        key, level, darkness, tint = (
            mould.key,
            level_for(mould.area),
            mould.darkness,
            canvas.tint[n],
        )
        swell(key, 4.0 * canvas.size, canvas.width, damp)
        colonies = noise(banks, PATCHES, key, 8, pixels)
        spores = noise(banks, GRAIN if uniform(key, 9) < 0.6 else WHITE, key, 10, pixels)
        hue = f32(0.15 * signed(key, 11))
        for i in range(pixels):
            growth = ramp(f32(0.6) * (f32(0.85) * damp[i] + f32(0.5) * colonies[i] - level))
            damp[i] = darkness * growth * ramp(f32(0.2) + f32(0.3) * (growth + spores[i]))
            tint[i] += hue * damp[i]
        _darken(canvas, n, damp, f32(-0.1))


@kernel
def fold(canvas: Canvas, folds: np.ndarray) -> None:
    x, y, dirt = canvas.x, canvas.y, canvas.scratch[0]
    frames_x, frames_y = canvas.width / canvas.size, canvas.pixels / canvas.width / canvas.size
    for n, fold in enumerate(folds):
        if not fold.on:
            continue
        height, darkness, sharpness = canvas.height[n], fold.darkness, f32(1 / fold.width)
        upright = uniform(fold.key, 0) < 0.6
        for crease in range(1 + (uniform(fold.key, 1) < 0.3)):
            key = derive(fold.key, 2 + crease)
            angle = (upright == bool(crease)) * math.pi / 2 + 0.06 * signed(key, 0)
            cos, sin = f32(math.cos(angle) * frames_x), f32(math.sin(angle) * frames_y)
            offset, shade = f32(0.4 * signed(key, 1) * (abs(cos) + abs(sin))), f32(uniform(key, 2))
            wear, lee = noise(canvas.banks, PATCHES, key, 3, canvas.pixels), f32(signed(key, 4))
            for i in range(len(dirt)):
                away = x[i] * cos + y[i] * sin - offset + f32(0.003) * wear[i]
                line, near = ramp(f32(1) - abs(away) * sharpness), ramp(f32(1) - abs(away) * f32(3))
                beside = shade * near * near * (f32(0.5) + (lee if away > 0 else -lee) * f32(0.5))
                dirt[i] = darkness * max(line * ramp(f32(0.7) + f32(0.25) * wear[i]), beside)
                height[i] -= f32(0.03) * near * near
            _darken(canvas, n, dirt, f32(0.1))


@kernel
def _spread(canvas: Canvas, n: int, source: np.ndarray, reach: float, target: np.ndarray) -> None:
    sigma = reach * canvas.half_width[n] * canvas.size
    blur(source, target, canvas.scratch[1], canvas.x, canvas.width, sigma, 1)


@kernel
def _darken(canvas: Canvas, n: int, dirt: np.ndarray, browning: float) -> None:
    albedo, warmth = canvas.albedo[n], canvas.warmth[n]
    for i in range(len(dirt)):
        albedo[i] *= max(f32(1) - dirt[i], f32(0.05))
        warmth[i] += browning * dirt[i]
