"""A shaped text, packed into arrays. Lengths are in ems, and y runs down from the baseline."""

from typing import NamedTuple

import numpy as np

TEXELS = 56
"""Along an em, in a glyph's tile."""
STEP, ZERO = 1 / 600, 60
"""A texel holds ZERO on the glyph's edge, and one more for each STEP outside it."""

ADVANCE, LEFT, TOP, RIGHT, BOTTOM = range(5)
"""The columns of `metrics`."""


class Corpus(NamedTuple):
    word_starts: np.ndarray
    """Word w of the text has the runs from here to the next word's. The last is its space."""
    leftward: np.ndarray
    """For each word, whether its paragraph runs to the left."""
    closes: np.ndarray
    """For each word, whether it ends a paragraph."""
    shapes: np.ndarray
    """For each run, which of the distinct ones it is. 0 is a space."""
    levels: np.ndarray
    """For each run, its bidirectional level."""

    spans: np.ndarray
    """For each font and distinct run, its first glyph and the one after its last."""
    metrics: np.ndarray
    """For the same, its advance and the bounds of its ink."""
    glyphs: np.ndarray
    """For each glyph, its tile."""
    places: np.ndarray
    """For each glyph, its x and y, and 1 if it is a mark."""

    tiles: np.ndarray
    """For each tile, its start among the `texels`, its width and its height."""
    corners: np.ndarray
    """For each tile, the x and y of its first texel, and the bounds of its ink."""
    texels: np.ndarray
    """Each holds four bytes, for one look-up: its own, and those right, below and below right."""
    stems: np.ndarray
    """For each font, half of a typical stroke's width. 0 where tiles hold centre lines."""


class ShapedText(NamedTuple):
    corpus: Corpus
    words: list[bytes]
