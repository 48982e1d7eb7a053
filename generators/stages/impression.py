"""A sign of wedges among its neighbours, pressed into clay."""

import cmath
import math

import numpy as np

from glyphstream.schemas import Recipe

from ..kernels.canvas import Canvas
from ..kernels.chance import derive, uniform
from ..kernels.framing import frame_of, to_pixel
from ..kernels.hand import Forms
from ..kernels.jit import kernel, with_fixed_types
from ..kernels.wedges import Slab, extent, lift, press, shape_wedges, smooth_over
from .layout import arrange, room_for


class Impression:
    """The first stage, in `Layout`'s place. It fills the canvas's `carving` too."""

    sections = ("label", "hand", "stylus", "clay", "layout", "camera.view")

    def __init__(self, recipe: Recipe, forms: Forms) -> None:
        slab = Slab.allocate(recipe.image.size, recipe.image.size)
        self._fixed = forms, slab, room_for(forms), float(recipe.image.padding)
        self._impress = with_fixed_types(_impress)

    def __call__(self, canvas: Canvas, *draws: np.ndarray) -> None:
        self._impress(canvas, *self._fixed, *draws)


@kernel
def _impress(
    canvas: Canvas,
    forms: Forms,
    slab: Slab,
    segments: np.ndarray,
    padding: float,
    labels: np.ndarray,
    hands: np.ndarray,
    styluses: np.ndarray,
    clays: np.ndarray,
    layouts: np.ndarray,
    views: np.ndarray,
) -> None:
    marks, depths = np.empty((len(segments), 4), np.complex128), np.empty(len(segments))
    for n in range(len(labels)):
        hand, stylus, view, radius = hands[n], styluses[n], views[n], hands[n].width / 2
        own, count = arrange(forms, labels[n], hand, layouts[n], radius, segments)
        shape_wedges(segments[:count], stylus, radius, derive(stylus.key, 0), marks, depths)
        points, roll = marks[:count].ravel(), cmath.rect(1.0, math.radians(view.roll))
        mirrored = uniform(hand.key, 3) < hand.mirror
        for k, point in enumerate(points):
            points[k] = roll * (-point.conjugate() if mirrored else point)
        frame = frame_of(extent(marks[:own]), layouts[n], view, padding, canvas.window[n])
        canvas.half_width[n] = radius / (2 * math.sqrt(frame.scale_x * frame.scale_y))
        for k, point in enumerate(points):
            points[k] = to_pixel(frame, point, canvas.size, canvas.size)
        smooth_over(slab)
        for k in range(count):  # the labelled sign comes last, so that it stays whole
            s = (k + own) % count
            press(slab, marks[s], depths[s], clays[n], s < own)
        lift(slab, canvas.width, canvas.carving[n], canvas.letter[n])
