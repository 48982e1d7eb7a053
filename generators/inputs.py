"""What a recipe needs from files, read once so that a renderer on any machine can be handed it."""

import hashlib
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import ImageOps

from glyphstream.schemas import InputError, Recipe
from glyphstream.schemas.script import Script

from .kernels.hand import Forms
from .letterforms import pack_forms
from .sources.font_files import find_font
from .sources.photographs import open_picture, pictures_at

TEXTURE_PIXELS = 768
MAX_TEXTURES = 64


class Textures(NamedTuple):
    pictures: np.ndarray
    """(count, TEXTURE_PIXELS, TEXTURE_PIXELS, 3) uint8."""
    starts: np.ndarray
    """The material at place m of `surface.material` has those from `starts[m]` to the next."""


class PartInputs(NamedTuple):
    recipe: Recipe
    weight: float
    forms: Forms
    textures: Textures


class Inputs(NamedTuple):
    characters: list[str]
    parts: list[PartInputs]


def read_inputs(recipe: Recipe) -> Inputs:
    hashes = tuple(pin(recipe).inputs.values())
    parts = [
        PartInputs(each, weight, _forms(each.script, hashes), _textures(_sources(each), hashes))
        for each, weight in ((part.recipe, part.weight) for part in recipe.parts())
    ]
    return Inputs([letter.character for letter in recipe.script.letters()], parts)


def pin(recipe: Recipe) -> Recipe:
    """Return the recipe with the hash of each file that it reads. One that has changed since it
    was pinned is refused, because the samples would change with it."""
    hashes = {}
    for name, file in _files(recipe):
        try:
            hashes[name] = _hash(file, file.stat().st_mtime_ns, file.stat().st_size)
        except OSError as error:
            raise InputError(f"The recipe reads {file}: {error.strerror}.") from error
    # In a folder that was pinned, a photograph that has come or gone is a change too.
    folders = (f"{source}/" for each in _looks(recipe) for source in _sources(each) if source)
    pinned = tuple(each for each in folders if any(name.startswith(each) for name in recipe.inputs))
    for name in hashes | recipe.inputs:
        counts = name.startswith(pinned) or (name in hashes and name in recipe.inputs)
        if counts and hashes.get(name) != recipe.inputs.get(name):
            raise InputError(
                f"{name} has changed since this recipe was saved. Put it back as it was, or accept "
                "the change, and other samples, with --set inputs={}."
            )
    return recipe if hashes == recipe.inputs else recipe.model_copy(update={"inputs": hashes})


def _looks(recipe: Recipe) -> list[Recipe]:
    return [recipe, *(part.recipe for part in recipe.mix if part.weight)]


def _files(recipe: Recipe) -> Iterator[tuple[str, Path]]:
    for each in _looks(recipe):
        yield from ((file, Path(file)) for file in each.script.alphabet_files)
        for font in each.script.fonts:
            yield font, find_font(font)
        for source in _sources(each):
            yield from ((str(path), path) for path in _photographs(source))


def _sources(recipe: Recipe) -> tuple[str | None, ...]:
    return tuple(recipe.materials[name].photographs for name in recipe.surface.material.names)


def _photographs(source: str | None) -> list[Path]:
    if not source:
        return []
    if len(found := pictures_at(Path(source))) > MAX_TEXTURES:
        raise InputError(f"{source} has over {MAX_TEXTURES} photographs of a material. Give fewer.")
    return found


@lru_cache(maxsize=1024)
def _hash(file: Path, *version: int) -> str:
    with file.open("rb") as content:
        return hashlib.file_digest(content, "sha256").hexdigest()


@lru_cache(maxsize=16)
def _forms(script: Script, version: tuple[str, ...]) -> Forms:
    return pack_forms(script)


@lru_cache(maxsize=4)
def _textures(sources: tuple[str | None, ...], version: tuple[str, ...]) -> Textures:
    groups = [_photographs(source) for source in sources]
    pictures = np.empty((sum(map(len, groups)), TEXTURE_PIXELS, TEXTURE_PIXELS, 3), np.uint8)
    for picture, path in zip(pictures, (path for group in groups for path in group), strict=True):
        picture[...] = np.asarray(ImageOps.fit(open_picture(path), picture.shape[:2]))
    return Textures(pictures, np.cumsum([0, *map(len, groups)]))
