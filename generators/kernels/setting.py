"""Setting one line: which words fit, their order on the leaf, and where each run goes."""

import math
from typing import Any, NamedTuple

import numpy as np

from .chance import derive, signed, uniform
from .corpus import ADVANCE, BOTTOM, LEFT, RIGHT, TOP, Corpus
from .jit import kernel
from .leaf import Leaf, project

MOST_RUNS, MOST_LINES = 16_384, 512
BASELINE_POINTS = 13

RUN = np.dtype(
    [("key", np.uint64)]
    + [(name, np.int64) for name in ("shape", "word", "line")]
    + [(name, np.float64) for name in ("x", "y", "right_x", "right_y", "down_x", "down_y")]
    + [(name, np.float64) for name in ("load", "red")]
)
"""A run in the picture: its origin, and where an em to the right and an em down lead from there.
`word` counts from the side's first, and goes on past the text's end."""


class Side(NamedTuple):
    """One side of a leaf, as far as it has been set."""

    leaf: Leaf
    facing: complex
    """Turns the side about its centre."""
    mirrored: bool
    font: int
    first_word: int
    frame: tuple[int, int]
    """A word that a picture of this width and height would cut is left out. (0, 0) keeps all."""
    runs: np.ndarray
    baselines: np.ndarray
    blocks: np.ndarray
    counts: np.ndarray
    """Of words, runs and lines."""


WORDS, RUNS, LINES = range(3)


class Line(NamedTuple):
    start: complex
    """Its left end, as u + i v."""
    heading: complex
    length: float
    em: float
    block: int
    red: bool
    centred: bool


class _Course(NamedTuple):
    """The way that a line takes over its side."""

    leaf: Leaf
    facing: complex
    mirrored: bool
    start: complex
    ahead: complex
    """An em along it."""
    wander: float
    key: np.uint64


@kernel
def blank_side(
    leaf: Leaf, facing: complex, mirrored: bool, font: int, word: int, frame: tuple[int, int]
) -> Side:
    runs, baselines = np.empty(MOST_RUNS, RUN), np.empty((MOST_LINES, BASELINE_POINTS, 2))
    filled = runs, baselines, np.empty(MOST_LINES, np.int64), np.zeros(3, np.int64)
    return Side(leaf, facing, mirrored, font, word, frame, *filled)


@kernel
def in_picture(leaf: Leaf, facing: complex, mirrored: bool, point: complex) -> complex:
    point = (-point.conjugate() if mirrored else point) * facing
    return complex(*project(leaf, point.real, point.imag))


@kernel
def fit_words(
    corpus: Corpus, side: Side, hand: Any, page: Any, ems: float
) -> tuple[int, float, float, float]:
    """How many of the next words fit in so many ems, which is at least one. Also their length, and
    their top and bottom."""
    count, length, top, bottom = 0, 0.0, 0.0, 0.0
    while count < MOST_LINES:
        number = side.counts[WORDS] + count
        word, key = (side.first_word + number) % len(corpus.closes), derive(hand.key, 8 + number)
        metrics = corpus.metrics[side.font]
        own, upper, lower = 0.0, top, bottom
        for run in range(corpus.word_starts[word], corpus.word_starts[word + 1]):
            own += metrics[corpus.shapes[run], ADVANCE] * _breadth(hand, key)
            upper = min(upper, metrics[corpus.shapes[run], TOP])
            lower = max(lower, metrics[corpus.shapes[run], BOTTOM])
        own += _gap(page, derive(hand.key, 7 + number)) if count else 0.0
        if count and length + own > ems:
            break
        count, length, top, bottom = count + 1, length + own, upper, lower
        if corpus.closes[word]:
            break
    return count, max(length, 1e-3), top, bottom


@kernel
def set_line(corpus: Corpus, side: Side, hand: Any, page: Any, line: Line, justify: bool) -> None:
    """Add a line of the next words to the side."""
    count, length, _, _ = fit_words(corpus, side, hand, page, line.length / line.em)
    number, first_run, own_line = side.counts
    word = (side.first_word + number) % len(corpus.closes)
    starts = corpus.word_starts[word : word + count + 1]
    side.counts[WORDS] += count
    if own_line == MOST_LINES or first_run + starts[-1] - starts[0] > MOST_RUNS:
        return
    em = min(line.em, line.length / length)
    spare = (line.length / em - length) * (justify and not corpus.closes[word + count - 1])
    stretch = 1 + min(0.6 * spare / length, 0.15)
    widening = min((spare - (stretch - 1) * length) / max(count - 1, 1), 0.5)
    length = length * stretch + widening * (count - 1)
    pen = (line.length / em - length) * (0.5 if line.centred else 1.0 * corpus.leftward[word])

    key = derive(page.key, 64 + own_line)
    course = _Course(
        side.leaf, side.facing, side.mirrored, line.start, line.heading * em, page.wander, key
    )
    for k in range(BASELINE_POINTS):
        point = _on_course(course, pen + length * k / (BASELINE_POINTS - 1), 0j)
        side.baselines[own_line, k] = point.real, point.imag

    runs, placed, cut = side.runs[first_run:], 0, np.zeros(count, np.bool_)
    for run in starts[0] + _visual_order(corpus.levels[starts[0] : starts[-1] - 1]):
        place, shape = np.searchsorted(starts, run, "right") - 1, corpus.shapes[run]
        own, metrics = derive(hand.key, 8 + number + place), corpus.metrics[side.font, shape]
        if not shape:
            pen += _gap(page, own) * stretch + widening
            continue
        out, breadth = runs[placed], _breadth(hand, own) * stretch
        _place(out, course, pen, metrics[ADVANCE], breadth, hand, own)
        out.key, out.shape, out.word, out.line = derive(own, run), shape, number + place, own_line
        out.load = _load(page, number + place, key)
        out.red = line.red or uniform(derive(page.key, 7), (number + place) // 2) < page.rubrics
        cut[place] |= _is_cut(out, metrics, overshoot(hand), side.frame)
        pen, placed = pen + breadth * metrics[ADVANCE], placed + 1

    for run in range(placed):
        if not cut[runs[run].word - number]:
            side.runs[side.counts[RUNS]] = runs[run]
            side.counts[RUNS] += 1
    side.blocks[own_line], side.counts[LINES] = line.block, own_line + 1


@kernel
def _on_course(course: _Course, along: float, offset: complex) -> complex:
    """Where a point is in the picture, by its ems along the line and from the baseline there."""
    slow = math.sin(along * (0.1 + 0.15 * uniform(course.key, 0)) + 7 * uniform(course.key, 1))
    stray = 0.8 * slow + 0.2 * math.sin(along * 0.55 + 7 * uniform(course.key, 2))
    point = course.start + course.ahead * (complex(along, course.wander * stray) + offset)
    return in_picture(course.leaf, course.facing, course.mirrored, point)


@kernel
def _place(
    out: Any, course: _Course, pen: float, advance: float, breadth: float, hand: Any, key: np.uint64
) -> None:
    """A run is short, so the map is taken to be linear about its middle."""
    along, rise = pen + breadth * advance / 2, 1j * hand.jitter * signed(key, 2)
    tilt = 1j * hand.jitter * signed(key, 3) / max(advance, 2)
    lean = math.tan(math.radians(hand.slant)) + hand.jitter * signed(key, 4)
    centre = _on_course(course, along, rise)
    right = _on_course(course, along + 0.5, tilt) - _on_course(course, along - 0.5, -tilt)
    down = _on_course(course, along, rise + complex(-lean, 1)) - centre
    right *= breadth
    origin = centre - right * advance / 2
    out.x, out.y, out.right_x, out.right_y = origin.real, origin.imag, right.real, right.imag
    out.down_x, out.down_y = down.real, down.imag


@kernel
def overshoot(hand: Any) -> float:
    """How far the hand can take a glyph beyond the font's bounds, in ems."""
    return 2.2 * hand.jitter + 0.5 * hand.bend + max(hand.bold, min(hand.width / 2, 0.1))


@kernel
def _visual_order(levels: np.ndarray) -> np.ndarray:
    """Rule L2 of the bidirectional algorithm: from the highest level down to 1, reverse each
    stretch that is at that level or above."""
    order = np.arange(len(levels))
    for level in range(levels.max(), 0, -1):
        start = 0
        for stop in range(len(order) + 1):
            if stop == len(order) or levels[order[stop]] < level:
                for k in range((stop - start) // 2):
                    order[start + k], order[stop - 1 - k] = order[stop - 1 - k], order[start + k]
                start = stop + 1
    return order


@kernel
def _breadth(hand: Any, key: np.uint64) -> float:
    return hand.proportion * (1 + 2 * hand.jitter * signed(key, 0))


@kernel
def _gap(page: Any, key: np.uint64) -> float:
    return page.word_gap * (1 + 0.4 * signed(key, 1))


@kernel
def _load(page: Any, word: int, line_key: np.uint64) -> float:
    """The pen is dipped every few words, and some whole lines are paler."""
    spent = (word * (0.08 + 0.2 * uniform(page.key, 8)) + uniform(page.key, 9)) % 1
    return 1 - page.dips * max(spent**1.5, uniform(line_key, 3) ** 4)


@kernel
def _is_cut(run: Any, metrics: np.ndarray, slack: float, frame: tuple[int, int]) -> bool:
    for across in (metrics[LEFT] - slack, metrics[RIGHT] + slack):
        for down in (metrics[TOP] - slack, metrics[BOTTOM] + slack):
            x = run.x + across * run.right_x + down * run.down_x
            y = run.y + across * run.right_y + down * run.down_y
            if frame[0] and not (0 <= x <= frame[0] and 0 <= y <= frame[1]):
                return True
    return False
