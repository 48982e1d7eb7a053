"""A letter among its neighbours, cropped and seen from the camera's place."""

import math
from typing import Any

import numpy as np

from glyphstream.schemas import Recipe

from ..kernels.canvas import Canvas
from ..kernels.chance import derive, pick, signed, uniform
from ..kernels.distance import FILLED_EDGE, ROLE, TILE, draw_areas, draw_writing, tiled_grid, untile
from ..kernels.filters import resize
from ..kernels.framing import aim
from ..kernels.hand import Forms, choose_form, write_form
from ..kernels.jit import f32, kernel, with_fixed_types
from ..kernels.placing import FIELD_REACH, bounds, face, link, move, rule, thicken

_FINEST_GRID = 80  # distance is smooth, so larger pictures lose nothing by interpolating it
_MOST_FORMS = 11  # the letter, two neighbours, two dividers, and three each above and below


class Layout:
    """The first stage. It fills the canvas's distance fields, `half_width` and `window`."""

    sections = ("label", "hand", "layout", "camera.view", "relief")

    def __init__(self, recipe: Recipe, forms: Forms) -> None:
        grid = tiled_grid(min(_FINEST_GRID, recipe.image.size // TILE * TILE))
        self._fixed = forms, grid, room_for(forms), float(recipe.image.padding), has_outlines(forms)
        self._lay_out = with_fixed_types(_lay_out)

    def __call__(self, canvas: Canvas, *draws: np.ndarray) -> None:
        self._lay_out(canvas, *self._fixed, *draws)


def room_for(forms: Forms) -> np.ndarray:
    """Segments enough for `arrange`."""
    return np.zeros((_MOST_FORMS * forms.most_segments + 2, ROLE + 1), np.float32)


def has_outlines(forms: Forms) -> bool:
    return bool(forms.kinds.any()) and not forms.has_wedges


@kernel
def _lay_out(
    canvas: Canvas,
    forms: Forms,
    grid: np.ndarray,
    segments: np.ndarray,
    padding: float,
    outlined: bool,
    labels: np.ndarray,
    hands: np.ndarray,
    layouts: np.ndarray,
    views: np.ndarray,
    reliefs: np.ndarray,
) -> None:
    side = round(math.sqrt(grid[0].size))
    x, y, field = np.empty_like(grid[0]), np.empty_like(grid[0]), np.empty_like(grid[0])
    for n in range(len(labels)):
        hand, layout, view = hands[n], layouts[n], views[n]
        radius = hand.width * reliefs[n].spread / 2
        own, count = arrange(forms, labels[n], hand, layout, radius, segments)
        face(segments[:count], hand, view)

        crop = bounds(segments[:own])
        frame_x, frame_y = aim(crop, layout, view, padding, canvas.window[n], grid, x, y)
        radius = max(radius, thicken(segments[:count], max(frame_x, frame_y) / side))
        canvas.half_width[n] = radius / math.sqrt(frame_x * frame_y)

        reach = f32(FIELD_REACH * radius)
        field.fill(reach)
        draw_writing(segments[:own], x, y, field, reach)
        _store(field, side, radius, canvas, canvas.letter[n])
        left, top, right, bottom = crop
        if outlined and min((right - left) / frame_x, (bottom - top) / frame_y) * side < 3:
            letter = canvas.letter[n]  # a dot or a dash, which may lie between the pixels
            letter[letter.argmin()] = min(letter.min(), f32(-0.01))
        draw_writing(segments[own:count], x, y, field, reach)
        _store(field, side, radius, canvas, canvas.writing[n])
        if outlined:
            field.fill(reach)
            draw_areas(segments[:count], np.int64(FILLED_EDGE), x, y, field, reach)
            _store(field, side, radius, canvas, canvas.filled[n])


@kernel
def arrange(
    forms: Forms, label: int, hand: Any, layout: Any, radius: float, segments: np.ndarray
) -> tuple[int, int]:
    """Write a letter and all around it. Returns the number of its own segments, and of all."""
    form = choose_form(forms, label, hand, derive(hand.key, 1))
    own = write_form(forms, form, hand, radius, derive(hand.key, 2), segments)
    count = _add_neighbours(forms, form, hand, layout, radius, segments, own)
    return own, _add_lines(forms, hand, layout, radius, segments, own, count)


@kernel
def _add_neighbours(
    forms: Forms, own: int, hand: Any, layout: Any, radius: float, segments: np.ndarray, count: int
) -> int:
    """Add dividers, neighbours and ligatures to the `count` segments of the form `own`."""
    letter = segments[:count]
    left, top, right, _ = bounds(letter)
    classes = len(forms.group_starts) - 2
    for side in (-1, 1):
        key, edge, beside = derive(layout.key, 2 + side), left if side < 0 else right, True
        for group, chance in (
            (classes, layout.dividers),
            (pick(key, 0, classes), layout.neighbours),
        ):
            key = derive(key, 1)
            if uniform(key, 0) >= chance:
                continue
            form = choose_form(forms, group, hand, derive(key, 1))
            added = write_form(forms, form, hand, radius, derive(key, 2), segments[count:])
            new = segments[count : count + added]
            near, upper, far, _ = bounds(new)
            gap = max(layout.gap, 0.04) if group == classes else layout.gap
            shift = edge + side * gap - (far if side < 0 else near)
            hung = top - upper + 0.05 + 0.2 * signed(key, 3)
            level = forms.extents[form, 2] - forms.extents[own, 2] + 0.08 * signed(key, 3)
            move(new, shift, hung + (1 - layout.hang) * (level - hung))
            edge, count = shift + (near if side < 0 else far), count + added
            if beside and group < classes and uniform(key, 4) < layout.ligatures:
                first, second = (letter, new) if side == forms.forward else (new, letter)
                count += link(first, second, forms.forward, derive(key, 5), segments[count:])
            beside = False
    return count


@kernel
def _add_lines(
    forms: Forms, hand: Any, layout: Any, radius: float, segments: np.ndarray, own: int, count: int
) -> int:
    """Add rules, and the lines above and below the letter, which has the first `own` segments."""
    _, top, _, bottom = bounds(segments[:own])
    classes, ruled = len(forms.group_starts) - 2, uniform(layout.key, 4) < layout.rules
    for side in (-1, 1):
        key = derive(layout.key, 7 + side)
        edge = top if side < 0 else max(bottom, top + 0.9 * layout.hang)
        if ruled:
            level, slope = edge + side * (layout.line_gap / 2 + radius), 0.03 * signed(key, 0)
            thickness = radius * (0.5 + 0.5 * uniform(layout.key, 5))
            rule(segments[count], -4.0, 4.0, level, slope, thickness)
            edge, count = edge + side * 2 * radius, count + 1
        if uniform(key, 1) < layout.lines:
            for place in (-1, 0, 1):
                each = derive(key, 4 + place)
                form = choose_form(forms, pick(each, 0, classes), hand, derive(each, 1))
                added = write_form(forms, form, hand, radius, derive(each, 2), segments[count:])
                new = segments[count : count + added]
                _, upper, _, lower = bounds(new)
                across = (place + 0.5 * signed(key, 2)) * (0.7 * hand.proportion + layout.gap)
                move(new, across, edge + side * layout.line_gap - (lower if side < 0 else upper))
                count += added
    return count


@kernel
def _store(field: np.ndarray, side: int, radius: float, canvas: Canvas, plane: np.ndarray) -> None:
    if side == canvas.size:
        untile(field, side, f32(1 / radius), plane)
    else:
        untile(field, side, f32(1 / radius), canvas.scratch[0])
        full = canvas.size, canvas.size
        resize(canvas.scratch[0], (side, side), plane, full, canvas.scratch[1], 1.0)
