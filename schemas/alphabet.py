"""Stroke models of a script's letters, and the names that its letters go by."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import Any, Literal

from pydantic import model_validator

from .errors import InputError, suggest
from .fields import Section
from .yaml_io import read_yaml

FOLDER = files("glyphstream.schemas") / "alphabets"


class Stroke(Section):
    """Written `line 0,0 50,100`: x runs right, y runs down, and a line of writing is 100 high.

    A `line` has corners at its points, a `curve` passes smoothly through them, and a `ring` is a
    closed curve. Strokes that share a point stay joined there, whatever the hand does.
    """

    kind: Literal["line", "curve", "ring"]
    points: tuple[tuple[float, float], ...]

    @model_validator(mode="before")
    @classmethod
    def _from_text(cls, text: Any) -> dict[str, Any]:
        kind, *points = text.split()
        return {"kind": kind, "points": [point.split(",") for point in points]}


class Form(Section):
    """One historical shape of a letter."""

    name: str
    centuries: tuple[int, ...]
    weight: float = 1
    strokes: tuple[Stroke, ...]


class Sign(Section):
    """A class: a character and what people call it."""

    character: str
    name: str
    spellings: tuple[str, ...] = ()


class Letter(Sign):
    forms: tuple[Form, ...]

    def sign(self) -> Sign:
        return Sign(character=self.character, name=self.name, spellings=self.spellings)


class Alphabet(Section):
    letters: tuple[Letter, ...]
    dividers: tuple[Form, ...]


def builtin_alphabets() -> list[str]:
    return sorted(file.name.removesuffix(".yaml") for file in FOLDER.iterdir())


@cache
def load_alphabet(name: str) -> Alphabet:
    if name not in builtin_alphabets():
        hint = suggest(name, builtin_alphabets())
        raise InputError(f"'{name}' is not a built-in alphabet. {hint}")
    return Alphabet.model_validate(read_yaml(FOLDER / f"{name}.yaml"))


def all_letters() -> list[Letter]:
    return [letter for name in builtin_alphabets() for letter in load_alphabet(name).letters]


class SignNames:
    """Finds a class by its character, its Unicode name or a usual spelling, in any letter case.

    A `known` letter that is not among the `signs` is not taken for a misspelling of one.
    """

    def __init__(self, signs: Sequence[Sign], known: Sequence[Sign] = ()) -> None:
        self._names = [sign.name for sign in signs]
        self._known = {_fold(name) for sign in known for name in _names_of(sign)}
        self._labels = {
            _fold(name): label for label, sign in enumerate(signs) for name in _names_of(sign)
        }

    def label(self, name: str) -> int:
        if _fold(name) in self._labels:
            return self._labels[_fold(name)]
        if _fold(name) in self._known:
            raise InputError(f"'{name}' is not among this run's classes: {', '.join(self._names)}.")
        raise InputError(f"'{name}' is not a known class. {suggest(name, self._names)}")


def _names_of(sign: Sign) -> list[str]:
    names = [sign.name, sign.character, *sign.spellings]
    for character in [name for name in names if len(name) == 1 and not name.isascii()]:
        full = unicodedata.name(character)
        names += [full, full.partition(" LETTER ")[2] or full, f"U+{ord(character):04X}"]
    return names


def _fold(name: str) -> str:
    """Drop case, accents, separators and a leading number: 00-Ālep is alep."""
    letters = unicodedata.normalize("NFKD", name).casefold()
    return re.sub(r"^\d+[-_ ]+(?=\D)|[\W_\u02b0-\u02ff]", "", letters)
