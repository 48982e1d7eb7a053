"""Pieces of writing, and where they lie on their photographs."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np

from glyphstream.schemas.study import Study


@dataclass(frozen=True)
class Piece:
    name: str
    source: Path
    digest: str
    """Of the photograph, so that a copy under another name is known for the same."""
    centre: complex
    turn: complex
    """The direction of its lines."""
    lines: float
    pixels: np.ndarray
    """Upright, in RGB."""

    @property
    def half(self) -> complex:
        return complex(*self.pixels.shape[1::-1]) / 2

    def corners(self) -> np.ndarray:
        half = self.half
        return self.centre + self.turn * np.array(
            [-half, half.conjugate(), half, -half.conjugate()]
        )

    def shared_with(self, other: "Piece", margin: float = 0) -> np.ndarray | None:
        """Which of its pixels lie within `margin` of the other. None if none does."""
        reach = abs(self.half) + abs(other.half) + margin
        if self.digest != other.digest or abs(self.centre - other.centre) > reach:
            return None
        rows, columns = np.ogrid[: self.pixels.shape[0], : self.pixels.shape[1]]
        points = self.centre + self.turn * (columns + 0.5 + 1j * (rows + 0.5) - self.half)
        theirs = (points - other.centre) / other.turn
        inside = abs(theirs.real) < other.half.real + margin
        inside &= abs(theirs.imag) < other.half.imag + margin
        return inside if inside.any() else None


@dataclass(frozen=True)
class Material:
    """A study, with its pieces cut."""

    study: Study
    classes: list[list[Piece]]
    questions: list[list[Piece]]

    @property
    def names(self) -> list[str]:
        return [each.name for each in self.study.classes]

    @property
    def writers(self) -> list[str]:
        """Each class's."""
        return [each.writer or each.name for each in self.study.classes]

    @cached_property
    def known(self) -> list[Piece]:
        return [piece for own in self.classes for piece in own]

    @cached_property
    def labels(self) -> np.ndarray:
        return np.repeat(np.arange(len(self.classes)), [len(own) for own in self.classes])

    def halved_labels(self) -> np.ndarray:
        """Class c becomes 2c and 2c + 1. One too small to split has only the first."""
        halves = []
        for each, own in zip(self.study.classes, self.classes, strict=True):
            first = each.first_half or -(-len(own) // 2)
            halves += [place >= first and len(own) - first >= 2 for place in range(len(own))]
        return 2 * self.labels + np.array(halves)

    def fingerprint(self) -> dict[str, object]:
        def of(pieces: list[Piece]) -> list[str]:
            return [f"{p.digest[:16]} {p.centre} {p.half} {p.turn:.6f} {p.lines}" for p in pieces]

        halves = self.halved_labels().tolist()
        groups = {"classes": self.classes, "questions": self.questions}
        return {name: list(map(of, each)) for name, each in groups.items()} | {"halves": halves}
