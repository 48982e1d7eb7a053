"""The paper's datasets: pieces split in two, augmented, and cut into sliding squares."""

import math
from collections.abc import Iterable, Sequence
from itertools import product

import cv2
import numpy as np

from .pieces import Piece

TRAINING_SHARE = 0.8
ZOOMS = (0.9, 1.0, 1.15)

_SHINES = (0.75, 1.3)
_SHIFT = 0.12  # of a piece's height
_INTERPOLATION_REACH = 5  # pixels between two pieces whose bicubic samples share none


def split(labels: np.ndarray, seed: int) -> np.ndarray:
    """Which pieces are held out: a fifth of each class, rounded up."""
    random, held_out = np.random.RandomState(seed), np.zeros(len(labels), bool)
    for label in np.unique(labels):
        own = random.permutation(np.flatnonzero(labels == label))
        held_out[own[: math.ceil(round(len(own) * (1 - TRAINING_SHARE), 6))]] = True
    return held_out


def without_overlaps(piece: Piece, others: Iterable[Piece]) -> np.ndarray:
    """Its pixels, with a flat colour where it shares the photograph with any of the others."""
    shared = np.zeros(piece.pixels.shape[:2], bool)
    for other in others:
        if (inside := piece.shared_with(other, _INTERPOLATION_REACH)) is not None:
            shared |= inside
    flat = 128 if shared.all() else piece.pixels[~shared].mean(0).round()
    return np.where(shared[..., None], np.uint8(flat), piece.pixels)


def side_of(pieces: Iterable[Piece], zoom: bool) -> int:
    """Of the largest square that fits every piece, however it is augmented."""
    return int(min(min(piece.pixels.shape[:2]) for piece in pieces) * (ZOOMS[0] if zoom else 1))


def windows(shape: tuple[int, ...], side: int, stride: int, most: int | None = None) -> np.ndarray:
    """The top left corners of sliding squares, as (row, column), or `most` of them evenly."""
    steps = [
        range((length - side) % stride // 2, length - side + 1, stride) for length in shape[:2]
    ]
    count = len(steps[0]) * len(steps[1])
    chosen = np.unique(np.linspace(0, count - 1, min(most or count, count)).round().astype(int))
    columns, rows = np.divmod(chosen, len(steps[0]))
    return np.column_stack([steps[0].start + rows * stride, steps[1].start + columns * stride])


def cut(pixels: np.ndarray, corners: np.ndarray, side: int, size: int) -> np.ndarray:
    return np.stack([resize(pixels[y : y + side, x : x + side], size, size) for y, x in corners])


def resize(pixels: np.ndarray, width: int, height: int) -> np.ndarray:
    kind = cv2.INTER_AREA if height < len(pixels) else cv2.INTER_CUBIC
    return cv2.resize(pixels, (width, height), interpolation=kind)


class Patches:
    """Every augmented square of some pieces, each made when it is asked for."""

    VARIANTS = ("plain", "darker", "brighter", "sideways", "downward", "mirrored", "upside down")

    def __init__(
        self, pieces: Sequence[np.ndarray], side: int, stride: int, zoom: bool, size: int
    ) -> None:
        self._pieces, self._size = pieces, size
        # A square of a zoomed piece is a square of another side in the piece itself.
        self._views = [
            (number, round(side / scale), max(round(stride / scale), 1))
            for number, scale in product(range(len(pieces)), ZOOMS if zoom else [1])
        ]
        counts = [math.prod(self._grid(*view)) * len(self.VARIANTS) for view in self._views]
        self._ends = np.cumsum(counts)

    def __len__(self) -> int:
        return int(self._ends[-1])

    def __getitem__(self, index: int) -> tuple[np.ndarray, int]:
        """A patch, and its piece's number."""
        view = int(np.searchsorted(self._ends, index, "right"))
        number, side, stride = self._views[view]
        place, variant = divmod(int(self._ends[view]) - 1 - index, len(self.VARIANTS))
        row, column = divmod(place, self._grid(number, side, stride)[1])
        piece, name = self._pieces[number], self.VARIANTS[variant]
        shift = round(_SHIFT * side) * (1 if place % 2 else -1)
        top, left = row * stride + shift * (name == "downward"), column * stride
        left += shift * (name == "sideways")
        patch = piece[np.ix_(_span(top, side, len(piece)), _span(left, side, piece.shape[1]))]
        patch = resize(patch, self._size, self._size)
        if name in ("darker", "brighter"):
            patch = cv2.convertScaleAbs(patch, alpha=_SHINES[name == "brighter"])
        return patch[
            :: -1 if name == "upside down" else 1, :: -1 if name == "mirrored" else 1
        ], number

    def sizes(self) -> np.ndarray:
        """How many patches each piece gives."""
        return np.bincount(np.array(self._views)[:, 0], np.diff(self._ends, prepend=0))

    def _grid(self, number: int, side: int, stride: int) -> list[int]:
        return [max(length - side, 0) // stride + 1 for length in self._pieces[number].shape[:2]]


def _span(start: int, side: int, length: int) -> np.ndarray:
    """A shift repeats the piece's own edge, so that no pixel comes from outside it."""
    return np.arange(start, start + side).clip(0, length - 1)
