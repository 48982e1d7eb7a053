"""Several lines of writing, in which every letter is labelled."""

import math
from typing import Any

import numpy as np

from glyphstream.schemas import Recipe

from ..kernels.canvas import Canvas
from ..kernels.chance import derive, pick, signed, uniform
from ..kernels.distance import (
    FILLED_EDGE,
    ROLE,
    TILE,
    draw_areas,
    draw_writing,
    tile_circles,
    tiled_grid,
)
from ..kernels.framing import aim
from ..kernels.hand import Forms, choose_form, write_form
from ..kernels.jit import f32, kernel
from ..kernels.placing import FIELD_REACH, bounds, face, link, move, rule, thicken

CLASS, LINE = range(2)
"""The columns of `glyphs`, which has a row for each letter in reading order, and then -1."""

_MARGIN_SHARE = 0.3  # of a single letter's margin
_LENGTHS_IN_FRAMES = {
    "camera.focus": "blur",
    "camera.motion": "length",
    "damage.cracks": "width",
    "damage.accretion": "thickness",
}


class Inscription:
    """The first stage, in `Layout`'s place. It also fills the canvas's `owner`, and `glyphs`."""

    sections = ("label", "glyphs", "hand", "layout", "camera.view", "relief")

    def __init__(self, recipe: Recipe, forms: Forms, given: np.ndarray) -> None:
        self._settings = settings = recipe.inscription
        most = settings.lines * (2 * settings.letters * forms.most_segments + 1)
        segments = np.zeros((most, ROLE + 1), np.float32)
        shape = settings.lines, settings.letters, float(settings.least)
        self._fixed = forms, tiled_grid(recipe.image.size), segments, shape, given

    def rescale(self, draws: dict[str, np.ndarray]) -> None:
        """A recipe's blur and crop suit one letter that fills the frame. Keep each letter as
        legible as that one would be."""
        across = max(1.2 * self._settings.lines, 0.8 * self._settings.letters, 1)
        for path, field in _LENGTHS_IN_FRAMES.items():
            if path in draws:
                draws[path][field] /= across
        if "camera.resolution" in draws:
            draws["camera.resolution"]["pixels"] *= across
        draws["layout"]["margin"] *= _MARGIN_SHARE
        draws["layout"]["stretch"] = 0

    def __call__(self, canvas: Canvas, *draws: np.ndarray) -> None:
        _inscribe(canvas, *self._fixed, *draws)


@kernel
def _inscribe(
    canvas: Canvas,
    forms: Forms,
    grid: np.ndarray,
    segments: np.ndarray,
    shape: tuple[int, int, float],
    given: np.ndarray,
    labels: np.ndarray,
    glyphs: np.ndarray,
    hands: np.ndarray,
    layouts: np.ndarray,
    views: np.ndarray,
    reliefs: np.ndarray,
) -> None:
    x, y = np.empty_like(grid[0]), np.empty_like(grid[0])
    spans = np.empty((glyphs.shape[1], 2), np.int64)
    for n in range(len(labels)):
        hand, layout, view = hands[n], layouts[n], views[n]
        radius = hand.width * reliefs[n].spread / 2
        letters, count = _compose(
            forms, labels[n], hand, layout, radius, shape, given, segments, glyphs[n], spans
        )
        face(segments[:count], hand, view)
        frame, _ = aim(bounds(segments[:count]), layout, view, 0.0, canvas.window[n], grid, x, y)
        radius = max(radius, thicken(segments[:count], frame / canvas.size))
        canvas.half_width[n] = radius / frame

        for plane in (canvas.letter[n], canvas.writing[n], canvas.filled[n]):
            plane.fill(FIELD_REACH)
        circles, done = tile_circles(x, y), 0
        for k in range(letters):
            start, stop = spans[k]
            _draw(canvas, n, segments[done:start], np.int64(0), x, y, circles, radius)
            _draw(canvas, n, segments[start:stop], k + 1, x, y, circles, radius)
            done = stop
        _draw(canvas, n, segments[done:count], np.int64(0), x, y, circles, radius)


@kernel
def _compose(
    forms: Forms,
    label: int,
    hand: Any,
    layout: Any,
    radius: float,
    shape: tuple[int, int, float],
    given: np.ndarray,
    segments: np.ndarray,
    glyphs: np.ndarray,
    spans: np.ndarray,
) -> tuple[np.int64, np.int64]:
    """Write the lines, and note each letter's segments in `spans`. Unless they are `given`, the
    first is of class `label`. Returns the numbers of letters and of segments."""
    most_lines, most_letters, least = shape
    lines = math.ceil(most_lines * (least + (1 - least) * uniform(layout.key, 20)))
    length = math.ceil(most_letters * (least + (1 - least) * uniform(layout.key, 21)))
    classes, forward = len(forms.group_starts) - 2, forms.forward
    letters, count, depth = np.int64(0), np.int64(0), 0.0
    for line in range(len(given) or lines):
        first, edge = count, 0.0
        for place in range((given[line] >= 0).sum() if len(given) else length):
            key = derive(derive(layout.key, 22), letters)
            divided = place > 0 and not len(given) and uniform(key, 0) < layout.dividers
            if divided:
                count, edge = _append(
                    forms, classes, hand, layout, radius, derive(key, 1), segments, count, edge
                )
            group, start = pick(key, 2, classes) if letters else label, count
            group = given[line, place] if len(given) else group
            count, edge = _append(
                forms, group, hand, layout, radius, derive(key, 3), segments, count, edge
            )
            glyphs[letters, CLASS], glyphs[letters, LINE] = group, line
            spans[letters, 0], spans[letters, 1] = start, count
            if place and not divided and uniform(key, 4) < layout.ligatures:
                before = segments[spans[letters - 1, 0] : spans[letters - 1, 1]]
                count += link(before, segments[start:count], forward, key, segments[count:])
            letters += 1
        left, top, right, bottom = bounds(segments[first:count])
        move(segments[first:count], 0.0, depth - top)
        depth += bottom - top + layout.line_gap
        if uniform(layout.key, 4) < layout.rules:
            level = depth - layout.line_gap / 2 + radius
            rule(segments[count], left, right, level, 0.0, 0.7 * radius)
            count, depth = count + 1, depth + 2 * radius
    return letters, count


@kernel
def _append(
    forms: Forms,
    group: int,
    hand: Any,
    layout: Any,
    radius: float,
    key: np.uint64,
    segments: np.ndarray,
    count: int,
    edge: float,
) -> tuple[int, float]:
    """Write a form of `group` on from `edge`. Returns the new count of segments, and edge."""
    form = choose_form(forms, group, hand, derive(key, 0))
    added = write_form(forms, form, hand, radius, derive(key, 1), segments[count:])
    new = segments[count : count + added]
    left, _, right, _ = bounds(new)
    near = left if forms.forward > 0 else right
    move(new, edge - near, forms.extents[form, 2] + 0.05 * signed(key, 2))
    gap = layout.gap * (1 + 0.4 * signed(key, 3))
    return count + added, edge + forms.forward * (right - left + gap)


@kernel
def _draw(
    canvas: Canvas,
    n: int,
    segments: np.ndarray,
    number: int,
    x: np.ndarray,
    y: np.ndarray,
    circles: tuple[np.ndarray, np.ndarray, np.ndarray],
    radius: float,
) -> None:
    """Draw the letter of this `number`, or unlabelled marks for 0, on the tiles near it alone."""
    if not len(segments):
        return
    (centre_x, centre_y, radii), reach = circles, f32(FIELD_REACH * radius)
    left, top, right, bottom = bounds(segments)
    tiles, found = np.empty(len(x), np.int64), 0
    for t in range(len(x)):
        outside = max(left - centre_x[t], centre_x[t] - right, top - centre_y[t])
        if max(outside, centre_y[t] - bottom) < radii[t] + reach:
            tiles[found], found = t, found + 1
    near_x, near_y = x[tiles[:found]], y[tiles[:found]]
    field, spaces = np.full_like(near_x, reach), np.full_like(near_x, reach)
    draw_writing(segments, near_x, near_y, field, reach)
    draw_areas(segments, np.int64(FILLED_EDGE), near_x, near_y, spaces, reach)

    letter, writing, filled = canvas.letter[n], canvas.writing[n], canvas.filled[n]
    size, across = canvas.size, -(-canvas.size // TILE)
    for k in range(found):
        first_row, first_column = tiles[k] // across * TILE, tiles[k] % across * TILE
        for row in range(min(TILE, size - first_row)):
            for column in range(min(TILE, size - first_column)):
                i, point = (first_row + row) * size + first_column + column, row * TILE + column
                distance = field[k, point] / radius
                writing[i] = min(writing[i], distance)
                filled[i] = min(filled[i], spaces[k, point] / radius)
                if number and distance < letter[i]:
                    letter[i], canvas.owner[n, i] = distance, number
