"""What can be measured in a crop without knowing its letter, and how two sets of crops differ."""

from functools import cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np


class Property(NamedTuple):
    name: str
    less: str
    """What pictures with a lower value are."""
    more: str
    fields: str
    """Where in a recipe to look."""


PROPERTIES = (
    Property("brightness", "darker", "lighter", "camera.exposure.gain"),
    Property("warmth", "bluer", "more orange", "camera.exposure.warmth"),
    Property("contrast", "flatter", "more contrasty", "camera.exposure.contrast, light"),
    Property("noise", "smoother", "noisier", "camera.grain, camera.focus"),
    Property("fine detail", "softer", "crisper", "camera.focus, camera.resolution"),
    Property("sharpness", "blurrier", "sharper", "camera.focus, camera.resolution"),
    Property("stroke size", "finer", "coarser", "hand.width, layout.margin"),
    Property("clutter", "cleaner", "more cluttered", "materials, light.elevation"),
    Property("shadows", "darker in their details", "lighter in their details", "light, ink"),
    Property(
        "side light", "lit more from one side", "lit more from the other side", "light.azimuth"
    ),
    Property("top light", "lit more from one end", "lit more from the other end", "light.azimuth"),
    Property("level edges", "richer in level edges", "richer in upright edges", "light.azimuth"),
    Property(
        "slanting edges", "slanted to the left", "slanted to the right", "light.azimuth, hand.slant"
    ),
    Property("letter size", "more loosely cropped", "more tightly cropped", "layout.margin"),
    Property(
        "border", "emptier at the edge", "busier at the edge", "layout.margin, layout.neighbours"
    ),
)

_SIGMAS = (0.7, 1.4, 2.8, 5.6)  # pixels at a size of 64
_AT_ONCE = 16
_QUANTILES = np.linspace(0.02, 0.98, 49)
_LEAST_SPREADS = np.array([0.1, 0.2, *[0.02] * (len(PROPERTIES) - 2)])
_TINY = 1e-6


def measure(images: np.ndarray) -> np.ndarray:
    """From uint8 (N, size, size, channels) to (N, properties). Padding is left out."""
    parts = [_measure(images[at : at + _AT_ONCE]) for at in range(0, len(images), _AT_ONCE)]
    return np.concatenate(parts)


def distances(
    ours: np.ndarray, theirs: np.ndarray, spread: np.ndarray, excess: float = 1
) -> np.ndarray:
    """For each property, the earth mover's distance between two sets, in units of `spread`.
    `excess` weighs the part where ours reach further out than theirs."""
    gaps = np.quantile(ours, _QUANTILES, axis=0) - np.quantile(theirs, _QUANTILES, axis=0)
    weights = np.where(gaps * (_QUANTILES[:, None] - 0.5) > 0, excess, 1)
    return np.abs(gaps * weights).mean(0) / spread


def spread_of(measured: np.ndarray) -> np.ndarray:
    """Each property's standard deviation, but not 0 where all are alike, as grey pictures are."""
    return np.maximum(measured.std(0), _LEAST_SPREADS)


def thumbnails(images: np.ndarray) -> np.ndarray:
    """Unit vectors whose products say how alike two pictures are in their pattern of shade."""
    grey = images.mean(3, dtype=np.float32)
    size = grey.shape[1]
    fine, broad = (_blurring(size, sigma * size / 64)[:: max(1, size // 16)] for sigma in (2, 8))
    pattern = (fine @ grey @ fine.T - broad @ grey @ broad.T).reshape(len(images), -1)
    return pattern / (np.linalg.norm(pattern, axis=1, keepdims=True) + _TINY)


def _measure(images: np.ndarray) -> np.ndarray:
    planes = np.moveaxis(images, 3, 0) * np.float32(1 / 255)
    grey, size = planes.mean(0), images.shape[1]
    rows, columns = (_inside(np.ptp(grey, axis=axis)) for axis in (2, 1))
    inside = rows[:, :, None] * columns[:, None, :]
    weights = (inside / inside.sum((1, 2), keepdims=True)).reshape(len(grey), -1)

    def mean(values: np.ndarray) -> np.ndarray:
        return np.vecdot(values.reshape(len(grey), -1), weights)

    def strength(values: np.ndarray) -> np.ndarray:
        return np.sqrt(mean(values * values)) + _TINY

    def typical(values: np.ndarray) -> np.ndarray:
        """Of the ground, since a few strong edges hardly move it."""
        return mean(np.sqrt(np.abs(values))) ** 2 + _TINY

    def skew(values: np.ndarray) -> np.ndarray:
        return mean(values * values * values) / strength(values) ** 3

    blurs = [_blurring(size, sigma * size / 64) for sigma in _SIGMAS]
    levels = [grey, *(blur @ grey @ blur.T for blur in blurs)]
    bands = [finer - coarser for finer, coarser in pairwise(levels)]
    finest, fine, middle, broad = map(strength, bands)
    # In a small picture the first blur is so slight that noise would pass for edges.
    down, across = np.gradient(levels[1 if size >= 48 else 2], axis=(1, 2))
    edges = across * across + down * down
    busy, total = (levels[2] - levels[4]) ** 2, mean(edges) + _TINY
    out = np.maximum(_outwardness(rows)[:, :, None], _outwardness(columns)[:, None, :])
    brightness = mean(grey)
    return np.column_stack(
        [
            brightness,
            mean(planes[0] - planes[-1]) / (brightness + 0.05),
            np.log(strength(grey - brightness[:, None, None]) / (brightness + 0.05)),
            np.log(typical(bands[0]) / middle),
            np.log(finest / fine),
            np.log(fine / middle),
            np.log(broad / middle),
            np.log(typical(bands[2]) / middle),
            skew(levels[1] - levels[4]),
            skew(across),
            skew(down),
            mean(across * across - down * down) / total,
            mean(2 * across * down) / total,
            mean(busy * out) / (mean(busy) + _TINY),
            np.log(mean(edges * (out > 0.8)) / total + 0.02),
        ]
    )


def _inside(ranges: np.ndarray) -> np.ndarray:
    """1 for the rows or columns within the crop. Those of padding are all of one colour."""
    varied = ranges > 0
    padding = np.minimum(varied.argmax(1), varied[:, ::-1].argmax(1))[:, None]
    places = np.arange(ranges.shape[1])
    return (np.minimum(places, places[::-1]) >= padding).astype(np.float32)


def _outwardness(inside: np.ndarray) -> np.ndarray:
    """From 0 at the crop's centre to 1 at its edge."""
    offsets = np.abs(np.arange(inside.shape[1], dtype=np.float32) - (inside.shape[1] - 1) / 2)
    return 2 * offsets / inside.sum(1, keepdims=True)


@cache
def _blurring(size: int, sigma: float) -> np.ndarray:
    """As a matrix, which blurs a whole stack of small pictures in one product."""
    places = np.arange(size, dtype=np.float32)
    weights = np.exp(-0.5 * ((places[:, None] - places) / np.float32(sigma)) ** 2)
    weights[weights < 1e-4] = 0  # denormal numbers are slow
    return weights / weights.sum(1, keepdims=True)
