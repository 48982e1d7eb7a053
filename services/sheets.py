"""Sheets of samples, to look at."""

import math
import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import numpy as np
from PIL import ExifTags, Image, ImageDraw, ImageFont

from glyphstream.generators import Generator
from glyphstream.schemas import InputError, Recipe, to_numpy
from glyphstream.schemas.errors import require_count

from .files import replacing

MAX_SHEET_PIXELS = 100_000_000

_FORMATS = {".png": "PNG", ".jpg": "JPEG", ".jpeg": "JPEG", ".webp": "WEBP"}
_MAKER = "glyphstream"
_LEAST_CELL = 112
_GAP = 4
_CAPTION = 18


def preview(
    recipe: Recipe, out: str | os.PathLike[str], *, count: int = 66, index: int = 0
) -> Path:
    """Save `count` samples from `index` on as one picture, each above its index and its class."""
    out = Path(out)
    if out.suffix.lower() not in _FORMATS:
        raise InputError(f"Cannot save a sheet as {out}. End its name in .png, .jpg or .webp.")
    if out.exists() and not _is_sheet(out):
        raise InputError(f"{out} exists and is not an earlier sheet. Choose another --out.")
    require_count("count", count, 1, MAX_SHEET_PIXELS // _cell_side(recipe.image.size) ** 2)
    require_count("index", index, 0, 2**63 - count)
    indices, letters = range(index, index + count), recipe.script.letters()
    batch = Generator(recipe).render(indices)
    labels = to_numpy(batch["label"])
    names = ["" if recipe.inscription.lines else letters[label].name[:18] for label in labels]
    captions = [f"{name}  {_short(i)}".strip() for i, name in zip(indices, names, strict=True)]
    page, tags = sheet(to_numpy(batch["image"]), captions), Image.Exif()
    tags[ExifTags.Base.Software] = _MAKER
    with replacing(out, durable=False) as partial:
        page.save(partial, _FORMATS[out.suffix.lower()], exif=tags, compress_level=1, quality=90)
    return out


def sheet(images: np.ndarray, captions: Sequence[str]) -> Image.Image:
    """Small samples are enlarged by a whole factor, so that their own pixels stay visible."""
    side = _cell_side(images.shape[1])
    columns = min(len(images), math.ceil(math.sqrt(len(images) * 1.8)))
    across, down = side + _GAP, side + _CAPTION + _GAP
    rows = math.ceil(len(images) / columns)
    page = Image.new("RGB", (columns * across + _GAP, rows * down + _GAP), "white")
    pen, font = ImageDraw.Draw(page), ImageFont.load_default(12)
    for number, (pixels, caption) in enumerate(zip(images, captions, strict=True)):
        left, top = _GAP + number % columns * across, _GAP + number // columns * down
        page.paste(to_picture(pixels).resize((side, side), Image.Resampling.NEAREST), (left, top))
        pen.text((left + 2, top + side + 2), caption, "#333", font)
    return page


def to_picture(pixels: np.ndarray) -> Image.Image:
    return Image.fromarray(pixels[..., 0] if pixels.shape[2] == 1 else pixels)


def _is_sheet(file: Path) -> bool:
    with suppress(OSError), Image.open(file) as picture:
        return picture.getexif().get(ExifTags.Base.Software) == _MAKER
    return file.is_file() and not file.stat().st_size


def _short(index: int) -> str:
    return str(index) if index < 10**8 else f"...{str(index)[-6:]}"


def _cell_side(size: int) -> int:
    return size * math.ceil(_LEAST_CELL / size)
