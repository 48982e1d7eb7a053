"""Banks of noise, made once for each image size and read at a random offset.

A bank is one long strip, as wide as the picture, that joins its right edge to its left one row
down. Any run of `size * size` values from it is therefore a seamless picture, and a kernel reads
it in one flat loop.
"""

from functools import lru_cache

import numpy as np

from .chance import pick
from .jit import kernel

BROAD, PATCHES, LUMPS, COARSE, GRAIN, WHITE, STREAKS = range(7)
STREAK_ANGLES = (0, 20, -25, 55, 90)
"""Degrees from the horizontal, for the banks from STREAKS on."""
LEVEL_FIBRES = STREAKS + len(STREAK_ANGLES)
UPRIGHT_FIBRES = LEVEL_FIBRES + 1

CYCLES = (1.5, 3.5, 7.0, 13.0, 24.0)
"""Typical waves across the frame, from BROAD to GRAIN."""
STREAK_CYCLES = 12.0

_TAILS = (3.0, 2.7, 3.0, 2.4, 1.2)  # how fast each bank's finer detail dies away


@lru_cache(maxsize=4)
def noise_banks(size: int) -> np.ndarray:
    """Return (banks, length) float32 with mean 0 and standard deviation 1."""
    length = 1 << max(18, (3 * size * size).bit_length())
    per_pixel = np.fft.rfftfreq(length)
    across = (per_pixel * size).astype(np.float32)
    down = (((per_pixel * size + 0.5) % 1 - 0.5) * size).astype(np.float32)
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
def noise(banks: np.ndarray, bank: int, key: np.uint64, counter: int, size: int) -> np.ndarray:
    """One picture's worth of a bank, as a flat view."""
    start = pick(key, counter, banks.shape[1] - size * size)
    return banks[bank, start : start + size * size]
