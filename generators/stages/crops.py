"""The first stage of a scan: a crop of one of the user's pages, for the later ones to age."""

import numpy as np

from glyphstream.schemas import Recipe
from glyphstream.schemas.batch import TEST_START, VALIDATION_START

from ..draws import derive_key, uniforms
from ..kernels.canvas import Canvas
from ..kernels.jit import f32, kernel
from ..kernels.placing import FIELD_REACH
from ..sources.scans import STRIDE, ScannedPages
from .camera import undevelop

_STROKE = 0.012  # frames; the scale of shadows and chips, where no stroke is known


class Crops:
    sections = ("index", "label")

    def __init__(self, recipe: Recipe, pages: ScannedPages) -> None:
        self._pages, self._size = pages, recipe.image.size
        self._key = derive_key(recipe.seed, "scans")

    def __call__(self, canvas: Canvas, indices: np.ndarray, labels: np.ndarray) -> None:
        parts = np.searchsorted([VALIDATION_START, TEST_START], indices, side="right")
        for n, chance in enumerate(uniforms(self._key, indices)):
            corners = self._pages.corners[parts[n]][labels[n]]
            crop, shift = divmod(int(chance * len(corners) * STRIDE**2), STRIDE**2)
            page, top, left = corners[crop] + (0, *divmod(shift, STRIDE))
            pixels = self._pages.pictures[page][top : top + self._size, left : left + self._size]
            _lay_down(canvas, n, pixels.reshape(-1, 3).copy())


@kernel
def _lay_down(canvas: Canvas, n: int, pixels: np.ndarray) -> None:
    albedo, warmth, tint = canvas.albedo[n], canvas.warmth[n], canvas.tint[n]
    for i in range(len(pixels)):
        red, green, blue = f32(pixels[i, 0]), f32(pixels[i, 1]), f32(pixels[i, 2])
        albedo[i], warmth[i], tint[i] = undevelop(red, green, blue)
    canvas.half_width[n] = canvas.depth[n] = _STROKE
    for plane in (canvas.height[n], canvas.carving[n], canvas.tone[n]):
        plane.fill(0)
    canvas.letter[n].fill(FIELD_REACH)
    canvas.writing[n].fill(FIELD_REACH)
    canvas.intact[n].fill(1)
