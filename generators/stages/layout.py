"""A letter among its neighbours, cropped and seen from the camera's place.

The stone is measured in line heights. Perspective, lens and crop only decide which point of the
stone each pixel shows, so the distance fields, and the mask made from them, are exact.
"""

import math
from typing import Any

import numpy as np

from glyphstream.schemas.recipe import Script

from ..kernels.canvas import Canvas
from ..kernels.chance import derive, pick, signed, uniform
from ..kernels.distance import R0, R1, TILE, X0, X1, Y0, Y1, draw_segments, tiled_grid, untile
from ..kernels.filters import resize
from ..kernels.hand import Forms, choose_form, write_form
from ..kernels.jit import f32, kernel
from ..letterforms import pack_forms

FIELD_REACH = 1.5
"""Distance fields are level beyond this many half widths from a stroke."""

_FINEST_GRID = 96  # distance is smooth, so larger pictures lose nothing by interpolating it
_MOST_FORMS = 11  # the letter, two neighbours, two dividers, and three each above and below
_MOST_STRETCH = 2.2
_MOST_SHIFT = 0.125  # any further off centre, and a neighbour could pass for the labelled letter


class Layout:
    """The first stage. It fills the canvas's `letter`, `writing` and `half_width`."""

    sections = ("label", "hand", "layout", "camera.view", "relief")

    def __init__(self, script: Script, size: int) -> None:
        self._forms = pack_forms(script)
        self._grid = tiled_grid(min(_FINEST_GRID, size // TILE * TILE))
        most_segments = _MOST_FORMS * np.diff(self._forms.point_starts).max() + 2
        self._segments = np.zeros((most_segments, 6), np.float32)

    def __call__(self, canvas: Canvas, *draws: np.ndarray) -> None:
        _lay_out(canvas, self._forms, self._grid, self._segments, *draws)


@kernel
def _lay_out(
    canvas: Canvas,
    forms: Forms,
    grid: np.ndarray,
    segments: np.ndarray,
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
        form = choose_form(forms, labels[n], derive(hand.key, 1))
        own = write_form(forms, form, hand, radius, derive(hand.key, 2), segments)
        count = _surround(forms, hand, layout, radius, segments, own)
        _turn(segments[:count], math.radians(view.roll))

        frame_x, frame_y = _aim(_bounds(segments[:own]), layout, view, grid, x, y)
        thinnest = f32(0.8 * max(frame_x, frame_y) / side)  # so that no stroke slips between pixels
        for s in range(count):
            segments[s, R0] = max(segments[s, R0], thinnest)
            segments[s, R1] = max(segments[s, R1], thinnest)
        radius = max(radius, thinnest)
        canvas.half_width[n] = radius / math.sqrt(frame_x * frame_y)

        reach = f32(FIELD_REACH * radius)
        field.fill(reach)
        draw_segments(segments[:own], x, y, field, reach)
        _store(field, side, radius, canvas, canvas.letter[n])
        draw_segments(segments[own:count], x, y, field, reach)
        _store(field, side, radius, canvas, canvas.writing[n])


@kernel
def _surround(
    forms: Forms, hand: Any, layout: Any, radius: float, segments: np.ndarray, count: int
) -> int:
    """Add dividers, neighbours, rules and other lines to the letter's `count` segments."""
    left, top, right, bottom = _bounds(segments[:count])
    classes = len(forms.group_starts) - 2
    for side in (-1, 1):
        key, edge = derive(layout.key, 2 + side), left if side < 0 else right
        for group, chance in (
            (classes, layout.dividers),
            (pick(key, 0, classes), layout.neighbours),
        ):
            key = derive(key, 1)
            if uniform(key, 0) < chance:
                form = choose_form(forms, group, derive(key, 1))
                added = write_form(forms, form, hand, radius, derive(key, 2), segments[count:])
                new = segments[count : count + added]
                near, upper, far, _ = _bounds(new)
                gap = max(layout.gap, 0.04) if group == classes else layout.gap
                shift = edge + side * gap - (far if side < 0 else near)
                _move(new, shift, top - upper + 0.05 + 0.2 * signed(key, 3))
                edge, count = shift + (near if side < 0 else far), count + added

    ruled = uniform(layout.key, 4) < layout.rules
    for side in (-1, 1):
        key = derive(layout.key, 7 + side)
        edge = top if side < 0 else max(bottom, top + 0.9)
        if ruled:
            level, slope = edge + side * (layout.line_gap / 2 + radius), 0.03 * signed(key, 0)
            rule = segments[count]
            rule[X0], rule[Y0], rule[X1], rule[Y1] = -4, level - 4 * slope, 4, level + 4 * slope
            rule[R0] = rule[R1] = radius * (0.5 + 0.5 * uniform(layout.key, 5))
            edge, count = edge + side * 2 * radius, count + 1
        if uniform(key, 1) < layout.lines:
            for place in (-1, 0, 1):
                each = derive(key, 4 + place)
                form = choose_form(forms, pick(each, 0, classes), derive(each, 1))
                added = write_form(forms, form, hand, radius, derive(each, 2), segments[count:])
                new = segments[count : count + added]
                _, upper, _, lower = _bounds(new)
                across = (place + 0.5 * signed(key, 2)) * (0.7 * hand.proportion + layout.gap)
                _move(new, across, edge + side * layout.line_gap - (lower if side < 0 else upper))
                count += added
    return count


@kernel
def _aim(
    bounds: tuple[float, float, float, float],
    layout: Any,
    view: Any,
    grid: np.ndarray,
    x: np.ndarray,
    y: np.ndarray,
) -> tuple[float, float]:
    """Set `x` and `y` to the stone's point under each grid point, with all of `bounds` in frame.

    Returns the frame's width and height on the stone.
    """
    angle = uniform(view.key, 0) * 2 * math.pi
    tilt_x, tilt_y = (
        f32(view.perspective * math.cos(angle)),
        f32(view.perspective * math.sin(angle)),
    )
    lens = view.lens

    # The largest upright rectangle that the warped frame is sure to hold.
    west = north = -1e9
    east = south = 1e9
    for step in range(9):
        along = f32(step / 4 - 1)
        west = max(west, -_warp(f32(-1), along, tilt_x, tilt_y, lens))
        east = min(east, _warp(f32(1), along, tilt_x, tilt_y, lens))
        north = max(north, -_warp(along, f32(-1), tilt_x, tilt_y, lens))
        south = min(south, _warp(along, f32(1), tilt_x, tilt_y, lens))

    left, top, right, bottom = bounds
    longest = max(right - left, bottom - top)
    start_x, width = _crop(left, right, longest, layout, 10)
    start_y, height = _crop(top, bottom, longest, layout, 12)
    scale_x, scale_y = f32(width / (east - west)), f32(height / (south - north))
    origin_x, origin_y = f32(start_x - west * scale_x), f32(start_y - north * scale_y)

    across, down, out_x, out_y = grid[0].ravel(), grid[1].ravel(), x.ravel(), y.ravel()
    for i in range(len(across)):
        warp = _warp(across[i], down[i], tilt_x, tilt_y, lens)
        out_x[i] = origin_x + scale_x * across[i] * warp
        out_y[i] = origin_y + scale_y * down[i] * warp
    return 2 * scale_x, 2 * scale_y


@kernel
def _warp(x: float, y: float, tilt_x: float, tilt_y: float, lens: float) -> float:
    """The factor by which the lens and perspective push a point of the frame outward."""
    bulge = f32(1) + lens * (x * x + y * y)
    return bulge / (f32(1) + (tilt_x * x + tilt_y * y) * bulge)


@kernel
def _crop(
    low: float, high: float, longest: float, layout: Any, counter: int
) -> tuple[float, float]:
    """Where the crop starts along one axis, and its length."""
    tight = max(high - low, longest / _MOST_STRETCH)
    length = longest + (tight - longest) * layout.stretch
    length *= 1 + 2 * layout.margin * (1 + 0.3 * signed(layout.key, counter))
    slack = length - (high - low)
    shift = layout.offset * signed(layout.key, counter + 1) * min(slack / 2, _MOST_SHIFT * length)
    return low - slack / 2 + shift, length


@kernel
def _store(field: np.ndarray, side: int, radius: float, canvas: Canvas, plane: np.ndarray) -> None:
    if side == canvas.size:
        untile(field, side, f32(1 / radius), plane)
    else:
        untile(field, side, f32(1 / radius), canvas.scratch[0])
        resize(canvas.scratch[0], side, plane, canvas.size, canvas.scratch[1], 1.0)


@kernel
def _bounds(segments: np.ndarray) -> tuple[float, float, float, float]:
    left = top = 1e9
    right = bottom = -1e9
    for s in range(len(segments)):
        for x, y, r in ((X0, Y0, R0), (X1, Y1, R1)):
            left = min(left, segments[s, x] - segments[s, r])
            right = max(right, segments[s, x] + segments[s, r])
            top = min(top, segments[s, y] - segments[s, r])
            bottom = max(bottom, segments[s, y] + segments[s, r])
    return left, top, right, bottom


@kernel
def _move(segments: np.ndarray, right: float, down: float) -> None:
    for s in range(len(segments)):
        for x, y in ((X0, Y0), (X1, Y1)):
            segments[s, x] += right
            segments[s, y] += down


@kernel
def _turn(segments: np.ndarray, angle: float) -> None:
    cos, sin = math.cos(angle), math.sin(angle)
    for s in range(len(segments)):
        for x, y in ((X0, Y0), (X1, Y1)):
            old_x, old_y = segments[s, x], segments[s, y]
            segments[s, x], segments[s, y] = old_x * cos - old_y * sin, old_x * sin + old_y * cos
