"""The first stage of a tablet: its outline, and lines of signs from edge to edge."""

import cmath
import math
from typing import Any, NamedTuple

import numpy as np

from glyphstream.schemas import Recipe
from glyphstream.schemas.clay import MAX_TABLET_AREA

from ..inputs import Signs
from ..kernels.canvas import Canvas
from ..kernels.chance import derive, pick, signed, uniform
from ..kernels.distance import ROLE
from ..kernels.framing import Frame, tilt_of, to_pixel
from ..kernels.hand import Forms, choose_form, write_form
from ..kernels.jit import f32, kernel
from ..kernels.noise import BROAD, LUMPS, noise, swell
from ..kernels.placing import rule
from ..kernels.wedges import (
    DEEPEST,
    LEFT,
    RIGHT,
    TIP,
    Slab,
    extent,
    lift,
    press,
    shape_wedges,
    smooth_over,
)
from .pages import Written

_CLASS, _LINE, _BOX = 0, 1, 2  # the columns of a written sign; the box has four
_LEAST_STEP = 0.3  # line heights from one sign to the next
_BED = 0.04  # of the picture's shorter side, round a whole tablet
_MOST_SIGNS = round(MAX_TABLET_AREA / _LEAST_STEP)


class _Sheet(NamedTuple):
    """What is the same for all of a tablet's lines."""

    frame: Frame
    roll: complex
    body: np.ndarray
    """Frames from the nearest edge or break, as (height, width)."""
    margin: float
    """The least of those at which a sign is labelled."""


class Tablets:
    """It fills `carving`, and leaves in `body` how far each pixel is inside the tablet."""

    sections = (
        *("written", "hand", "stylus", "teacher.hand", "teacher.stylus"),
        *("clay", "tablet", "camera.view"),
    )

    def __init__(self, recipe: Recipe, signs: Signs, given: np.ndarray) -> None:
        (height, width, _), self._characters = recipe.image.shape, signs.characters
        segments = np.zeros((signs.forms.most_segments, ROLE + 1), np.float32)
        self._fixed = signs.forms, Slab.allocate(width, height), segments, given
        self._signs = np.empty((_MOST_SIGNS, _BOX + 4))

    def __call__(self, canvas: Canvas, written: np.ndarray, *draws: np.ndarray) -> None:
        hands, styluses, teachers, their_styluses, *rest = draws
        habits = _Habits.of(hands, teachers), _Habits.of(styluses, their_styluses)
        for n in range(len(written)):
            count = _inscribe(canvas, n, *self._fixed, self._signs, *habits, *rest)
            written[n] = self._truth(self._signs[:count])

    def _truth(self, signs: np.ndarray) -> Written:
        texts: dict[float, list[bytes]] = {}
        for label, line in signs[:, :_BOX].tolist():
            texts.setdefault(line, []).append(self._characters[int(label)])
        boxes = signs[:, _BOX:].astype(np.float32)
        lines = [b" ".join(each) for each in texts.values()]
        baselines, polygons = _outlines(
            boxes, np.array([len(each) for each in texts.values()], np.int64)
        )
        return Written(lines, np.zeros(len(lines), np.int64), baselines, polygons, boxes)


class _Habits(NamedTuple):
    """A section's values as plain numbers, so that they can be blended whatever their names."""

    own: np.ndarray
    teachers: np.ndarray
    numbers: np.ndarray
    blended: np.ndarray
    """One record, which is `numbers` and a key."""

    @classmethod
    def of(cls, own: np.ndarray, teachers: np.ndarray) -> "_Habits":
        blended, fields = np.zeros(1, own.dtype), len(own.dtype.names or ()) - 1
        ours, theirs = (each.view(np.float32).reshape(len(each), -1) for each in (own, teachers))
        return cls(ours, theirs, blended.view(np.float32)[:fields], blended)


@kernel
def _blend(habits: _Habits, n: int, share: float, key: np.uint64) -> Any:
    for k in range(len(habits.numbers)):
        habits.numbers[k] = habits.own[n, k] + share * (habits.teachers[n, k] - habits.own[n, k])
    habits.blended[0].key = key
    return habits.blended[0]


@kernel
def _inscribe(
    canvas: Canvas,
    n: int,
    forms: Forms,
    slab: Slab,
    segments: np.ndarray,
    given: np.ndarray,
    signs: np.ndarray,
    hands: _Habits,
    styluses: _Habits,
    clays: np.ndarray,
    tablets: np.ndarray,
    views: np.ndarray,
) -> int:
    """Returns the number of labelled signs, whose rows of `signs` are filled in."""
    tablet, view, width, height = tablets[n], views[n], canvas.width, canvas.pixels // canvas.width
    whole, key = uniform(tablet.key, 0) < tablet.whole, tablet.key
    down = tablet.lines * tablet.leading / 2
    pixel, (tilt_x, tilt_y) = 2 * down / height, tilt_of(view)
    frame = Frame(f32(0), f32(0), f32(down * width / height), f32(down), tilt_x, tilt_y, view.lens)
    roll, body = cmath.rect(1.0, math.radians(view.roll)), canvas.body[n]
    radius = _blend(hands, n, 0.0, key).width / 2
    canvas.half_width[n] = radius / pixel / canvas.size
    # A whole tablet is as large as fits the picture when it is turned, and any other covers it.
    cos, sin = abs(roll.real), abs(roll.imag)
    half = complex(frame.scale_x * cos + down * sin, frame.scale_x * sin + down * cos)
    if whole:
        fit = min(frame.scale_x / (frame.scale_x * cos + down * sin), down / half.imag)
        half = fit * (complex(frame.scale_x, down) - 2 * _BED * min(frame.scale_x, down) * (1 + 1j))
        _outline(canvas, body, half / pixel, roll, tablet)
    else:
        half = half * (1 + 1.5 * view.perspective) + complex(1.5 + uniform(key, 1), 0.5)
        body.fill(100)
    sheet = _Sheet(frame, roll, body.reshape(height, width), 0.15 / pixel / canvas.size)

    smooth_over(slab)
    count, top = 0, -half.imag + (0.5 if whole else -uniform(key, 2) * tablet.leading)
    lines = max(int((half.imag - top) / tablet.leading + (-0.3 if whole else 1)), 1)
    reach = half.real - 0.4 * whole
    for line in range(min(len(given), lines) or lines):
        own, share = derive(key, 10 + line), tablet.drift * line / max(lines - 1, 1)
        hand, stylus = _blend(hands, n, share, own), _blend(styluses, n, share, own)
        start = complex(-reach, top + line * tablet.leading)
        written, labels = signs[count:], given[line] if len(given) else given.ravel()
        added = _write_line(
            forms,
            slab,
            segments,
            labels,
            written,
            sheet,
            start,
            hand,
            stylus,
            radius,
            clays[n],
            tablet,
        )
        written[:added, _LINE], count = line, count + added
    lift(slab, width, canvas.carving[n], canvas.letter[n])
    return count


@kernel
def _write_line(
    forms: Forms,
    slab: Slab,
    segments: np.ndarray,
    labels: np.ndarray,
    signs: np.ndarray,
    sheet: _Sheet,
    start: complex,
    hand: Any,
    stylus: Any,
    unit: float,
    clay: Any,
    tablet: Any,
) -> int:
    """From `start`, at the line's top left, to as far right, or to the end of any `labels`.
    `unit` is the half width of a wedge of depth 1. Returns the number of labelled signs."""
    marks, depths = np.empty((len(segments), 4), np.complex128), np.empty(len(segments))
    (height, width), key, radius = sheet.body.shape, hand.key, hand.width / 2
    if uniform(key, 0) < tablet.rules:
        level = start.imag + 0.05 * signed(key, 1) - (tablet.leading - 1) / 2
        rule(segments[0], start.real - 1, 1 - start.real, level, 0.0, 0.8 * radius)
        shape_wedges(segments[:1], stylus, unit, key, marks, depths)
        _place(marks[:1], 0j, sheet)
        press(slab, marks[0], depths[0], clay, np.bool_(False))
    at, place, count = start.real + 0.3 * uniform(key, 2), 0, 0
    while not len(labels) or (place < len(labels) and labels[place] >= 0):
        own = derive(key, 10 + place)
        label, place = (
            labels[place] if len(labels) else pick(own, 0, len(forms.group_starts) - 2),
            place + 1,
        )
        form = choose_form(forms, label, hand, derive(own, 1))
        wedges = write_form(forms, form, hand, radius, derive(own, 2), segments)
        shape_wedges(segments[:wedges], stylus, unit, derive(own, 3), marks, depths)
        left, _, right, _ = extent(marks[:wedges])
        if at + right - left > -start.real:
            break
        wave = math.sin(0.35 * at + 6 * uniform(tablet.key, 3) + 0.2 * start.imag)
        level = start.imag + forms.extents[form, 2] + tablet.wander * (wave + 0.3 * signed(own, 4))
        _place(marks[:wedges], complex(at - left, level), sheet)
        at += max(right - left + stylus.spacing + 0.06 * signed(own, 5), _LEAST_STEP)
        at += (uniform(own, 6) < tablet.blanks) * (0.4 + uniform(own, 7))

        left, top, right, bottom = extent(marks[:wedges])
        labelled = count < len(signs) and 0 <= left < right < width and 0 <= top < bottom < height
        for x, y in ((left, top), (right, top), (left, bottom), (right, bottom)):
            labelled = labelled and sheet.body[int(y), int(x)] > sheet.margin
        if labelled:
            sign, count = signs[count], count + 1
            sign[_CLASS], sign[_BOX], sign[_BOX + 1] = label, math.floor(left), math.floor(top)
            sign[_BOX + 2], sign[_BOX + 3] = math.ceil(right), math.ceil(bottom)
        for s in range(wedges):
            press(slab, marks[s], depths[s], clay, labelled)
    return count


@kernel
def _place(marks: np.ndarray, shift: complex, sheet: _Sheet) -> None:
    points, (height, width) = marks.ravel(), sheet.body.shape
    for k, point in enumerate(points):
        points[k] = to_pixel(sheet.frame, (point + shift) * sheet.roll, width, height)
    for mark in marks:  # a strong lens can push the deepest point out of its triangle
        a, b, c = mark[LEFT] - mark[DEEPEST], mark[RIGHT] - mark[DEEPEST], mark[TIP] - mark[DEEPEST]
        turns = (a.conjugate() * b).imag, (b.conjugate() * c).imag, (c.conjugate() * a).imag
        if min(turns) <= 0 <= max(turns):
            mark[DEEPEST] += (a + b + c) / 3


@kernel
def _outline(canvas: Canvas, body: np.ndarray, half: complex, roll: complex, tablet: Any) -> None:
    """A rounded oblong of twice `half` pixels, less what has broken off."""
    width, height, size = canvas.width, canvas.pixels // canvas.width, canvas.size
    shorter, bites = min(half.real, half.imag), canvas.scratch[0]
    swell(derive(tablet.key, 4), 2.5 * shorter, width, bites)
    rips = noise(canvas.banks, BROAD, tablet.key, 5, canvas.pixels)
    grit = noise(canvas.banks, LUMPS, tablet.key, 6, canvas.pixels)
    corner = f32(shorter * (0.08 + 0.15 * uniform(tablet.key, 7)) / size)
    half_x, half_y = f32(half.real / size) - corner, f32(half.imag / size) - corner
    cos, sin, deep = f32(roll.real), f32(roll.imag), f32(2 * tablet.breaks * shorter / size)
    x, y, across, down = canvas.x, canvas.y, f32(width / size), f32(height / size)
    for i in range(len(body)):
        u = abs(x[i] * across * cos + y[i] * down * sin) - half_x
        v = abs(y[i] * down * cos - x[i] * across * sin) - half_y
        outside = math.sqrt(max(u, f32(0)) ** 2 + max(v, f32(0)) ** 2) + min(max(u, v), f32(0))
        lost = deep * max(f32(0.6) * bites[i] - f32(0.2), f32(0))
        jagged = min(lost, f32(0.3)) * (f32(0.16) * rips[i] + f32(0.025) * grit[i])
        body[i] = corner - outside - lost + jagged


@kernel
def _outlines(boxes: np.ndarray, counts: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each line's baseline and polygon, which slope as its ends do and hold all its boxes."""
    baselines, polygons = np.empty((len(counts), 2, 2)), np.empty((len(counts), 4, 2))
    for line, stop in enumerate(np.cumsum(counts)):
        own = boxes[stop - counts[line] : stop]
        left, right = own[:, 0].min(), own[:, 2].max()
        slope = (own[-1, 1] - own[0, 1]) / max(right - left, 1)
        top, bottom = 1e9, -1e9
        for box in own:
            for x in (box[0], box[2]):
                top = min(top, box[1] - slope * (x - left))
                bottom = max(bottom, box[3] - slope * (x - left))
        fall = slope * (right - left)
        corners = (left, top), (right, top + fall), (right, bottom + fall), (left, bottom)
        for k, (x, y) in enumerate(corners):
            polygons[line, k, 0], polygons[line, k, 1] = x, y
        baselines[line, 0], baselines[line, 1] = polygons[line, 3], polygons[line, 2]
    return baselines, polygons
