"""From light to pixels. Blur and noise act on the brightness alone, where the detail is."""

import math

import numpy as np

from ..kernels.canvas import Canvas
from ..kernels.chance import signed, uniform
from ..kernels.filters import blur, copy, resize, smear
from ..kernels.jit import f32, kernel
from ..kernels.maths import mix, ramp, smoothstep
from ..kernels.noise import GRAIN, WHITE, noise, swell


@kernel
def defocus(canvas: Canvas, focuses: np.ndarray) -> None:
    x, y, soft = canvas.x, canvas.y, canvas.scratch[0]
    for n, focus in enumerate(focuses):
        if not focus.on:
            continue
        grey, shallow = canvas.grey[n], focus.depth_of_field
        blur(grey, soft, canvas.scratch[1], x, canvas.width, focus.blur * canvas.size, 1)
        angle, offset = uniform(focus.key, 0) * math.pi, f32(0.4 * signed(focus.key, 1))
        cos, sin = f32(math.cos(angle)), f32(math.sin(angle))
        for i in range(len(grey)):
            sharp = ramp(f32(1) - f32(2.5) * abs(x[i] * cos + y[i] * sin - offset))
            grey[i] = mix(soft[i], grey[i], shallow * sharp)


@kernel
def shake(canvas: Canvas, motions: np.ndarray) -> None:
    width, moved = canvas.width, canvas.scratch[0]
    longest = min(width, canvas.pixels // width)
    for n, motion in enumerate(motions):
        if not motion.on:
            continue
        angle, length = uniform(motion.key, 0) * math.pi, min(motion.length * canvas.size, longest)
        right, down = length * math.cos(angle), length * math.sin(angle)
        # Three taps of three taps each make nine, evenly spaced along the streak.
        smear(canvas.grey[n], moved, canvas.x, width, round(right / 3), round(down / 3), 1 / 3)
        smear(moved, canvas.grey[n], canvas.x, width, round(right / 9), round(down / 9), 1 / 3)


@kernel
def coarsen(canvas: Canvas, resolutions: np.ndarray) -> None:
    size, small, scratch = canvas.size, canvas.scratch[0], canvas.scratch[1]
    for n, resolution in enumerate(resolutions):
        grey, pixels = canvas.grey[n], round(resolution.pixels)
        if not resolution.on or pixels >= size:
            continue
        fine = canvas.width, canvas.pixels // canvas.width
        coarse = max(fine[0] * pixels // size, 2), max(fine[1] * pixels // size, 2)
        blur(grey, grey, scratch, canvas.x, canvas.width, 0.25 * size / pixels, 1)
        resize(grey, fine, small, coarse, scratch, 1.0)
        blockiness = size / pixels if uniform(resolution.key, 0) < 0.5 else 1.0
        resize(small, coarse, grey, fine, scratch, blockiness)


@kernel
def sharpen(canvas: Canvas, sharpenings: np.ndarray) -> None:
    soft = canvas.scratch[0]
    for n, sharpening in enumerate(sharpenings):
        if not sharpening.on:
            continue
        grey, amount, sigma = canvas.grey[n], sharpening.amount, sharpening.radius * canvas.size
        blur(grey, soft, canvas.scratch[1], canvas.x, canvas.width, sigma, 1)
        for i in range(len(grey)):
            grey[i] += amount * (grey[i] - soft[i])


@kernel
def expose(canvas: Canvas, exposures: np.ndarray) -> None:
    for n, exposure in enumerate(exposures):
        grey, metered = canvas.grey[n], canvas.grey[n][:: canvas.size // 4 + 1]
        gain = exposure.gain * exposure.contrast
        mean, held_back = metered.mean(), f32(1) - exposure.highlights
        lift, middle = f32(mean * (exposure.gain - gain)), f32(mean * exposure.gain)
        bow = exposure.shadows
        for i in range(len(grey)):
            level = grey[i] * gain + lift
            level -= held_back * max(level - middle, f32(0))
            grey[i] = level * (f32(1) + bow) / (f32(1) + bow * ramp(level)) if bow else level


@kernel
def add_grain(canvas: Canvas, grains: np.ndarray) -> None:
    for n, grain in enumerate(grains):
        if not grain.on:
            continue
        grey, amount = canvas.grey[n], grain.amount
        white = noise(canvas.banks, WHITE, grain.key, 0, canvas.pixels)
        for i in range(len(grey)):
            grey[i] += amount * white[i]


@kernel
def shade(canvas: Canvas, shadings: np.ndarray) -> None:
    for n, shading in enumerate(shadings):
        if not shading.on:
            continue
        grey, waves, amount = canvas.grey[n], canvas.scratch[0], shading.amount
        swell(shading.key, shading.size * canvas.size, canvas.width, waves)
        for i in range(len(grey)):
            grey[i] *= f32(1) - amount * smoothstep(f32(0.35) + f32(0.25) * waves[i])


@kernel
def soften_colour(canvas: Canvas, focuses: np.ndarray, grains: np.ndarray) -> None:
    """Blur and noise for the colour too, or a restorer would find the ink by its sharp hue."""
    for n in range(len(focuses)):
        focus, grain = focuses[n], grains[n]
        for counter, plane in enumerate((canvas.warmth[n], canvas.tint[n])):
            if focus.on:
                sigma = focus.blur * canvas.size * (1 + uniform(focus.key, 2))
                blur(plane, plane, canvas.scratch[0], canvas.x, canvas.width, sigma, 1)
            if grain.on:
                specks = noise(canvas.banks, GRAIN, grain.key, 1 + counter, canvas.pixels)
                amount = f32(grain.amount * uniform(grain.key, 3))
                for i in range(len(plane)):
                    plane[i] += amount * specks[i]


@kernel
def develop(canvas: Canvas, exposures: np.ndarray, images: np.ndarray) -> None:
    """Write uint8 pixels. The luma of the RGB picture is the grey one, unless a channel clips."""
    for n, exposure in enumerate(exposures):
        grey, warmth, tint = canvas.grey[n], canvas.warmth[n], canvas.tint[n]
        pixels, cast_warmth, cast_tint = images[n].ravel(), exposure.warmth, exposure.tint
        saturation = exposure.saturation
        if images.shape[3] == 1:
            for i in range(len(grey)):
                pixels[i] = _byte(grey[i] * f32(255) + f32(0.5))
            continue
        for i in range(len(grey)):
            level = max(grey[i], f32(0)) * f32(255)
            vivid, level = level * saturation, level + f32(0.5)
            orange, magenta = vivid * (warmth[i] + cast_warmth), vivid * (tint[i] + cast_tint)
            pixels[3 * i] = _byte(level + f32(0.85) * orange + magenta)
            pixels[3 * i + 1] = _byte(level - f32(0.19) * orange - f32(0.704) * magenta)
            pixels[3 * i + 2] = _byte(level - f32(1.25) * orange + magenta)


@kernel
def undevelop(red: float, green: float, blue: float) -> tuple[float, float, float]:
    """The grey value, warmth and tint from which `develop` makes this colour, of 0 to 255."""
    luma = max(f32(0.299) * red + f32(0.587) * green + f32(0.114) * blue, f32(0.1))
    orange = (red - blue) / f32(2.1)
    return luma / f32(255), orange / luma, (red - luma - f32(0.85) * orange) / luma


@kernel
def _byte(level: float) -> np.uint8:
    """Clamped as an integer, which the processor does while it packs the bytes."""
    return np.uint8(min(max(np.int32(level), np.int32(0)), np.int32(255)))


@kernel
def pad(canvas: Canvas, images: np.ndarray) -> None:
    """Give all outside the crop its mean colour, as `read_photograph` does."""
    size = canvas.size
    for n in range(len(images)):
        image = images[n]
        left = min(round(size * (1 - canvas.window[n, 0]) / 2), size // 2 - 1)
        top = min(round(size * (1 - canvas.window[n, 1]) / 2), size // 2 - 1)
        if not (left or top):
            continue
        channels = images.shape[3]
        rows, start, stop = image.reshape(size, -1), left * channels, (size - left) * channels
        sums, blank = np.zeros(size * channels, np.int32), np.empty(size * channels, np.uint8)
        for row in range(top, size - top):
            for i in range(len(sums)):
                sums[i] += rows[row, i]
        area = (size - 2 * left) * (size - 2 * top)
        for channel in range(channels):
            blank[channel::channels] = round(sums[start + channel : stop : channels].sum() / area)
        for row in range(size):
            if top <= row < size - top:
                copy(blank[:start], rows[row, :start])
                copy(blank[stop:], rows[row, stop:])
            else:
                copy(blank, rows[row])
