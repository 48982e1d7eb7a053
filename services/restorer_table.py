"""`compare-restorers`: the manuscript paper's Table 3, on a user's own pages."""

import os
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from statistics import fmean
from typing import Any

import numpy as np
from scipy.optimize import minimize_scalar

from glyphstream.generators import Generator
from glyphstream.generators.deconvolution import METHODS, WAVES_PER, as_bytes, filtered
from glyphstream.schemas import Recipe, to_numpy
from glyphstream.schemas.errors import require_count
from glyphstream.schemas.pages import PRESETS

from .files import require_new
from .quality import Quality, psnr, quality
from .tables import write_csv

Restore = Callable[[np.ndarray], np.ndarray]

_TUNED_ON = 12  # crops


class Row(Quality):
    preset: str
    restorer: str


def compare_restorers(
    pages: str | os.PathLike[str],
    learned: Mapping[str, Restore] = {},
    *,
    crops: int = 96,
    out: str | os.PathLike[str] | None = None,
    on_progress: Callable[[str], Any] = lambda preset: None,
) -> list[Row]:
    """Degrade crops of the pages by each preset, and score each restorer against the originals.

    The filters are told the blur and the noise, and their strength is tuned on the originals. Each
    result's brightness and contrast are fitted to its original, after AMBE has been taken.
    """
    require_count("crops", crops, 1, 5000)
    if out:
        require_new(out)
    source = {"scans": {"folder": os.fspath(pages), "held_out": 0}, "image.size": WAVES_PER}
    rows = []
    for preset, harm in PRESETS.items():
        on_progress(preset)
        recipe = Recipe.load("manuscript-scans", source | {"degradation.preset": preset})
        batch = Generator(recipe).render(range(crops))
        pairs = list(zip(to_numpy(batch["image"]), to_numpy(batch["clean"]), strict=True))
        restorers: dict[str, Restore] = {"untouched": lambda pixels: pixels}
        for method in METHODS:
            told = partial(filtered, method=method, blur=harm["blur"], noise=harm["noise"])
            restorers[method] = _tuned(told, pairs[:_TUNED_ON])
        for name, restore in {**restorers, **learned}.items():
            found = [_scored(restore(degraded), original) for degraded, original in pairs]
            means = {
                key: fmean(getattr(each, key) for each in found) for key in Quality.model_fields
            }
            rows.append(Row(preset=preset, restorer=name, **means))
    if out:
        write_csv(Path(out), [{"preset": 0, "restorer": 0} | row.model_dump() for row in rows])
    return rows


def relit(picture: np.ndarray, original: np.ndarray) -> np.ndarray:
    """With the gain and offset, for each channel, that bring it nearest to the original."""
    ours, theirs = (each.transpose(2, 0, 1) / np.float32(255) for each in (picture, original))
    ours, level = ours - ours.mean((1, 2), keepdims=True), theirs.mean((1, 2), keepdims=True)
    shared, own = ((ours * each).sum((1, 2), keepdims=True) for each in (theirs - level, ours))
    return as_bytes(ours * shared / own.clip(1e-9) + level).transpose(1, 2, 0)


def _scored(picture: np.ndarray, original: np.ndarray) -> Quality:
    ambe = abs(picture.mean() - original.mean())
    return quality(relit(picture, original), original).model_copy(update={"ambe": ambe})


def _tuned(
    restore: Callable[..., np.ndarray], pairs: list[tuple[np.ndarray, np.ndarray]]
) -> Restore:
    def loss(exponent: float) -> float:
        return -fmean(psnr(relit(restore(a, strength=10**exponent), b), b) for a, b in pairs)

    best = minimize_scalar(loss, bounds=(-3, 3), options={"xatol": 0.1})
    return partial(restore, strength=10**best.x)
