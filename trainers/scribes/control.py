"""The control for light: a backbone that measures habits, and that never learns from the study.

It was trained on rendered scribes in random light, and its run records how far its measures of one
scribe move between photographs. Only a larger difference counts as another hand.
"""

import math
import os

import numpy as np
from scipy.special import softmax

from glyphstream.schemas import InputError
from glyphstream.schemas.findings import Difference
from glyphstream.services.run_store import open_store

from ..checkpoint import load_model
from ..habit_scores import squared_distances
from ..predictor import apply
from .patches import cut, resize, windows
from .pieces import Material, Piece

SIGNIFICANT = 0.01
RECIPE = "cuneiform-scribes"

_LINES = 2  # in a patch that the backbone has learnt from
_OVERLAP = 4  # sliding squares to a side's length
_MOST_PATCHES = 96
_RESAMPLES = 1000


class Backbone:
    def __init__(self, run: str | os.PathLike[str]) -> None:
        self.saved = load_model(run)
        if self.saved.recipe.train.task != "habits":
            raise InputError(f"{run} is no backbone. Train one with --set train.task=habits.")
        with open_store(run) as store:
            store.pull(store.run.record)
            scores = store.run.record.is_file() and store.run.load().habits
        if not scores:
            raise InputError(
                f"{run} is not a finished run. Give its folder, after `train --resume`."
            )
        self.scores = scores

    def measure(self, piece: Piece) -> tuple[np.ndarray, float]:
        """The habits of each sliding square, and how many separate squares they are worth."""
        size, (height, width, _) = self.saved.recipe.image.size, piece.pixels.shape
        scale = size / _LINES * piece.lines / height
        pixels = resize(piece.pixels, max(round(width * scale), 1), max(round(height * scale), 1))
        worth = pixels.shape[0] * pixels.shape[1] / size**2
        lack = [(0, max(size - length, 0)) for length in pixels.shape[:2]]
        pixels = np.pad(pixels, [*lack, (0, 0)], "wrap")  # a mirror would turn the slant round
        patches = cut(
            pixels, windows(pixels.shape, size, size // _OVERLAP, _MOST_PATCHES), size, size
        )
        if self.saved.recipe.image.channels == 1:
            patches = (patches @ np.array([[0.299], [0.587], [0.114]])).round().astype(np.uint8)
        return apply(self.saved.network, patches).double().numpy(), min(worth, len(patches))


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
