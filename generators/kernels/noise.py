"""Banks of noise, made once for each image size and read at a random offset.

A bank is one long strip, as wide as the picture, that joins its right edge to its left one row
down. Any picture-long run of values from it is therefore seamless, and a kernel reads
it in one flat loop.
"""

import math
from functools import lru_cache

import numpy as np

from .chance import derive, pick, uniform
from .jit import f32, kernel

BROAD, PATCHES, LUMPS, COARSE, GRAIN, WHITE, STREAKS = range(7)
STREAK_ANGLES = (0, 20, -25, 55, 90)
"""Degrees from the horizontal, for the banks from STREAKS on."""
LEVEL_FIBRES = STREAKS + len(STREAK_ANGLES)
UPRIGHT_FIBRES = LEVEL_FIBRES + 1

CYCLES = (1.5, 3.5, 7.0, 13.0, 24.0)
"""Typical waves across the frame, from BROAD to GRAIN."""
STREAK_CYCLES = 12.0

_BLOCK = 2**18
_WAVES = 6
_TAILS = (3.0, 2.7, 3.0, 2.4, 1.2)  # how fast each bank's finer detail dies away


@lru_cache(maxsize=4)
def noise_banks(size: int, width: int, pixels: int) -> np.ndarray:
    """Return (banks, length) float32 with mean 0 and standard deviation 1, for frames of `size`."""
    length = _BLOCK * math.ceil(1.3 * pixels / _BLOCK)
    per_pixel = np.fft.rfftfreq(length)
    across = (per_pixel * size).astype(np.float32)
    down = (((per_pixel * width + 0.5) % 1 - 0.5) * size).astype(np.float32)
    radius = np.hypot(across, down)

    spectra = [_band(radius / cycles, tail) for cycles, tail in zip(CYCLES, _TAILS, strict=True)]
    spectra.append(np.ones_like(radius))
    for angle in np.radians(STREAK_ANGLES, dtype=np.float32):
        along = across * np.cos(angle) - down * np.sin(angle)
        spectra.append(_band(np.hypot(radius, 3.5 * along) / STREAK_CYCLES, 2.6))
    for along in (across, down):
        spectra.append(_band(np.hypot(radius, 9 * along) / STREAK_CYCLES, 1.6))

    rng = np.random.Generator(np.random.PCG64(0))
    banks = np.empty((len(spectra), length), np.float32)
    for bank, spectrum in zip(banks, spectra, strict=True):
        phase = rng.random(len(spectrum), np.float32) * np.float32(2 * np.pi)
        bank[:] = np.fft.irfft(spectrum * (np.cos(phase) + 1j * np.sin(phase)), length)
        bank -= bank.mean()
        bank /= bank.std()
    return banks


def _band(frequency: np.ndarray, tail: float) -> np.ndarray:
    """Peaks near 1 and falls as a power of the frequency, as natural surfaces do."""
    return frequency / (1 + frequency ** (tail + 1))


@kernel
def noise(banks: np.ndarray, bank: int, key: np.uint64, counter: int, pixels: int) -> np.ndarray:
    """One picture's worth of a bank, as a flat view."""
    start = pick(key, counter, banks.shape[1] - pixels)
    return banks[bank, start : start + pixels]


@kernel
def swell(key: np.uint64, wavelength: float, width: int, out: np.ndarray) -> None:
    """Noise broader than any bank's, with a standard deviation of about 1: a few plane waves of
    about `wavelength` pixels. Each is the product of a row and a column, which is quick."""
    rows = len(out) // width
    across, down = np.empty((2 * _WAVES, width), f32), np.empty((2 * _WAVES, rows), f32)
    for wave in range(_WAVES):
        own = derive(key, wave)
        angle, rate = math.pi * (wave + uniform(own, 0)) / _WAVES, 0.4 + 1.5 * uniform(own, 1)
        step, height = 2 * math.pi * rate / wavelength, 0.55 / rate
        _turn(across[2 * wave :], 1.0, 2 * math.pi * uniform(own, 2), step * math.cos(angle))
        _turn(down[2 * wave :], height, 0.0, step * math.sin(angle))
    for row in range(rows):
        line = out[row * width : (row + 1) * width]
        for i in range(width):
            total = f32(0)
            for k in range(2 * _WAVES):
                total += across[k, i] * down[k, row]
            line[i] = total


@kernel
def _turn(table: np.ndarray, radius: float, start: float, step: float) -> None:
    """Fill two rows with the cosines and sines of evenly spaced angles."""
    point, turn = radius * np.exp(1j * start), np.exp(1j * step)
    for i in range(table.shape[1]):
        table[0, i], table[1, i], point = point.real, point.imag, point * turn
