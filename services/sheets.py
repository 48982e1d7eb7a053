"""Sheets of samples, to look at."""

import io
import math
import os
from contextlib import suppress
from pathlib import Path

from PIL import ExifTags, Image

from glyphstream.generators import Generator
from glyphstream.generators.inputs import classes_of
from glyphstream.generators.sheets import cell_of, sheet, short_index
from glyphstream.schemas import InputError, Recipe, to_numpy
from glyphstream.schemas.errors import require_count

from .files import replacing, require_writable

MAX_SHEET_PIXELS = 100_000_000

_FORMATS = {".png": "PNG", ".jpg": "JPEG", ".jpeg": "JPEG", ".webp": "WEBP"}
_MAKER = "glyphstream"
_USUAL_PIXELS = 5_000_000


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
    require_writable(out.parent)
    cell = math.prod(cell_of(recipe.image.shape))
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
        if recipe.inscription.lines or (len(letters) == 1 and recipe.has_text)
        else letters[label].name[:18]
        for label in labels
    ]
    captions = [f"{name}  {short_index(i)}".strip() for i, name in zip(indices, names, strict=True)]
    page, tags = sheet(to_numpy(batch["image"]), captions), Image.Exif()
    tags[ExifTags.Base.Software] = _MAKER
    encoded = io.BytesIO()  # in a file, Pillow doesn't notice that a JPEG's end has found no room
    page.save(encoded, _FORMATS[out.suffix.lower()], exif=tags, compress_level=1, quality=90)
    with replacing(out, durable=False) as partial:
        partial.write_bytes(encoded.getbuffer())
    return out


def _is_sheet(file: Path) -> bool:
    with suppress(OSError), Image.open(file) as picture:
        return picture.getexif().get(ExifTags.Base.Software) == _MAKER
    return file.is_file() and not file.stat().st_size
