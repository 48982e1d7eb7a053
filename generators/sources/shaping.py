"""HarfBuzz shapes each distinct run of a text once, so that rendering needs no font."""

import unicodedata

import cv2
import numpy as np
import uharfbuzz as hb

from glyphstream.schemas import InputError
from glyphstream.schemas.pages import Text

from ..kernels.corpus import STEP, TEXELS, ZERO, Corpus, ShapedText
from .font_files import where_to_get
from .texts import read_paragraphs
from .typefaces import Typeface

_FINER = 3  # glyphs are drawn this many times finer than their tiles
_EM = TEXELS * _FINER
_PAD = 4 * _FINER
_UNITS = 64  # HarfBuzz's, in a pixel


def shape_text(text: Text) -> ShapedText:
    distinct: dict[tuple[str, int], int] = {(" ", 0): 0, (" ", 1): 0}
    words, lengths, leftward, closes, shapes, levels = [], [], [], [], [], []
    for paragraph in read_paragraphs(text.source, text.given):
        for runs in paragraph.words:
            words.append("".join(characters for characters, _ in runs[:-1]).encode())
            lengths.append(len(runs))
            for characters, level in runs:
                shapes.append(distinct.setdefault((characters, level % 2), len(distinct) - 1))
                levels.append(level)
        leftward += [paragraph.level] * len(paragraph.words)
        closes += [False] * (len(paragraph.words) - 1) + [True]
    atlas = _Atlas(text)
    shaped = [atlas.shape(*run) for run in list(distinct)[1:]]
    spans, metrics = ([[each[part] for each in fonts] for fonts in shaped] for part in (0, 1))
    corpus = Corpus(
        word_starts=np.cumsum([0, *lengths]),
        leftward=np.array(leftward, bool),
        closes=np.array(closes),
        shapes=np.array(shapes, np.int32),
        levels=np.array(levels, np.int8),
        spans=np.array(spans, np.int64).swapaxes(0, 1).copy(),
        metrics=np.array(metrics, np.float32).swapaxes(0, 1).copy(),
        **atlas.arrays(),
    )
    return ShapedText(corpus, words)


_Shaped = tuple[tuple[int, int], tuple[float, ...]]


class _Atlas:
    """The glyphs of the runs shaped so far, and a tile of signed distances for each."""

    def __init__(self, text: Text) -> None:
        self._text, self._typefaces = text, [Typeface(name) for name in text.fonts]
        self._fonts = [typeface.font for typeface in self._typefaces]
        for font in self._fonts:
            font.scale = _EM * _UNITS, _EM * _UNITS
        self._numbers: dict[tuple[int, int], int | None] = {}
        self._tiles: list[np.ndarray] = []
        self._corners: list[list[float]] = []
        self._stems: list[list[float]] = [[] for _ in self._fonts]
        self._glyphs: list[int] = []
        self._places: list[tuple[float, float, bool]] = []

    def shape(self, characters: str, leftward: int) -> list[_Shaped]:
        """The run in each font, or where that lacks a character, in the first that has them all."""
        shaped = [self._shape(font, characters, leftward) for font in range(len(self._fonts))]
        if not (fallback := next(filter(None, shaped), None)):
            raise self._uncovered(characters)
        return [each or fallback for each in shaped]

    def arrays(self) -> dict[str, np.ndarray]:
        if not self._tiles:
            raise InputError(f"text.source: nothing in {self._text.source} leaves any ink.")
        starts = np.cumsum([0, *(tile.size for tile in self._tiles)])
        sizes = [tile.shape[::-1] for tile in self._tiles]
        outline = self._text.font_forms == "outline"
        return {
            "glyphs": np.array(self._glyphs, np.int32),
            "places": np.array(self._places, np.float32),
            "tiles": np.column_stack([starts[:-1], sizes]),
            "corners": np.array(self._corners, np.float32),
            "texels": np.concatenate([tile.ravel() for tile in self._tiles]),
            "stems": np.array([np.median(each or 0.03) * outline for each in self._stems]),
        }

    def _shape(self, font: int, characters: str, leftward: int) -> _Shaped | None:
        if characters == " ":
            return (0, 0), (0, 0, 0, 0, 0)
        buffer = hb.Buffer()
        buffer.add_str(characters)
        buffer.guess_segment_properties()
        buffer.direction = "rtl" if leftward else "ltr"
        hb.shape(self._fonts[font], buffer)
        glyphs = [info.codepoint for info in buffer.glyph_infos]
        if any(map(self._typefaces[font].is_placeholder, glyphs)):
            return None
        first, pen, unit = len(self._glyphs), 0.0, _EM * _UNITS
        left = top = right = bottom = 0.0
        for glyph, at in zip(glyphs, buffer.glyph_positions, strict=True):
            if (tile := self._tile(font, glyph)) is not None:
                x, y, ink = pen + at.x_offset / unit, -at.y_offset / unit, self._corners[tile]
                self._glyphs.append(tile)
                self._places.append((x, y, not at.x_advance))
                left, top = min(left, x + ink[2]), min(top, y + ink[3])
                right, bottom = max(right, x + ink[4]), max(bottom, y + ink[5])
            pen += at.x_advance / unit
        return (first, len(self._glyphs)), (pen, left, top, right, bottom)

    def _tile(self, font: int, glyph: int) -> int | None:
        if (font, glyph) not in self._numbers:
            self._numbers[font, glyph] = self._draw(font, glyph)
        return self._numbers[font, glyph]

    def _draw(self, font: int, glyph: int) -> int | None:
        pen = hb.RasterDraw()
        pen.scale_factor = _UNITS, _UNITS
        pen.draw_glyph(self._fonts[font], glyph)
        picture = pen.render()
        box = picture.extents
        rows = np.frombuffer(picture.buffer, np.uint8).reshape(box.height, box.stride)
        if not (ink := np.pad(rows[::-1, : box.width] > 127, _PAD)).any():
            return None
        inside = _distance_within(ink)
        self._stems[font].append(float(np.quantile(inside[ink], 0.9) / _EM))
        if self._text.font_forms == "skeleton":
            from skimage.morphology import skeletonize  # slow to import

            distance = _distance_within(~skeletonize(ink))
        else:
            distance = np.where(ink, 0.5 - inside, _distance_within(~ink) - 0.5)
        texels = distance[::_FINER, ::_FINER] / (_EM * STEP) + ZERO
        own = np.pad(texels.round().clip(0, 255).astype(np.uint32), (0, 1), "edge")
        pairs = own[:, :-1] | own[:, 1:] << 8
        self._tiles.append(pairs[:-1] | pairs[1:] << 16)
        left, bottom = box.x_origin, -box.y_origin
        top, first = bottom - box.height, 0.5 - _PAD
        edges = left + first, top + first, left, top, left + box.width, bottom
        self._corners.append([edge / _EM for edge in edges])
        return len(self._tiles) - 1

    def _uncovered(self, characters: str) -> InputError:
        fonts = range(len(self._fonts))
        lacking = (c for c in characters if not any(self._shape(font, c, 0) for font in fonts))
        names = ", ".join(self._text.fonts)
        if not (character := next(lacking, None)):
            return InputError(f"text.fonts: none of {names} has all of '{characters}'. Add a font.")
        name = unicodedata.name(character, "unnamed").lower()
        return InputError(
            f"text.fonts: {character!r} ({name}, U+{ord(character):04X}) is not in {names}. "
            + where_to_get(character, "text.fonts")
        )


def _distance_within(area: np.ndarray) -> np.ndarray:
    return cv2.distanceTransform(area.astype(np.uint8), cv2.DIST_L2, cv2.DIST_MASK_PRECISE)
