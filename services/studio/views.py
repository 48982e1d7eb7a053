"""What the page shows, as the API's answers."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

import numpy as np
from pydantic import BaseModel

from glyphstream.generators.anatomy import open_up
from glyphstream.generators.inputs import classes_of, read_inputs
from glyphstream.generators.sources.photographs import open_picture, to_picture, to_png
from glyphstream.generators.stages import sections_of
from glyphstream.schemas import VALIDATION_START, InputError, Recipe, Sign, SignNames, to_numpy

from ..html import data_url, picture_url
from .album import Guess, Photograph, Reader, guesses, shown
from .press import MAX_PIXELS, Press

OTHER_CLASSES = (
    "The run doesn't know all of this recipe's classes, so it doesn't read its samples. "
    "Start the studio with --run and no recipe, to use the run's own."
)

_LARGE = 2**19  # bytes of a picture
_MISTAKES, _SEARCHED = 24, 600
_SIGN_PIXELS, _MOST_LINES, _MOST_SIGNS = 112, 8, 17


class Picture(BaseModel):
    picture: str
    """A PNG file, as a data URL."""
    name: str = ""
    """Of its class, or of its stage."""
    character: str = ""
    index: str | None = None
    """As text, because JavaScript's numbers end at 2⁵³."""
    file: str | None = None
    guesses: list[Guess] = []


class Opened(BaseModel):
    name: str
    text: str
    steps: list[Picture]
    mask: str | None
    boxes: list[list[float]]
    values: dict[str, float | str]
    guesses: list[Guess]


class Mistakes(BaseModel):
    title: str
    count: int
    wrong: int
    worst: list[Picture]


class Views:
    def __init__(self, press: Press, album: list[Photograph], reader: Reader | None) -> None:
        self._press, self.album, self.reader = press, album, reader

    def samples(self, recipe: Recipe, indices: Sequence[int]) -> list[Picture]:
        images, signs = self._images(recipe, indices), classes_of(recipe)
        named = len(signs) > 1 and not recipe.inscription.lines
        return [
            Picture(
                picture=url_of(image),
                index=str(index),
                guesses=guessed,
                **_named(signs[index % len(signs)] if named else None),
            )
            for index, image, guessed in zip(
                indices, images, self._guesses(recipe, images), strict=True
            )
        ]

    def photographs(
        self, recipe: Recipe, labels: Sequence[int], start: int, count: int
    ) -> list[Picture]:
        """`count` of each of those classes, or with none named, of all."""
        groups = [self.album]
        if labels:
            names = SignNames(classes_of(recipe))
            found = [each.sign and _label(names, each.sign) for each in self.album]
            groups = [
                [p for p, own in zip(self.album, found, strict=True) if own == k] for k in labels
            ]
        chosen = [each for own in groups for each in own[start : start + count]]
        return [
            self._photograph(each, recipe) for each in chosen[: MAX_PIXELS // recipe.image.pixels]
        ]

    def opened(self, recipe: Recipe, index: int) -> Opened:
        (steps, batch), signs = open_up(recipe, index), classes_of(recipe)
        row = batch.drop_columns(
            [n for n in ("image", "mask") if n in batch.schema.names]
        ).to_pylist()[0]
        mask = to_numpy(batch["mask"])[0, ..., None] > 0 if "mask" in batch.schema.names else None
        return Opened(
            name=signs[row["label"]].name,
            text=row["text"],
            steps=[
                Picture(name=name, picture=_step_url(pixels, name == steps[-1][0]))
                for name, pixels in steps
            ],
            mask=None if mask is None else url_of(mask * np.array([0, 200, 255, 130], np.uint8)),
            boxes=row.get("boxes", []),
            values=_in_force(row["parameters"]),
            guesses=self._guesses(recipe, to_numpy(batch["image"]))[0],
        )

    def written(self, recipe: Recipe, index: int, text: str) -> Picture:
        recipe = recipe.override(
            _room_for(recipe, text) | {"text.given": text, "mix": [], "augment": []}
        )
        return Picture(picture=url_of(self._images(recipe, [index])[0]))

    def mistakes(self, recipe: Recipe) -> list[Mistakes]:
        if not self.reads(recipe):
            raise InputError(OTHER_CLASSES)
        signs, count = classes_of(recipe), min(_SEARCHED, MAX_PIXELS // recipe.image.pixels)
        indices = range(VALIDATION_START, VALIDATION_START + count)
        read = self._guesses(recipe, self._images(recipe, indices))
        wrong = _worst(read, [signs[index % len(signs)] for index in indices])
        worst = self.samples(recipe, [indices[k] for k in wrong[:_MISTAKES]]) if wrong else []
        found = [Mistakes(title="Samples", count=count, wrong=len(wrong), worst=worst)]
        if labelled := [each for each in self.album if each.sign]:
            wrong = _worst(
                [self._readings[each] for each in labelled], [each.sign for each in labelled]
            )
            worst = [self._photograph(labelled[k], recipe) for k in wrong[:_MISTAKES]]
            found.insert(
                0,
                Mistakes(
                    title="Your photographs", count=len(labelled), wrong=len(wrong), worst=worst
                ),
            )
        return found

    @cached_property
    def _readings(self) -> dict[Photograph, list[Guess]]:
        reader = self.reader
        return (
            {each: guesses(reader, [open_picture(each.path)])[0] for each in self.album}
            if reader
            else {}
        )

    def _photograph(self, photograph: Photograph, recipe: Recipe) -> Picture:
        read = self._readings.get(photograph, []) if recipe.kind == "letter" else []
        picture = url_of(shown(photograph, recipe))
        name = photograph.path.name.encode(errors="replace").decode()
        return Picture(picture=picture, file=name, guesses=read, **_named(photograph.sign))

    def _images(self, recipe: Recipe, indices: Sequence[int]) -> np.ndarray:
        return to_numpy(self._press.render(recipe, indices)["image"])

    def reads(self, recipe: Recipe) -> bool:
        known = {sign.character for sign in self.reader.classes} if self.reader else set()
        return not recipe.inscription.lines and {s.character for s in classes_of(recipe)} <= known

    def _guesses(self, recipe: Recipe, images: np.ndarray) -> list[list[Guess]]:
        if not (self.reader and self.reads(recipe)):
            return [[] for _ in images]
        return guesses(self.reader, [to_picture(each).convert("RGB") for each in images])


def url_of(pixels: np.ndarray) -> str:
    """Not compressed, which would take longer than the way to the browser."""
    return data_url("png", to_png(to_picture(pixels), effort=0))


def _step_url(pixels: np.ndarray, is_last: bool) -> str:
    """A page has dozens of stages, so those before its last are sent as JPEG."""
    return url_of(pixels) if is_last or pixels.size < _LARGE else picture_url(pixels, "jpeg")


def _named(sign: Sign | None) -> dict[str, Any]:
    return {"name": sign.name, "character": sign.character} if sign else {}


def _label(names: SignNames, sign: Sign) -> int | None:
    return names.find(sign.name) if (label := names.find(sign.character)) is None else label


def _worst(read: list[list[Guess]], truth: Sequence[Sign | None]) -> list[int]:
    """The places of the wrong readings, the most confident first."""
    wrong = [k for k, sign in enumerate(truth) if sign and read[k][0].character != sign.character]
    return sorted(wrong, key=lambda k: -read[k][0].confidence)


def _in_force(values: dict[str, Any]) -> dict[str, Any]:
    """Without the effects that this sample didn't get."""
    absent = tuple(path[:-2] for path, on in values.items() if path.endswith(".on") and not on)
    return {
        path: value
        for path, value in values.items()
        if value == value
        and not path.startswith((*absent, "teacher."))
        and not path.endswith(".on")
    }


def _room_for(recipe: Recipe, text: str) -> dict[str, Any]:
    """The changes that make a recipe's picture hold the text."""
    if recipe.kind == "scan":
        raise InputError("A scan is not written. Choose another recipe.")
    if recipe.is_leaf:
        shape = {"size": 96, "width": min(max(44 * len(text) + 120, 288), 4096)}
        return {"kind": "line", "image": shape, "page.filled": 1, "page.neighbours": 0}
    lines = SignNames(recipe.script.letters()).spell(text)
    longest = max(map(len, lines), default=0)
    if not 0 < len(lines) <= _MOST_LINES or longest > _MOST_SIGNS:
        raise InputError(f"Give 1 to {_MOST_LINES} lines, of up to {_MOST_SIGNS} signs each.")
    if "stylus" in sections_of(read_inputs(recipe).parts[0]):
        room = len(lines) + 1.5
        shape = {
            "size": round(0.7 * _SIGN_PIXELS * room),
            "width": round(_SIGN_PIXELS * (1.2 * longest + 2)),
        }
        tablet = {"lines": room, "whole": 1, "breaks": 0, "blanks": 0, "leading": 1.2}
        return {"kind": "tablet", "image": shape, "tablet": tablet, "camera.view.roll": 0}
    size = min(_SIGN_PIXELS * max(longest, len(lines), 3), 1024)
    return {
        "image.size": size,
        "inscription": {"lines": len(lines), "letters": longest},
        "scribes.label": False,
    }
