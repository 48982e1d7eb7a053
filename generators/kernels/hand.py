"""Letterforms packed into arrays, and the hand that turns one into segments."""

import math
from typing import Any, NamedTuple

import numpy as np

from .chance import derive, signed, uniform
from .distance import EDGE, FILLED_EDGE, R0, R1, ROLE, SPINE, STROKE, X0, X1, Y0, Y1
from .jit import f32, kernel

PEN, OUTLINE, COUNTER, INNER, WEDGE = range(5)
"""What a point is part of: a stroke, one of the kinds of polygon, or a wedge."""

_WAVERING = 0.3  # how far from its preferred form a hand strays, as a share of all the forms


class Forms(NamedTuple):
    """All the forms of a script. Groups are the classes in label order, then the dividers."""

    group_starts: np.ndarray
    """Group g has the forms from `group_starts[g]` up to `group_starts[g + 1]`."""
    cumulative: np.ndarray
    """For each form, the summed share of its group up to and including it."""
    control_starts: np.ndarray
    controls: np.ndarray
    """(x, y, relative width), in line heights about the form's centre."""
    extents: np.ndarray
    """For each form: its width, its height, and how far down the line its centre is."""
    point_starts: np.ndarray
    blend_of: np.ndarray
    """For each point along the strokes, the four controls of its form that it is a blend of."""
    blend: np.ndarray
    joined: np.ndarray
    """Whether a segment leads to this point from the one before."""
    kinds: np.ndarray
    free: np.ndarray
    """Whether the point ends a stroke that meets no other there."""
    fitted: np.ndarray
    """For each form, whether its controls lie so close that jitter must move neighbours alike."""
    forward: float
    """1 for writing that runs to the right, and -1 to the left."""

    @property
    def has_wedges(self) -> bool:
        return bool((self.kinds[: self.point_starts[self.group_starts[-2]]] == WEDGE).any())

    @property
    def most_segments(self) -> int:
        """That one form can take, with a hook or serif at each free end, and a ligature."""
        ends = np.add.reduceat(self.free, self.point_starts[:-1], dtype=int)
        return int((np.diff(self.point_starts) + ends).max()) + 2


@kernel
def choose_form(forms: Forms, group: int, hand: Any, key: np.uint64) -> int:
    form, draw = forms.group_starts[group], uniform(key, 0)
    if hand.variant >= 0:
        draw = f32(hand.variant * (1 - _WAVERING) + _WAVERING * draw)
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
    if hand.pen_angle >= 0:
        thin_angle = -math.radians(hand.pen_angle)
    thin_x, thin_y = math.cos(thin_angle), math.sin(thin_angle)
    count, last_x, last_y, last_swell, role = 0, f32(0), f32(0), f32(0), STROKE
    for point in range(forms.point_starts[form], forms.point_starts[form + 1]):
        x, y, swell = f32(0), f32(0), f32(0)
        for k in range(4):
            control, share = forms.blend_of[point, k], forms.blend[point, k]
            x += share * controls[control, 0]
            y += share * controls[control, 1]
            swell += share * controls[control, 2]
        kind, own_key = forms.kinds[point], derive(key, 2 + point - forms.point_starts[form])
        if not forms.joined[point] and kind != INNER:
            filled = kind == COUNTER and uniform(own_key, 0) < hand.fill
            role = STROKE if kind == PEN else FILLED_EDGE if filled else EDGE
        if forms.joined[point] and kind == WEDGE:
            half = f32(radius * last_swell)
            count = _put(out, count, last_x, last_y, x, y, half, f32(0), np.int64(SPINE))
        elif forms.joined[point] and role != STROKE:
            growth = hand.bold if role == EDGE else -hand.bold
            count = _put(out, count, last_x, last_y, x, y, growth, growth, role)
        elif forms.joined[point]:
            dx, dy = x - last_x, y - last_y
            aligned = (dx * thin_x + dy * thin_y) ** 2 / max(dx * dx + dy * dy, 1e-9)
            thickness = radius * (1 + hand.contrast * (0.3 - aligned))
            start, end = f32(thickness * last_swell), f32(thickness * swell)
            if forms.free[point - 1]:
                count = _finish(
                    out, count, last_x, last_y, -dx, -dy, start, hand, derive(own_key, 0)
                )
            count = _put(out, count, last_x, last_y, x, y, start, end, role)
            if forms.free[point]:
                count = _finish(out, count, x, y, dx, dy, end, hand, derive(own_key, 1))
        last_x, last_y, last_swell = x, y, swell
    return count


@kernel
def _finish(
    out: np.ndarray,
    count: int,
    x: float,
    y: float,
    dx: float,
    dy: float,
    radius: float,
    hand: Any,
    key: np.uint64,
) -> int:
    """Perhaps add a serif or a hook where a stroke that heads (`dx`, `dy`) ends."""
    serif = uniform(key, 0) < hand.serifs
    if not serif and uniform(key, 1) >= hand.hooks:
        return count
    turn = math.pi / 2 if serif else math.copysign(1.1 + 1.2 * uniform(key, 2), signed(key, 3))
    angle = math.atan2(dy, dx) + turn
    length = radius * (1 + uniform(key, 4) * (0.7 if serif else 2.2))
    right, down = f32(length * math.cos(angle)), f32(length * math.sin(angle))
    thin = f32(0.65 * radius)
    if serif:
        return _put(
            out, count, x - right, y - down, x + right, y + down, thin, thin, np.int64(STROKE)
        )
    return _put(out, count, x, y, x + right, y + down, radius, thin, np.int64(STROKE))


@kernel
def _put(
    out: np.ndarray,
    count: int,
    x0: float,
    y0: float,
    x1: float,
    y1: float,
    r0: float,
    r1: float,
    role: int,
) -> int:
    out[count, X0], out[count, Y0], out[count, X1], out[count, Y1] = x0, y0, x1, y1
    out[count, R0], out[count, R1], out[count, ROLE] = r0, r1, role
    return count + 1


@kernel
def _move_controls(forms: Forms, form: int, hand: Any, key: np.uint64) -> np.ndarray:
    """Return (x, y, relative width) for each control point."""
    first = forms.control_starts[form]
    moved = np.empty((forms.control_starts[form + 1] - first, 3), np.float32)
    lean = math.tan(math.radians(hand.slant))
    bow, flare, tip = signed(key, 0), signed(key, 1), signed(key, 2)
    rise, sag, fan = signed(key, 3), signed(key, 4), signed(key, 5)
    width, height = max(forms.extents[form, 0], 0.1), max(forms.extents[form, 1], 0.1)
    for c in range(len(moved)):
        x, y = forms.controls[first + c, 0], forms.controls[first + c, 1]
        x += hand.reshape * width * _swelling(x / width, derive(key, 4))
        y += hand.reshape * height * _swelling(y / height, derive(key, 5))
        x, y = (
            x + hand.bend * (bow * y * y + 1.5 * flare * x * y),
            y + hand.bend * (0.6 * tip * x + rise * y * y + sag * x * x + fan * x * y),
        )
        if forms.fitted[form]:
            across, down = x / width, y / height
            x += hand.jitter * width * _ripple(across, down, derive(key, 6))
            y += hand.jitter * height * _ripple(across, down, derive(key, 7))
        else:
            x += hand.jitter * signed(key, 6 + 3 * c)
            y += hand.jitter * signed(key, 7 + 3 * c)
        moved[c, 0], moved[c, 1] = x * hand.proportion - y * lean, y
        moved[c, 2] = forms.controls[first + c, 2] * (1 + hand.swell * signed(key, 8 + 3 * c))
    return moved


@kernel
def _swelling(place: float, key: np.uint64) -> float:
    """A shift that is 0 at -0.5 and 0.5, and never so steep that two places change order."""
    return (0.25 - place * place) * (0.6 * signed(key, 0) + 1.2 * place * signed(key, 1)) * 0.8


@kernel
def _ripple(x: float, y: float, key: np.uint64) -> float:
    """A smooth random field from -1 to 1, with up to a few waves across the unit square."""
    total = 0.0
    for wave, cycles, share in ((0, 1, 0.4), (3, 1, 0.4), (6, 3, 0.2)):
        phase = cycles * (x * signed(key, wave) + y * signed(key, wave + 1)) + uniform(
            key, wave + 2
        )
        part = phase - math.floor(phase) - 0.5
        total += share * 8 * part * (1 - 2 * abs(part))  # close to a sine, and quicker
    return total
