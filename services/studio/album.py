"""The user's photographs, and a trained model's reading of them."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, Protocol

import numpy as np
from PIL import Image
from pydantic import BaseModel

from glyphstream.generators.inputs import classes_of
from glyphstream.generators.sources.photographs import (
    make_square,
    open_picture,
    pictures_at,
    shrunk,
)
from glyphstream.schemas import Recipe, Sign

from ..labelled import read_labelled

_GUESSES, _AT_ONCE = 3, 64


class Reader(Protocol):
    """A trained classifier, such as `trainers.Predictor`."""

    recipe: Recipe
    classes: list[Sign]

    def probabilities(self, images: np.ndarray) -> np.ndarray: ...


class Guess(BaseModel):
    name: str
    character: str
    confidence: float


class Photograph(NamedTuple):
    path: Path
    sign: Sign | None


def read_album(
    folder: Path, recipe: Recipe, skip_unusable: bool
) -> tuple[list[Photograph], list[str]]:
    """Returns them, and what was left out. Those of pages, or loose in a folder, have no class."""
    listed = not folder.is_dir() or any(
        each.name.lower() == "manifest.csv" for each in folder.iterdir()
    )
    if recipe.kind != "letter" or not (
        listed or any(p.parent != folder for p in pictures_at(folder))
    ):
        return [Photograph(path, None) for path in pictures_at(folder)], []
    signs = classes_of(recipe)
    found = read_labelled(
        folder, signs, recipe.image.model_copy(update={"size": 16}), skip_unusable
    )
    pairs = zip(found.names, found.labels, strict=True)
    return [Photograph(Path(name), signs[label]) for name, label in pairs], found.skipped


def as_seen(picture: Image.Image, recipe: Recipe) -> np.ndarray:
    return make_square(picture, recipe.image.size, recipe.image.channels, recipe.image.padding)


def shown(photograph: Photograph, recipe: Recipe) -> np.ndarray:
    """A letter as a model of the recipe would get it. Anything else is only made smaller."""
    picture = open_picture(photograph.path)
    if recipe.kind == "letter":
        return as_seen(picture, recipe)
    return np.asarray(shrunk(picture, max(recipe.image.shape)))


def guesses(reader: Reader, pictures: Sequence[Image.Image]) -> list[list[Guess]]:
    groups = (pictures[start : start + _AT_ONCE] for start in range(0, len(pictures), _AT_ONCE))
    stacks = (np.stack([as_seen(each, reader.recipe) for each in group]) for group in groups)
    found = np.concatenate([reader.probabilities(stack) for stack in stacks])
    return [
        [
            Guess(
                name=reader.classes[k].name,
                character=reader.classes[k].character,
                confidence=own[k],
            )
            for k in np.argsort(-own, kind="stable")[:_GUESSES]
        ]
        for own in found
    ]
