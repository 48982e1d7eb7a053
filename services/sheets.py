"""Sheets of samples, to look at."""

import math
import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import numpy as np
from PIL import ExifTags, Image, ImageDraw, ImageFont

from glyphstream.generators import Generator
from glyphstream.generators.inputs import classes_of
from glyphstream.generators.sources.photographs import to_picture
from glyphstream.schemas import InputError, Recipe, to_numpy
from glyphstream.schemas.errors import require_count

from .files import replacing

MAX_SHEET_PIXELS = 100_000_000

_FORMATS = {".png": "PNG", ".jpg": "JPEG", ".jpeg": "JPEG", ".webp": "WEBP"}
_MAKER = "glyphstream"
_USUAL_PIXELS = 5_000_000
_LEAST_CELL = 112
_GAP = 4
_CAPTION = 18


def preview(
    recipe: Recipe, out: str | os.PathLike[str], *, count: int | None = None, index: int = 0
) -> Path:
    """Save `count` samples from `index` on as one picture, each above its index and its class.
    By default 66, or as many large ones as a screen or two will show."""
    out = Path(out)
    if out.suffix.lower() not in _FORMATS:
        raise InputError(f"Cannot save a sheet as {out}. End its name in .png, .jpg or .webp.")
    if out.exists() and not _is_sheet(out):
        raise InputError(f"{out} exists and is not an earlier sheet. Choose another --out.")
    cell = math.prod(_cell(recipe.image.shape))
    count = (
        min(max(_USUAL_PIXELS // cell, 3), 24 if recipe.kind == "line" else 66)
        if count is None
        else count
    )
    require_count("count", count, 1, MAX_SHEET_PIXELS // cell)
    require_count("index", index, 0, 2**63 - count)
    indices, letters = range(index, index + count), classes_of(recipe)
    batch = Generator(recipe).render(indices)
    labels = to_numpy(batch["label"])
    names = [
        ""
        if recipe.inscription.lines or len(letters) == 1 and recipe.has_text
        else letters[label].name[:18]
        for label in labels
    ]
    captions = [f"{name}  {_short(i)}".strip() for i, name in zip(indices, names, strict=True)]
    page, tags = sheet(to_numpy(batch["image"]), captions), Image.Exif()
    tags[ExifTags.Base.Software] = _MAKER
    with replacing(out, durable=False) as partial:
        page.save(partial, _FORMATS[out.suffix.lower()], exif=tags, compress_level=1, quality=90)
    return out


def sheet(images: np.ndarray, captions: Sequence[str]) -> Image.Image:
    """Small samples are enlarged by a whole factor, so that their own pixels stay visible."""
    width, height = _cell(images.shape[1:])
    columns = min(len(images), math.ceil(math.sqrt(len(images) * 1.8 * height / width)))
    across, down = width + _GAP, height + _CAPTION + _GAP
    rows = math.ceil(len(images) / columns)
    page = Image.new("RGB", (columns * across + _GAP, rows * down + _GAP), "white")
    pen, font = ImageDraw.Draw(page), ImageFont.load_default(12)
    for number, (pixels, caption) in enumerate(zip(images, captions, strict=True)):
        left, top = _GAP + number % columns * across, _GAP + number // columns * down
        page.paste(
            to_picture(pixels).resize((width, height), Image.Resampling.NEAREST), (left, top)
        )
        pen.text((left + 2, top + height + 2), caption, "#333", font)
    return page


def _is_sheet(file: Path) -> bool:
    with suppress(OSError), Image.open(file) as picture:
        return picture.getexif().get(ExifTags.Base.Software) == _MAKER
    return file.is_file() and not file.stat().st_size


def _short(index: int) -> str:
    return str(index) if index < 10**8 else f"...{str(index)[-6:]}"


def _cell(shape: tuple[int, ...]) -> tuple[int, int]:
    factor = math.ceil(_LEAST_CELL / max(shape[:2]))
    return shape[1] * factor, shape[0] * factor
