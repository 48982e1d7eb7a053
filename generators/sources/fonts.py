"""An alphabet made from fonts."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from PIL import ImageFont

from glyphstream.schemas import InputError
from glyphstream.schemas.alphabet import Alphabet, Form, Letter, Stroke
from glyphstream.schemas.errors import abridged

from .font_files import where_to_get
from .shapes import fit_outlines, fit_strokes, fit_wedges
from .typefaces import Typeface

_EM_PIXELS = {"outline": 256, "skeleton": 128, "wedges": 128}
_TOLERANCE = 1.5  # pixels
_SERIF = 1.6  # a branch shorter than this many stroke widths is a serif, which a hand may add
_MOST_NAMED = 12


def alphabet_from_fonts(letters: Sequence[Letter], fonts: Sequence[str], kind: str) -> Alphabet:
    """Each letter has a form from every font that draws it, and at least one."""
    characters = [letter.character for letter in letters]
    drawn = [_forms(font, characters, kind) for font in fonts]
    if missing := [each for each in letters if not any(each.character in f for f in drawn)]:
        named = [f"{each.character} ({each.name}, U+{ord(each.character):04X})" for each in missing]
        raise InputError(
            f"No font among {', '.join(fonts)} has {', '.join(abridged(named, _MOST_NAMED))}. "
            + where_to_get(missing[0].character)
        )
    forms = [tuple(font[each] for font in drawn if each in font) for each in characters]
    with_forms = [
        letter.model_copy(update={"forms": own}) for letter, own in zip(letters, forms, strict=True)
    ]
    return Alphabet(letters=tuple(with_forms), fitted=True)


def _forms(font: str, characters: Sequence[str], kind: str) -> dict[str, Form]:
    glyphs = _glyphs(font, characters, _EM_PIXELS[kind])
    if not glyphs:
        return {}
    # The taller glyphs fill the line, so that a form's size and level stay as the font has them.
    tops, heights = np.array([(corner[1], len(ink)) for ink, corner in glyphs.values()]).T
    scale = 100 / max(np.quantile(heights, 0.8), _EM_PIXELS[kind] / 4)
    origin = np.array([0, np.quantile(tops, 0.2)])
    forms = {}
    for character, (ink, corner) in glyphs.items():
        if kind == "outline":
            shapes = list(fit_outlines(ink, _TOLERANCE))
        elif kind == "wedges":
            shapes = [("wedges", fit_wedges(ink))]
        else:
            shapes = [("line", points[:, :2]) for points in fit_strokes(ink, _TOLERANCE, _SERIF)]
        strokes = [_stroke(shape, points, corner - origin, scale) for shape, points in shapes]
        forms[character] = Form.model_construct(name=font, strokes=tuple(strokes))
    return forms


def _stroke(kind: str, points: np.ndarray, shift: np.ndarray, scale: float) -> Stroke:
    """Not validated, since there are a great many. A point without a size has the hand's."""
    sized = np.column_stack([(points[:, :2] + shift) * scale, points[:, 2:], np.ones(len(points))])
    fields: Any = {"kind": kind, "points": tuple(map(tuple, sized[:, :3].tolist()))}
    return Stroke.model_construct(**fields)


def _glyphs(
    font: str, characters: Sequence[str], pixels: int
) -> dict[str, tuple[np.ndarray, np.ndarray]]:
    """The ink and top left corner of each character that the font really draws."""
    typeface, glyphs = Typeface(font), {}
    try:
        face = ImageFont.truetype(typeface.file, pixels, layout_engine=ImageFont.Layout.BASIC)
    except OSError as error:
        raise typeface.unreadable(error) from error
    for character in filter(typeface.draws, characters):
        mask, corner = face.getmask2(character, "L", anchor="ls")
        ink = np.frombuffer(bytes(mask), np.uint8).reshape(mask.size[::-1]) > 127
        if len(rows := np.flatnonzero(ink.any(1))):
            glyphs[character] = ink[rows[0] : rows[-1] + 1], np.add(corner, [0, rows[0]])
    return glyphs
