"""Reading a study, and cutting its pieces from the photographs."""

import os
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
from glyphstream.schemas.file_names import path_from
from glyphstream.schemas.study import MAX_PIECES, Group, Outline, Study
from glyphstream.schemas.yaml_io import read_yaml

from .pieces import Material, Piece

QUESTIONS = "questions"
"""Among folders of cut pieces, the one that holds those in question."""
MAX_PIXELS = 200_000_000
LEAST_SIDE = 16

_MOST_SHARED = 0.6  # of a piece; more, and it is the same piece listed twice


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
        names = (f"Piece {number} of '{group.name}'" for number in range(1, MAX_PIECES + 1))
        pieces = [self._outlined(*each) for each in zip(group.pieces, names, strict=False)]
        for file in pictures_at(path_from(self._beside, group.folder)) if group.folder else ():
            picture, name = open_picture(file), file.name
            name = name if name == group.name else f"{group.name}, {name}"
            self._count(name, picture.size)
            centre, lines = complex(*picture.size) / 2, self._study.lines
            pieces.append(Piece(name, file, hash_of(file), centre, 1, lines, np.asarray(picture)))
        return pieces

    def _outlined(self, outline: Outline, name: str) -> Piece:
        file = path_from(self._beside, self._study.photographs[outline.photograph])
        width, height = outline.size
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
