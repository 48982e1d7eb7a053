"""The pieces drawn on their photographs, to check them by."""

import os
from pathlib import Path

import numpy as np
from matplotlib.font_manager import findfont
from PIL import Image, ImageDraw, ImageFont

from glyphstream.generators.sources.photographs import open_picture, shrunk
from glyphstream.schemas import InputError
from glyphstream.services.files import replacing, require_writable

from ..charts import COLOURS
from .pieces import Material
from .studies import read_material

_MOST_SIDE = 2400
_IN_QUESTION = "#000000"


def colour_of(label: int) -> str:
    return COLOURS[(label + 1) % len(COLOURS)]  # the first is too like clay


def marked(material: Material) -> dict[str, Image.Image]:
    """Each photograph of a study file that has pieces, by its name there."""
    groups = [*material.study.classes, *material.study.questions]
    pictures, pens, font = {}, {}, ImageFont.truetype(findfont("DejaVu Sans"), 13)
    for label, (group, pieces) in enumerate(
        zip(groups, material.classes + material.questions, strict=True)
    ):
        colour = colour_of(label) if label < len(material.classes) else _IN_QUESTION
        for number, (outline, piece) in enumerate(zip(group.pieces, pieces, strict=False), 1):
            if (name := outline.photograph) not in pictures:
                whole = open_picture(piece.source)
                pictures[name] = picture = shrunk(whole, _MOST_SIDE)
                pens[name] = ImageDraw.Draw(picture), picture.width / whole.width
            pen, scale = pens[name]
            corners = piece.corners() * scale
            points = np.column_stack([corners.real, corners.imag])[[0, 1, 2, 3, 0]].ravel().tolist()
            pen.line(points, "white", 4)
            pen.line(points, colour, 2)
            label_of = f"{group.name[:16]}: {number} "
            beside = points[0] > font.getlength(label_of)  # so that it hides none of the piece
            pen.text(
                points[:2],
                label_of,
                colour,
                font,
                "ra" if beside else "lb",
                stroke_width=2,
                stroke_fill="white",
            )
    return pictures


def draw_pieces(study: str | os.PathLike[str], out: str | os.PathLike[str]) -> list[Path]:
    """Save each photograph with its pieces drawn on it, as `out`/marked-1.png and so on."""
    if not (pictures := marked(read_material(study))):
        raise InputError("These pieces are cut already, so there is no photograph to draw on.")
    require_writable(Path(out))
    files = [Path(out, f"marked-{number}.png") for number in range(1, len(pictures) + 1)]
    for file, picture in zip(files, pictures.values(), strict=True):
        with replacing(file, durable=False) as partial:
            picture.save(partial, "PNG", compress_level=1)
    return files
