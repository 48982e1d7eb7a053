"""Intervals for accuracies, and the law by which they grow with the dataset."""

import numpy as np
from scipy import stats

from glyphstream.schemas.sweeps import Estimate, Fit, Law

from ..scoring import wilson_interval

_EXPONENTS = np.geomspace(0.05, 3, 240)
_RESAMPLES = 400


def estimate(marks: np.ndarray, *, paired: bool = False) -> Estimate:
    """From (seeds, pictures) of 1 and 0, or with `paired` the differences of two such."""
    (seeds, pictures), mean = marks.shape, float(marks.mean())
    by_seed = stats.t.ppf(0.975, seeds - 1) * stats.sem(marks.mean(1)) if seeds > 1 else 0.0
    if paired:
        half = np.hypot(by_seed, 1.96 * marks.mean(0).std() / np.sqrt(pictures))
        return Estimate(mean=mean, low=mean - half, high=mean + half)
    below, above = np.hypot(by_seed, np.subtract(wilson_interval(mean * pictures, pictures), mean))
    return Estimate(mean=mean, low=max(mean - below, 0), high=min(mean + above, 1))


def fit_law(sizes: np.ndarray, accuracies: np.ndarray) -> Law:
    """Least squares, which is linear once the exponent is chosen. The ceiling is at most 1."""
    terms = (sizes / sizes.min()) ** -_EXPONENTS[:, None]
    centred = terms - terms.mean(1, keepdims=True)
    scales = (-(centred @ accuracies) / np.square(centred).sum(1)).clip(0)
    ceilings = accuracies.mean() + scales * terms.mean(1)
    scales = np.where(ceilings > 1, terms @ (1 - accuracies) / np.square(terms).sum(1), scales)
    ceilings = ceilings.clip(max=1)
    best = np.square(ceilings[:, None] - scales[:, None] * terms - accuracies).sum(1).argmin()
    exponent = _EXPONENTS[best]
    return Law(
        ceiling=ceilings[best], scale=scales[best] * sizes.min() ** exponent, exponent=exponent
    )


def fit_curve(sizes: np.ndarray, marks: np.ndarray, target: float) -> Fit:
    """`sizes` rise, and `marks` is (sizes, seeds, pictures). Intervals draw both of those again."""
    (count, seeds, pictures), random = marks.shape, np.random.default_rng(0)
    means, others = marks.mean((1, 2)), []
    for _ in range(_RESAMPLES):
        by_seed = marks @ random.multinomial(pictures, np.full(pictures, 1 / pictures)) / pictures
        drawn = np.take_along_axis(by_seed, random.integers(seeds, size=(count, seeds)), 1)
        others.append(fit_law(sizes, drawn.mean(1)))
    law = fit_law(sizes, means)
    needs = np.quantile(
        [each.size_for(target) for each in others], [0.025, 0.975], method="nearest"
    )
    needed, least, most = (
        float(n) if np.isfinite(n) else None for n in (law.size_for(target), *needs)
    )
    return Fit(
        law=law,
        ceiling_interval=tuple(np.quantile([each.ceiling for each in others], [0.025, 0.975])),
        needed=needed,
        needed_interval=(least, most),
        largest_predicted=fit_law(sizes[:-1], means[:-1]).at(sizes[-1]) if count > 3 else None,
        largest_measured=means[-1],
    )
