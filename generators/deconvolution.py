"""The turbulence blur, and the classical filters that undo it.

All work on cosine transforms, which treat a picture as mirrored at its edges, so nothing rings
there or wraps round. Pictures are float32, (height, width), from 0 to 1.
"""

from typing import NamedTuple

import numpy as np
from scipy.fft import dctn, idctn
from scipy.ndimage import uniform_filter

from .sources.photographs import middle_of

_ORDERS = {"wiener": 1, "cls": 2, "combined": 2}  # of the Laplacian, in the penalty
METHODS = tuple(_ORDERS)
WAVES_PER = 256
"""Frequencies count waves in this many pixels, so that a blur is the same at any size."""

_SURVEYED = 768  # pixels each way
_RINGS = 48
_BLURS = np.array([0, *np.geomspace(2e-5, 0.05, 80)])
_STRENGTHS = np.geomspace(1e-4, 1e3, 71)
_ROUNDING = 1 / 255**2 / 12  # the noise that any 8-bit picture has


class Harm(NamedTuple):
    blur: float
    """k in H = exp(-k (u² + v²)^(5/6))."""
    noise: float
    """Its variance."""
    detail: float
    """The sharp picture's power at one wave. It is taken to fall with the frequency's square."""


def blurred(picture: np.ndarray, blur: float) -> np.ndarray:
    return idctn(dctn(picture) * transfer(_squares(picture.shape), blur))


def transfer(squares: np.ndarray, blur: float) -> np.ndarray:
    """How much of a wave the blur lets through, by the square of its frequency."""
    return np.exp(np.maximum(np.float32(-blur) * squares ** np.float32(5 / 6), -40))


def deconvolve(
    picture: np.ndarray, method: str, harm: Harm, strength: float | None = None
) -> np.ndarray:
    """With P the Laplacian, Wiener's filter is H / (H² + strength P), for a signal whose power
    falls with the frequency's square. Constrained least squares is H / (H² + strength P²).
    `combined` is Wiener's with that result's spectrum as the signal's. Left out, `strength` is that
    of the least expected error."""
    strength = best_strength(method, harm) if strength is None else strength
    mean = picture.mean(dtype=np.float64).astype(np.float32)
    spectrum = dctn(picture - mean, norm="ortho", overwrite_x=True)
    passed = transfer(_squares(picture.shape), harm.blur)
    penalty = _laplacian(picture.shape) ** _ORDERS[method]
    gain = passed / (passed**2 + np.float32(strength) * penalty)
    if method == "combined":
        # One coefficient says little of its own power, so its neighbours' count too.
        power = uniform_filter((gain * spectrum) ** 2, 5).clip(0)
        gain = passed * power / (passed**2 * power + np.float32(harm.noise))
    spectrum *= gain
    return idctn(spectrum, norm="ortho", overwrite_x=True) + mean


def best_strength(method: str, harm: Harm) -> float:
    waves = np.linspace(1, WAVES_PER * 0.6, 128)
    passed, power = transfer(waves**2, harm.blur), harm.detail / waves**2
    penalty = (2 - 2 * np.cos(2 * np.pi * waves / WAVES_PER)) ** _ORDERS[method]
    gain = passed / (passed**2 + _STRENGTHS[:, None] * penalty)
    errors = ((1 - gain * passed) ** 2 * power + gain**2 * harm.noise) @ waves
    return float(_STRENGTHS[errors.argmin()])


def estimate(picture: np.ndarray, blur: float | None = None, noise: float | None = None) -> Harm:
    """Fit what is not given to the spectrum of the picture's middle."""
    middle = middle_of(picture, _SURVEYED)
    powers, waves = dctn(middle, norm="ortho").ravel() ** 2, _squares(middle.shape).ravel() ** 0.5
    if noise is None:  # the median of a squared normal value is 0.455 of its mean
        noise = float(np.median(powers[waves >= 0.75 * waves.max()])) / 0.455
        # JPEG drops the finest noise, and keeps the rest.
        noise = max(noise, _calmest_variance(middle))
    noise = max(noise, _ROUNDING)
    rings = (waves * _RINGS / (WAVES_PER / 2)).astype(int)
    counts = np.bincount(rings, minlength=_RINGS)
    # The lowest frequencies are those of lines and margins, not of edges.
    used = np.flatnonzero(counts[:_RINGS] * (np.arange(_RINGS) > 2))
    if not len(used):
        return Harm(blur or 0, noise, 1)
    found = np.log(np.bincount(rings, powers)[used] / counts[used] + 1e-12)
    squares = ((used + 0.5) * WAVES_PER / 2 / _RINGS) ** 2
    blurs, details = _BLURS if blur is None else np.array([blur]), np.geomspace(1e-2, 1e4, 61)
    shapes = np.array([transfer(squares, each) ** 2 / squares for each in blurs])
    misfits = ((np.log(details[:, None, None] * shapes + noise) - found) ** 2).sum(2)
    detail, best = np.unravel_index(misfits.argmin(), misfits.shape)
    return Harm(float(blurs[best]), noise, float(details[detail]))


def filtered(
    pixels: np.ndarray,
    method: str,
    blur: float | None = None,
    noise: float | None = None,
    strength: float | None = None,
) -> np.ndarray:
    """Restore uint8 (height, width, channels)."""
    harm = estimate(pixels[..., pixels.shape[2] // 2] / np.float32(255), blur, noise)
    restored = np.empty_like(pixels)
    for channel in range(pixels.shape[2]):
        plane = deconvolve(pixels[..., channel] / np.float32(255), method, harm, strength)
        restored[..., channel] = as_bytes(plane)
    return restored


def as_bytes(picture: np.ndarray) -> np.ndarray:
    return (picture.clip(0, 1) * 255 + 0.5).astype(np.uint8)


def _calmest_variance(picture: np.ndarray) -> float:
    """Within the smoother blocks of 8 × 8 pixels, which are bare leaf."""
    rows, columns = (side // 8 for side in picture.shape)
    blocks = picture[: rows * 8, : columns * 8].reshape(rows, 8, columns, 8)
    return float(np.quantile(blocks.var((1, 3)), 0.2)) if blocks.size else 0


def _squares(shape: tuple[int, ...]) -> np.ndarray:
    down, across = (np.arange(n, dtype=np.float32) * (WAVES_PER / 2 / n) for n in shape)
    return np.add.outer(down**2, across**2)


def _laplacian(shape: tuple[int, ...]) -> np.ndarray:
    down, across = (2 - 2 * np.cos(np.arange(n, dtype=np.float32) * (np.pi / n)) for n in shape)
    return np.add.outer(down, across)
