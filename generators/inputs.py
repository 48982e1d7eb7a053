"""What a recipe needs from files, read once so that a renderer on any machine can be handed it."""

import hashlib
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import ImageOps

from glyphstream.schemas import InputError, Recipe, Sign, SignNames
from glyphstream.schemas.file_names import composed
from glyphstream.schemas.file_sizes import MAX_ALPHABET_BYTES, MAX_TEXT_BYTES, within_limit
from glyphstream.schemas.pages import Scans, Text
from glyphstream.schemas.script import Script

from .kernels.corpus import ShapedText
from .kernels.hand import Forms
from .letterforms import pack_forms
from .sources.font_files import find_font
from .sources.photographs import hash_of, open_picture, pictures_at
from .sources.scans import ScannedPages, classes_in, read_scans

TEXTURE_PIXELS = 768
MAX_TEXTURES = 64


class Textures(NamedTuple):
    pictures: np.ndarray
    """(count, TEXTURE_PIXELS, TEXTURE_PIXELS, 3) uint8."""
    starts: np.ndarray
    """The material at place m of `surface.material` has those from `starts[m]` to the next."""


class Signs(NamedTuple):
    """What a tablet is written with."""

    forms: Forms
    characters: list[bytes]


class PartInputs(NamedTuple):
    recipe: Recipe
    weight: float
    subject: Forms | Signs | ShapedText | ScannedPages
    textures: Textures
    given: np.ndarray
    """The labels of the signs in `text.given`, a row for each line, filled up with -1."""


class Inputs(NamedTuple):
    characters: list[str]
    parts: list[PartInputs]


def read_inputs(recipe: Recipe) -> Inputs:
    hashes = tuple(pin(recipe).inputs.values())
    parts = [
        PartInputs(
            each, weight, _subject(each, hashes), _textures(_sources(each), hashes), _given(each)
        )
        for each, weight in ((part.recipe, part.weight) for part in recipe.parts())
    ]
    return Inputs([sign.character for sign in classes_of(recipe)], parts)


def classes_of(recipe: Recipe) -> list[Sign]:
    """In the order of their labels. Pages, lines, patches and tablets are of one class."""
    if recipe.scribes.label:
        return [Sign(name=f"scribe-{number}") for number in range(recipe.scribes.count)]
    if recipe.kind == "letter":
        return [letter.sign() for letter in recipe.script.letters()]
    if recipe.kind == "scan":
        return list(classes_in(recipe.scans))
    return [Sign(name=recipe.kind, character=recipe.kind)]


def pin(recipe: Recipe) -> Recipe:
    """Return the recipe with the hash of each file that it reads. One that has changed since it
    was pinned is refused, because the samples would change with it."""
    hashes = {}
    try:
        for name, file in _files(recipe):
            hashes[name] = _hash_of_folder(file) if name == recipe.scans.folder else hash_of(file)
    except OSError as error:
        raise InputError(f"The recipe reads {error.filename}: {error.strerror}.") from error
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
    if recipe.kind == "scan" and classes_in(recipe.scans):
        yield str(recipe.scans.folder), Path(str(recipe.scans.folder))
    for each in _looks(recipe):
        if each.kind in ("letter", "tablet"):
            for file in each.script.alphabet_files:
                yield file, within_limit(Path(file), MAX_ALPHABET_BYTES)
            yield from ((font, find_font(font)) for font in _fonts_of(each.script))
        if each.is_leaf:
            yield from ((font, find_font(font)) for font in each.text.fonts)
            if Path(each.text.source).is_absolute():
                yield each.text.source, within_limit(Path(each.text.source), MAX_TEXT_BYTES)
        for source in _sources(each):
            yield from ((str(path), path) for path in _photographs(source))


def _fonts_of(script: Script) -> tuple[str, ...]:
    """A fallback need not be installed while nothing falls back on it."""
    needed = script.fallback and not all(letter.forms for letter in script.letters())
    return script.fonts or (script.fallback if needed else ())


def _sources(recipe: Recipe) -> tuple[str | None, ...]:
    return tuple(recipe.materials[name].photographs for name in recipe.surface.material.names)


def _photographs(source: str | None) -> list[Path]:
    if not source:
        return []
    if len(found := pictures_at(Path(source))) > MAX_TEXTURES:
        raise InputError(f"{source} has over {MAX_TEXTURES} photographs of a material. Give fewer.")
    return found


def _hash_of_folder(folder: Path) -> str:
    listing = [(composed(file.relative_to(folder)), hash_of(file)) for file in pictures_at(folder)]
    return hashlib.sha256(ascii(listing).encode()).hexdigest()


def _given(recipe: Recipe) -> np.ndarray:
    if not recipe.text.given or recipe.is_leaf:
        return np.empty((0, 0), np.int64)
    try:
        lines, room = (
            SignNames(recipe.script.letters()).spell(recipe.text.given),
            recipe.inscription,
        )
    except InputError as error:
        raise InputError(f"text.given: {error}") from error
    longest = max(map(len, lines), default=0)
    if not lines or (
        recipe.kind != "tablet" and (len(lines) > room.lines or longest > room.letters)
    ):
        raise InputError(
            f"text.given has {len(lines)} lines of up to {longest} signs. Give one sign or more, "
            "and set inscription.lines and inscription.letters to hold them."
        )
    return np.array([line + [-1] * (longest - len(line)) for line in lines])


def _subject(recipe: Recipe, version: tuple[str, ...]) -> Forms | Signs | ShapedText | ScannedPages:
    if recipe.kind == "scan":
        return _scans(recipe.scans, recipe.image.size, version)
    if recipe.is_leaf:
        return _text(recipe.text, version)
    forms = _forms(recipe.script, version)
    if forms.has_wedges and recipe.inscription.lines:
        raise InputError("An inscription is of strokes. For lines of wedges, use `kind: tablet`.")
    if recipe.kind == "letter":
        return forms
    if not forms.has_wedges:
        raise InputError("A tablet is written in wedges. Set script.alphabet to cuneiform.")
    return Signs(forms, [letter.character.encode() for letter in recipe.script.letters()])


@lru_cache(maxsize=1)
def _scans(scans: Scans, size: int, version: tuple[str, ...]) -> ScannedPages:
    return read_scans(scans, size)


@lru_cache(maxsize=16)
def _text(text: Text, version: tuple[str, ...]) -> ShapedText:
    from .sources.shaping import shape_text  # loads HarfBuzz and OpenCV

    return shape_text(text)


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
