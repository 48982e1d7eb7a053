"""Opening a font, and telling the glyphs that it really has from its placeholders."""

import io
import unicodedata
from collections import Counter, defaultdict
from functools import cached_property

import uharfbuzz as hb
from fontTools.pens.recordingPen import RecordingPen

from glyphstream.schemas import InputError

from .font_files import find_font

_MOST_ALIKE = 4  # as an Arabic letter's forms may be
_NEIGHBOURS = 256  # code points


class Typeface:
    def __init__(self, name: str) -> None:
        self.file = find_font(name)
        try:
            face = hb.Face(self._content())
        except Exception as error:
            raise self.unreadable(error) from error
        if not face.glyph_count:
            raise self.unreadable("it has no glyphs")
        self.font, self._unscaled = hb.Font(face), hb.Font(face)
        self._outlines: dict[int, object] = {}
        self._placeholders = {0: True}

    def draws(self, character: str) -> bool:
        return not self.is_placeholder(self.font.get_nominal_glyph(ord(character)) or 0)

    def is_placeholder(self, glyph: int) -> bool:
        """Some fonts give one box to all the signs of a script that they lack. Twins such as
        Latin, Greek and Cyrillic A lie far apart in Unicode."""
        if glyph not in self._placeholders:
            rivals, alike = self._by_box.get(self._box(glyph), []), Counter[int]()
            if len(rivals) > _MOST_ALIKE and (own := self._outline(glyph)):
                alike.update(place for place, each in rivals if self._outline(each) == own)
            self._placeholders[glyph] = max(alike.values(), default=0) > _MOST_ALIKE
        return self._placeholders[glyph]

    def unreadable(self, cause: object) -> InputError:
        return InputError(f"{self.file} cannot be read as a font: {cause}. Give a .ttf or .otf.")

    def _content(self) -> hb.Blob | bytes:
        if self.file.suffix.lower() != ".woff":
            return hb.Blob.from_file_path(self.file)
        from fontTools.ttLib import TTFont  # slow to import

        with TTFont(self.file) as tables:
            tables.flavor = None
            tables.save(unpacked := io.BytesIO())
        return unpacked.getvalue()

    @cached_property
    def _by_box(self) -> dict[object, list[tuple[int, int]]]:
        """Each sign's place in Unicode and its glyph. Only those of one size need be compared."""
        glyphs = defaultdict(list)
        for point in self.font.face.unicodes:
            if _has_its_own_shape(chr(point)) and (glyph := self.font.get_nominal_glyph(point)):
                glyphs[self._box(glyph)].append((point // _NEIGHBOURS, glyph))
        return glyphs

    def _box(self, glyph: int) -> object:
        return self._unscaled.get_glyph_extents(glyph)

    def _outline(self, glyph: int) -> object:
        if glyph not in self._outlines:
            self._unscaled.draw_glyph_with_pen(glyph, pen := RecordingPen())
            self._outlines[glyph] = tuple(pen.value)
        return self._outlines[glyph]


def _has_its_own_shape(character: str) -> bool:
    """Dots and dashes are often alike, and some fonts leave out accents, or put one old letter on
    several keys."""
    is_sign = unicodedata.category(character)[0] in "LNS"
    return is_sign and not character.isascii() and unicodedata.is_normalized("NFD", character)
