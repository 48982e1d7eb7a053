"""Stroke models of a script's letters."""

from functools import lru_cache
from importlib.resources import files
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import (
    ConfigDict,
    Field,
    ValidationError,
    field_validator,
    model_serializer,
    model_validator,
)

from .errors import BadKey, InputError, explain, suggest
from .fields import Section
from .file_names import joined
from .file_sizes import MAX_ALPHABET_BYTES
from .yaml_io import read_yaml

FOLDER = Path(str(files("glyphstream.schemas"))) / "alphabets"
MAX_CLASSES = 10_000

OUTLINES = ("outline", "counter", "inner")

Point = tuple[float, float, float]
"""x, y, and the stroke's width there as a multiple of the hand's."""


class Stroke(Section):
    """Written `line 0,0 50,100,1.5`: x runs right, y runs down, a line of writing is 100 high, and
    a third number multiplies the hand's stroke width at that point.

    A `line` has corners at its points, a `curve` passes smoothly through them, and a `ring` is a
    closed curve. Strokes that share a point stay joined there, whatever the hand does.

    `wedges` has two points for each impression of a stylus: the deepest, whose third number is the
    wedge's size and depth, and the tip of the tail. Later wedges cut earlier ones.

    The other kinds are polygons, which fonts give: the `outline` of a shape, a `counter` that it
    encloses, and each `inner` edge within that counter. A hole runs the other way round.
    """

    kind: Literal["line", "curve", "ring", "wedges", "outline", "counter", "inner"]
    points: tuple[Point, ...] = Field(min_length=2, max_length=10_000)

    @model_validator(mode="before")
    @classmethod
    def _from_text(cls, text: Any) -> Any:
        if isinstance(text, dict):
            return text
        kind, *words = str(text).split() or [""]
        points = [word.split(",") for word in words]
        if len(points) < 2 or any(len(point) not in (2, 3) for point in points):
            raise ValueError(f"found {text!r:.60}; write a stroke as 'line 0,0 50,100'.")
        return {"kind": kind, "points": [[*point, 1][:3] for point in points]}

    @model_validator(mode="after")
    def _within_reach(self) -> Self:
        if not all(max(abs(x), abs(y)) <= 1000 and 0 < wide <= 20 for x, y, wide in self.points):
            raise ValueError("keep x and y within 1000 of 0, and widths above 0 and up to 20.")
        if self.kind == "wedges" and len(self.points) % 2:
            raise ValueError("give two points for each wedge: its deepest, and its tail's tip.")
        sides = zip(self.points, (*self.points[1:], self.points[0]), strict=True)
        if self.kind == "outline" and abs(sum(a[0] * b[1] - b[0] * a[1] for a, b in sides)) < 2:
            raise ValueError("this outline encloses nothing. Draw it as a `line`.")
        return self

    @model_serializer
    def _to_text(self) -> str:
        points = [point[:2] if point[2] == 1 else point for point in self.points]
        return " ".join([self.kind, *(",".join(f"{each:g}" for each in p) for p in points)])


class Form(Section):
    """One shape of a letter. One with no `centuries` or no `styles` belongs to all."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    name: str = ""
    centuries: tuple[int, ...] = ()
    styles: tuple[str, ...] = ()
    weight: float = Field(default=1, gt=0)
    strokes: tuple[Stroke, ...] = Field(min_length=1)


class Sign(Section):
    """A class: a character and what people call it. For a sign that Unicode lacks, the name
    stands for the character."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    name: str = Field(min_length=1, max_length=120)
    character: str = Field(default_factory=lambda fields: fields.get("name", ""), min_length=1)
    spellings: tuple[str, ...] = ()

    @field_validator("name", "character")
    @classmethod
    def _accents_are_joined(cls, name: str) -> str:
        return joined(name)


class Letter(Sign):
    forms: tuple[Form, ...]

    def sign(self) -> Sign:
        return Sign(character=self.character, name=self.name, spellings=self.spellings)


DOT = Form(name="dot", strokes=(Stroke.model_validate("line 0,49 0,51"),))


class Alphabet(Section):
    format: Literal[1] = 1
    fitted: bool = False
    """Points lie close together, so the hand's jitter moves neighbouring ones alike."""
    letters: tuple[Letter, ...] = Field(min_length=1, max_length=MAX_CLASSES)
    dividers: tuple[Form, ...] = Field(default=(DOT,), min_length=1)

    @model_validator(mode="after")
    def _letters_differ(self) -> Self:
        seen: set[str] = set()
        for place, letter in enumerate(self.letters):
            if not letter.forms:
                raise BadKey(f"letters.{place}", f"{letter.name} has no forms. Give it one.")
            for name in seen & {letter.name, letter.character}:
                raise BadKey(f"letters.{place}", f"{name} comes twice. Join their forms.")
            seen |= {letter.name, letter.character}
        return self


def builtin_alphabets() -> list[str]:
    return sorted(file.stem for file in FOLDER.glob("*.yaml"))


def lettered_alphabets() -> list[Alphabet]:
    """The built-in ones whose names say what is meant, as cuneiform's `ab` and `mu` don't."""
    return [load_alphabet(each) for each in builtin_alphabets() if each != "cuneiform"]


def load_alphabet(name: str) -> Alphabet:
    """A built-in alphabet by its name, or any other by the absolute path of its file."""
    if name in builtin_alphabets():
        return _read(FOLDER / f"{name}.yaml", 0)
    if not Path(name).is_absolute():
        hint = suggest(name, builtin_alphabets())
        raise InputError(f"'{name}' is neither a built-in alphabet nor a .yaml file. {hint}")
    if not Path(name).is_file():
        raise InputError(f"The alphabet {name} doesn't exist. `glyphstream trace` makes one.")
    return _read(Path(name), Path(name).stat().st_mtime_ns)


@lru_cache(maxsize=16)
def _read(file: Path, version: int) -> Alphabet:
    try:
        return Alphabet.model_validate(read_yaml(file, MAX_ALPHABET_BYTES))
    except ValidationError as error:
        raise explain(error, f"Alphabet {file}") from None
