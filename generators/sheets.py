"""Samples side by side in one picture, each above its caption."""

import math
from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from .sources.photographs import to_picture

_LEAST_CELL = 112
_GAP = 4
_CAPTION = 18


def sheet(images: np.ndarray, captions: Sequence[str]) -> Image.Image:
    """Small samples are enlarged by a whole factor, so that their own pixels stay visible."""
    width, height = cell_of(images.shape[1:])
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


def short_index(index: int) -> str:
    return str(index) if index < 10**8 else f"...{str(index)[-6:]}"


def cell_of(shape: tuple[int, ...]) -> tuple[int, int]:
    factor = math.ceil(_LEAST_CELL / max(shape[:2]))
    return shape[1] * factor, shape[0] * factor
