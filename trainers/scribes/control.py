"""The control for light: a backbone that never learns from the study. Only a difference beyond
those that it finds between photographs of one scribe counts as another hand."""

import math

import numpy as np
from scipy.special import softmax

from glyphstream.schemas.findings import Difference

from ..habit_scores import squared_distances
from .backbone import Backbone
from .pieces import Material, Piece

SIGNIFICANT = 0.01

_RESAMPLES = 1000


class _Sample:
    """Some pieces' habits."""

    def __init__(self, backbone: Backbone, pieces: list[Piece]) -> None:
        self.patches, worths = zip(*map(backbone.measure, pieces), strict=True)
        self.means, self.worths = (
            np.array([each.mean(0) for each in self.patches]),
            np.array(worths),
        )
        self.mean, self.worth = np.average(self.means, 0, self.worths), self.worths.sum()

    def resampled(self, random: np.random.Generator) -> np.ndarray:
        count = len(self.worths)
        weights = random.multinomial(count, np.full(count, 1 / count), _RESAMPLES) * self.worths
        return weights @ self.means / weights.sum(1, keepdims=True)


class Control:
    def __init__(self, backbone: Backbone, material: Material) -> None:
        self.learnt_from = backbone.saved.recipe.description
        self._scores, self._writers = backbone.scores, material.writers
        self.classes = [_Sample(backbone, own) for own in material.classes]
        self.questions = [_Sample(backbone, own) for own in material.questions]
        self._within, self._between = np.array(self._scores.within), np.array(self._scores.between)
        scatter = sum(
            squared_distances(own.means - own.mean, self._within) @ own.worths
            for own in self.classes
        )
        freedom = (len(material.known) - len(self.classes)) * len(self._within)
        self.excess = max(float(scatter / freedom), 1.0)
        """How much more a class's pieces vary than rendered ones do. All noise is scaled by it."""

        # Shared among the pairs, as far as the backbone's record can tell.
        pairs, least = math.comb(len(self.classes), 2), 1 / (len(self._scores.same_scribe) + 1)
        self._threshold = max(SIGNIFICANT / pairs, least)

    def difference(self, first: int, second: int) -> Difference:
        a, b, random = self.classes[first], self.classes[second], np.random.default_rng(0)
        squared = self._squared(b.mean, b.worth, a)
        gap = float(np.linalg.norm(b.mean - a.mean))
        gaps = (b.resampled(random) - a.resampled(random)) @ (b.mean - a.mean) / max(gap, 1e-9)
        return Difference(
            distance=np.sqrt(squared),
            p=self._p(squared),
            beyond_light=self._p(squared) <= self._threshold,
            gap=gap,
            interval=tuple(np.quantile(gaps, [0.025, 0.975]).clip(0)),
            habits=dict(zip(self._scores.explained, b.mean - a.mean, strict=True)),
        )

    def attribute(self, question: int) -> tuple[dict[str, float], bool]:
        """Each writer's probability, and whether the piece is unlike every class."""
        asked, writers = self.questions[question], self._writers
        squared = np.array([self._squared(asked.mean, asked.worth, own) for own in self.classes])
        likely = self._likelihoods(asked.mean, asked.worth) / [
            writers.count(writer) for writer in writers
        ]
        shares = {w: likely[np.array(writers) == w].sum() / likely.sum() for w in writers}
        return shares, self._p(squared.min()) < SIGNIFICANT

    def patch_scores(self, question: int) -> list[np.ndarray]:
        """For each of its pieces, each patch's probability of each class."""
        return [self._likelihoods(own, 1) for own in self.questions[question].patches]

    def _likelihoods(self, habits: np.ndarray, worth: float) -> np.ndarray:
        """Of each class, along the last axis. One of few pieces is vaguer, which costs it."""
        costs = [
            self._squared(habits, worth, each) + np.linalg.slogdet(self._noise(worth, each))[1]
            for each in self.classes
        ]
        return softmax(np.stack(costs, -1) / -2, -1)

    def _squared(self, habits: np.ndarray, worth: float, other: _Sample) -> np.ndarray:
        return squared_distances(habits - other.mean, self._noise(worth, other))

    def _noise(self, worth: float, other: _Sample) -> np.ndarray:
        return self.excess * (2 * self._between + self._within * (1 / worth + 1 / other.worth))

    def _p(self, squared: np.ndarray) -> float:
        known = self._scores.same_scribe
        return float(len(known) + 1 - np.searchsorted(known, squared)) / (len(known) + 1)
