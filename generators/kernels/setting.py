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


@kernel
def blank_side(
    leaf: Leaf, facing: complex, mirrored: bool, font: int, word: int, frame: tuple[int, int]
) -> Side:
    runs, baselines = np.empty(MOST_RUNS, RUN), np.empty((MOST_LINES, BASELINE_POINTS, 2))
    filled = runs, baselines, np.empty(MOST_LINES, np.int64), np.zeros(3, np.int64)
    return Side(leaf, facing, mirrored, font, word, frame, *filled)


@kernel
def in_picture(side: Side, point: complex) -> complex:
    point = (-point.conjugate() if side.mirrored else point) * side.facing
    return complex(*project(side.leaf, point.real, point.imag))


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
    number, (taken, first_run, own_line) = side.counts[WORDS], side.counts
    word = (side.first_word + number) % len(corpus.closes)
    start, stop = corpus.word_starts[word], corpus.word_starts[word + count] - 1
    side.counts[WORDS] = taken + count
    if own_line == MOST_LINES or first_run + stop - start > MOST_RUNS:
        return
    em = min(line.em, line.length / length)
    spare, stretch, widening = line.length / em - length, 1.0, 0.0
    if justify and not corpus.closes[word + count - 1]:
        stretch = 1 + min(0.6 * spare / length, 0.15)
        widening = min((spare - (stretch - 1) * length) / max(count - 1, 1), 0.5) * (count > 1)
        length = length * stretch + widening * (count - 1)
    pen = (line.length / em - length) * (0.5 if line.centred else 1.0 * corpus.leftward[word])

    key, ahead = derive(page.key, 64 + own_line), line.heading * em
    for k in range(BASELINE_POINTS):
        along = pen + length * k / (BASELINE_POINTS - 1)
        point = in_picture(side, line.start + ahead * complex(along, _stray(page, key, along)))
        side.baselines[own_line, k] = point.real, point.imag

    placed, cut = first_run, np.zeros(count, np.bool_)
    for run in start + _visual_order(corpus.levels[start:stop]):
        place = np.searchsorted(corpus.word_starts[word : word + count], run, "right") - 1
        own, shape = derive(hand.key, 8 + number + place), corpus.shapes[run]
        if not shape:
            pen += _gap(page, own) * stretch + widening
            continue
        breadth, advance = _breadth(hand, own) * stretch, corpus.metrics[side.font, shape, ADVANCE]
        along, out = pen + breadth * advance / 2, side.runs[placed]
        rise = _stray(page, key, along) + hand.jitter * signed(own, 2)
        tilt = _stray(page, key, along + 0.5) - _stray(page, key, along - 0.5)
        tilt += hand.jitter * signed(own, 3) / max(0.5 * advance, 1)
        middle = line.start + ahead * complex(along, rise)
        lean = math.tan(math.radians(hand.slant)) + hand.jitter * signed(own, 4)
        centre = in_picture(side, middle)
        right = in_picture(side, middle + ahead * complex(1, tilt)) - centre
        down = in_picture(side, middle + ahead * complex(-lean, 1)) - centre
        right, pen = right * breadth, pen + breadth * advance
        origin = centre - right * advance / 2
        out.key, out.shape, out.word, out.line = derive(own, run), shape, number + place, own_line
        out.x, out.y, out.right_x, out.right_y = origin.real, origin.imag, right.real, right.imag
        out.down_x, out.down_y = down.real, down.imag
        out.load = _load(page, number + place, key)
        out.red = line.red or uniform(derive(page.key, 7), (number + place) // 2) < page.rubrics
        cut[place] |= _is_cut(out, corpus.metrics[side.font, shape], overshoot(hand), side.frame)
        placed += 1

    kept = first_run
    for run in range(first_run, placed):
        if not cut[side.runs[run].word - number]:
            side.runs[kept], kept = side.runs[run], kept + 1
    side.blocks[own_line], side.counts[RUNS], side.counts[LINES] = line.block, kept, own_line + 1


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
def _stray(page: Any, key: np.uint64, along: float) -> float:
    slow = math.sin(along * (0.1 + 0.15 * uniform(key, 0)) + 7 * uniform(key, 1))
    return page.wander * (0.8 * slow + 0.2 * math.sin(along * 0.55 + 7 * uniform(key, 2)))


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
