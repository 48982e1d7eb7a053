"""Reading a study, and cutting its pieces from the photographs."""

import os
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
from PIL import Image
from pydantic import ValidationError

from glyphstream.generators.sources.photographs import (
    find_pictures,
    hash_of,
    open_picture,
    pictures_at,
)
from glyphstream.schemas import InputError
from glyphstream.schemas.errors import explain
from glyphstream.schemas.study import MAX_PIECES, Group, Outline, Study
from glyphstream.schemas.yaml_io import read_yaml

QUESTIONS = "questions"
"""Among folders of cut pieces, the one that holds those in question."""
MAX_PIXELS = 200_000_000
LEAST_SIDE = 16

_MOST_SHARED = 0.6  # of a piece; more, and it is the same piece listed twice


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


def read_material(source: str | os.PathLike[str]) -> Material:
    """From a study file, or a folder that holds a folder of cut pieces for each class."""
    source = Path(source)
    if not source.exists():
        raise InputError(
            f"{source} doesn't exist. Give a study file, or a folder of class folders."
        )
    try:
        study = Study.model_validate(_of_folders(source) if source.is_dir() else read_yaml(source))
    except ValidationError as error:
        raise explain(error, f"The study {source}") from None
    cutter = _Cutter(study, source if source.is_dir() else source.parent)
    classes, questions = ([*map(cutter.cut, each)] for each in (study.classes, study.questions))
    for each, own in zip(study.classes, classes, strict=True):
        if len(own) < 2:
            raise InputError(f"Class {each.name} needs two pieces or more: one is always held out.")
        if each.first_half and len(own) - each.first_half < 2:
            raise InputError(
                f"Class {each.name}: first_half must leave two of its {len(own)} pieces."
            )
    _refuse_repeats([piece for own in (*classes, *questions) for piece in own])
    return Material(study, classes, questions)


def _of_folders(folder: Path) -> dict[str, object]:
    groups: dict[str, dict[str, Path]] = {"classes": {}, QUESTIONS: {}}
    for path in (each.relative_to(folder) for each in find_pictures(folder)):
        if len(path.parts) == 1:
            raise InputError(f"{folder / path} has no class. Move it to a folder named after one.")
        asked = path.parts[0].casefold() == QUESTIONS
        own = Path(*path.parts[: 1 + asked])
        groups[QUESTIONS if asked else "classes"][own.name] = own
    if len(groups["classes"]) < 2:
        raise InputError(f"{folder} needs a folder of cut pieces for each of two classes or more.")
    return {
        key: [{"name": name, "folder": str(path)} for name, path in each.items()]
        for key, each in groups.items()
    }


class _Cutter:
    def __init__(self, study: Study, beside: Path) -> None:
        self._study, self._beside = study, beside
        self._pieces = self._pixels = 0
        self._open: dict[Path, Image.Image] = {}

    def cut(self, group: Group) -> list[Piece]:
        names = (f"{group.name}, piece {number}" for number in range(1, MAX_PIECES + 1))
        pieces = [self._outlined(*each) for each in zip(group.pieces, names, strict=False)]
        for file in pictures_at(self._path(group.folder)) if group.folder else ():
            picture, name = open_picture(file), file.name
            name = name if name == group.name else f"{group.name}, {name}"
            self._count(name, picture.size)
            centre, lines = complex(*picture.size) / 2, self._study.lines
            pieces.append(Piece(name, file, hash_of(file), centre, 1, lines, np.asarray(picture)))
        return pieces

    def _outlined(self, outline: Outline, name: str) -> Piece:
        file, (width, height) = (
            self._path(self._study.photographs[outline.photograph]),
            outline.size,
        )
        if file not in self._open:
            self._open = {file: open_picture(file)}  # one at a time, since they may be large
        picture, centre = self._open[file], complex(*outline.centre)
        self._count(name, (width, height))
        turn = complex(np.exp(-1j * np.radians(outline.angle)))
        start = centre - turn * complex(width, height) / 2
        matrix = turn.real, -turn.imag, start.real, turn.imag, turn.real, start.imag
        cut = picture.transform(
            (width, height), Image.Transform.AFFINE, matrix, Image.Resampling.BICUBIC
        )
        lines = outline.lines or self._study.lines
        piece = Piece(name, file, hash_of(file), centre, turn, lines, np.asarray(cut))
        for corner in piece.corners():
            if not (
                -1 <= corner.real <= picture.width + 1 and -1 <= corner.imag <= picture.height + 1
            ):
                raise InputError(
                    f"{name} has a corner at {corner.real:.0f}, {corner.imag:.0f}, outside the "
                    f"{picture.width} × {picture.height} pixels of {file.name}. Move or shorten it."
                )
        return piece

    def _path(self, name: str) -> Path:
        return self._beside / os.path.expanduser(name)  # noqa: PTH111 - Path raises on an unknown user

    def _count(self, name: str, size: tuple[int, int]) -> None:
        if min(size) < LEAST_SIDE:
            raise InputError(f"{name} is {size[0]} × {size[1]} pixels. Give {LEAST_SIDE} or more.")
        self._pieces, self._pixels = self._pieces + 1, self._pixels + size[0] * size[1]
        if self._pieces > MAX_PIECES or self._pixels > MAX_PIXELS:
            raise InputError(
                f"A study has up to {MAX_PIECES:,} pieces of {MAX_PIXELS:,} pixels in all. "
                "Give fewer, or scale the photographs down."
            )


def _refuse_repeats(pieces: list[Piece]) -> None:
    for place, piece in enumerate(pieces):
        for other in pieces[:place]:
            smaller, larger = sorted((piece, other), key=lambda each: each.pixels.size)
            shared = smaller.shared_with(larger)
            if shared is not None and shared.mean() > _MOST_SHARED:
                raise InputError(f"{piece.name} and {other.name} are mostly the same. Keep one.")
