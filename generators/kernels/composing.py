"""Filling a side with columns, headings and notes, or with the one line of a line's picture."""

import math
from typing import Any

import numpy as np

from .chance import derive, signed, uniform
from .corpus import Corpus
from .jit import kernel
from .leaf import Leaf, rule_line
from .setting import Line, Side, fit_words, in_picture, overshoot, set_line

_GUTTER = 1.3  # between columns, in lines
_BASELINE = 0.7  # of the way from one line's top to the next's
_GAP_LINES = 3
_NOTE_SIZE = 0.62


@kernel
def fill_page(
    corpus: Corpus, side: Side, hand: Any, page: Any, key: np.uint64, picture: complex
) -> None:
    """Lines that cannot show in a `picture` of this width and height cost nothing. The other
    side has no gaps, so that it shows through those of this one."""
    leaf, lines = side.leaf, round(page.lines)
    em, justify = leaf.pitch / page.leading, uniform(key, 0) < page.justify
    columns = round(page.columns)
    for block in range(columns):
        place = columns - 1 - block if corpus.leftward[side.first_word] else block
        left, top, width = _column(leaf, page, place)
        row = 0
        while row < max(lines * page.filled, 1):
            own = derive(key, 16 + block * lines + row)
            heading = uniform(own, 0) < page.headings and row + 2 <= lines
            start = complex(left, top + (row + _BASELINE + 0.65 * heading) * leaf.pitch)
            line = Line(start, 1 + 0j, width, em, block, False, False)
            if heading:
                inset, size = 0.25 * width * uniform(own, 1), 1.2 + 0.7 * uniform(own, 2)
                red = page.rubrics > 0 and uniform(own, 3) < 0.6
                line = Line(start + inset, 1 + 0j, width - 2 * inset, em * size, block, red, True)
            blank = uniform(derive(key, 15), (block * lines + row) // _GAP_LINES) < page.gaps
            if (side.mirrored or not blank) and _may_show(side, line, picture):
                set_line(corpus, side, hand, page, line, justify and not heading)
            row += 1 + heading
    block = columns
    for place in range(6):
        if uniform(key, 1 + place) < page.notes:
            _add_note(corpus, side, hand, page, place, block, derive(key, 8 + place), picture)
            block += 1


@kernel
def fill_line(
    corpus: Corpus, side: Side, hand: Any, page: Any, key: np.uint64, picture: complex
) -> Line:
    """Set one line from the left edge on, small enough that nothing is cut. Returns it."""
    slack, height = overshoot(hand) + 1.3 * (page.wander + hand.jitter), picture.imag
    em, lean = height / page.leading, abs(math.tan(math.radians(hand.slant)))
    inset = min(em * (0.5 + slack + lean), picture.real / 3)
    room = (picture.real - 2 * inset) * page.filled
    _, length, top, bottom = fit_words(corpus, side, hand, page, room / em)
    em = min(em, (height - 1) / (bottom - top + 2 * slack), room / length)
    spare = height - em * (bottom - top + 2 * slack)
    start = complex(inset, 0.4 * spare * signed(key, 0) - em * (top + bottom) / 2)
    line = Line(start, 1 + 0j, 1.0001 * length * em, em, 0, False, False)
    set_line(corpus, side, hand, page, line, np.bool_(False))
    return line


@kernel
def add_neighbours(
    corpus: Corpus, side: Side, hand: Any, page: Any, line: Line, key: np.uint64
) -> None:
    for counter, away in enumerate((-1j, 1j)):
        if uniform(key, counter) < page.neighbours:
            start = line.start + away * line.em * page.leading * (0.8 + 0.2 * uniform(key, 2))
            set_line(corpus, side, hand, page, Line(start, *line[1:]), np.bool_(False))


@kernel
def rule_page(leaf: Leaf, page: Any, radius: float, plane: np.ndarray) -> None:
    lines = round(page.lines)
    for place in range(round(page.columns)):
        left, top, width = _column(leaf, page, place)
        for row in range(lines if page.ruling else 0):
            level = top + (row + _BASELINE + 0.03) * leaf.pitch
            rule_line(leaf, (left, level, left + width, level), 0.35 * radius, page.ruling, plane)
        for out in (0.35, 0.35 + 4 * radius / leaf.pitch) if page.frame else (0.0, 0.0):
            west, east = left - out * leaf.pitch, left + width + out * leaf.pitch
            north, south = top - out * leaf.pitch, top + (lines + out) * leaf.pitch
            for ends in (
                (west, north, east, north),
                (west, south, east, south),
                (west, north, west, south),
                (east, north, east, south),
            ):
                if out:
                    rule_line(leaf, ends, 0.4 * radius, page.frame, plane)


@kernel
def _column(leaf: Leaf, page: Any, place: int) -> tuple[float, float, float]:
    """The left and top edges and the width of a column."""
    columns, written = round(page.columns), 1 - 2 * page.margin
    whole = 2 * leaf.half_width * written
    gutter = min(_GUTTER * leaf.pitch, 0.4 * whole / columns)
    width = (whole - gutter * (columns - 1)) / columns
    return place * (width + gutter) - whole / 2, -leaf.half_height * written, width


@kernel
def _add_note(
    corpus: Corpus,
    side: Side,
    hand: Any,
    page: Any,
    place: int,
    block: int,
    key: np.uint64,
    picture: complex,
) -> None:
    """A few small lines, often slanting, in a third of one side's margin."""
    leaf, angle = side.leaf, math.radians(55) * signed(key, 0)
    margin, third = (
        2 * leaf.half_width * page.margin,
        2 * leaf.half_height * (1 - 2 * page.margin) / 3,
    )
    em, heading = _NOTE_SIZE * leaf.pitch / page.leading, complex(math.cos(angle), math.sin(angle))
    length = min((0.8 * margin - 0.6 * leaf.pitch - em) / heading.real, third / 2)
    if length < 2.5 * em:
        return
    step = _NOTE_SIZE * leaf.pitch / heading.real
    across = (leaf.half_width - margin / 2 + 0.2 * leaf.pitch) * (1 if place % 2 else -1)
    room = int((third - length * abs(heading.imag)) / step)
    lines = min(1 + int(6 * uniform(key, 1)), room)
    for row in range(lines):
        middle = complex(across, (place // 2 - 1) * third + (row - lines / 2 + 0.7) * step)
        line = Line(middle - heading * length / 2, heading, length, em, block, False, False)
        if _may_show(side, line, picture):
            set_line(corpus, side, hand, page, line, np.bool_(False))


@kernel
def _may_show(side: Side, line: Line, picture: complex) -> bool:
    seen = side.leaf, side.facing, side.mirrored
    start = in_picture(*seen, line.start)
    chord = in_picture(*seen, line.start + line.heading * line.length) - start
    away = abs(((picture / 2 - start) / chord).imag) * abs(chord)
    bowing = 2 * side.leaf.buckle + abs(side.leaf.lens) * line.length
    return away < abs(picture) / 2 + 1.5 * line.em + bowing
