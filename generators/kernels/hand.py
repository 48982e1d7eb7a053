"""Letterforms packed into arrays, and the hand that turns one into segments."""

import math
from typing import Any, NamedTuple

import numpy as np

from .chance import derive, signed, uniform
from .distance import R0, R1, X0, X1, Y0, Y1
from .jit import f32, kernel


class Forms(NamedTuple):
    """All the forms of a script. Groups are the classes in label order, then the dividers."""

    group_starts: np.ndarray
    """Group g has the forms from `group_starts[g]` up to `group_starts[g + 1]`."""
    cumulative: np.ndarray
    """For each form, the summed share of its group up to and including it."""
    control_starts: np.ndarray
    controls: np.ndarray
    """(x, y) in line heights, about the form's centre."""
    point_starts: np.ndarray
    blend_of: np.ndarray
    """For each point along the strokes, the four controls of its form that it is a blend of."""
    blend: np.ndarray
    joined: np.ndarray
    """Whether a segment leads to this point from the one before."""


@kernel
def choose_form(forms: Forms, group: int, key: np.uint64) -> int:
    form, draw = forms.group_starts[group], uniform(key, 0)
    while form < forms.group_starts[group + 1] - 1 and forms.cumulative[form] <= draw:
        form += 1
    return form


@kernel
def write_form(
    forms: Forms, form: int, hand: Any, radius: float, key: np.uint64, out: np.ndarray
) -> int:
    """Write one instance of `form` about the origin into `out`. Returns the number of segments.

    `hand` holds the mason's habits, and `key` decides how this instance departs from the model.
    """
    controls = _move_controls(forms, form, hand, derive(key, 1))
    thin_angle = uniform(hand.key, 0) * math.pi
    thin_x, thin_y = math.cos(thin_angle), math.sin(thin_angle)
    count, last_x, last_y, last_swell = 0, f32(0), f32(0), f32(0)
    for point in range(forms.point_starts[form], forms.point_starts[form + 1]):
        x, y, swell = f32(0), f32(0), f32(0)
        for k in range(4):
            control, share = forms.blend_of[point, k], forms.blend[point, k]
            x += share * controls[control, 0]
            y += share * controls[control, 1]
            swell += share * controls[control, 2]
        if forms.joined[point]:
            dx, dy = x - last_x, y - last_y
            aligned = (dx * thin_x + dy * thin_y) ** 2 / max(dx * dx + dy * dy, 1e-9)
            thickness = radius * (1 + hand.contrast * (0.3 - aligned))
            out[count, X0], out[count, Y0], out[count, X1], out[count, Y1] = last_x, last_y, x, y
            out[count, R0], out[count, R1] = thickness * last_swell, thickness * swell
            count += 1
        last_x, last_y, last_swell = x, y, swell
    return count


@kernel
def _move_controls(forms: Forms, form: int, hand: Any, key: np.uint64) -> np.ndarray:
    """Return (x, y, relative width) for each control point."""
    first = forms.control_starts[form]
    moved = np.empty((forms.control_starts[form + 1] - first, 3), np.float32)
    lean = math.tan(math.radians(hand.slant))
    bow, flare, tip = signed(key, 0), signed(key, 1), signed(key, 2)
    rise, sag, fan = signed(key, 3), signed(key, 4), signed(key, 5)
    for c in range(len(moved)):
        x, y = forms.controls[first + c, 0], forms.controls[first + c, 1]
        x, y = (
            x + hand.bend * (bow * y * y + 1.5 * flare * x * y),
            y + hand.bend * (0.6 * tip * x + rise * y * y + sag * x * x + fan * x * y),
        )
        x += hand.jitter * signed(key, 6 + 3 * c)
        y += hand.jitter * signed(key, 7 + 3 * c)
        moved[c, 0], moved[c, 1] = x * hand.proportion - y * lean, y
        moved[c, 2] = 1 + hand.swell * signed(key, 8 + 3 * c)
    return moved
