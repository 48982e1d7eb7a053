"""Drawing the runs of a side, each glyph a little unlike its model, and measuring their ink."""

import math
from typing import Any, NamedTuple

import numpy as np

from .chance import derive, signed, uniform
from .corpus import STEP, TEXELS, ZERO, Corpus
from .jit import f32, kernel
from .placing import FIELD_REACH

TOUCH = 0.25
"""A pixel whose centre is within this many pixels of the ink's edge counts as ink."""

_PER_TEXEL = 1 / (TEXELS * STEP)
_MOST_GROWTH = 0.1  # ems; tiles don't reach further


class Paper(NamedTuple):
    """Planes of (height, width)."""

    field: np.ndarray
    load: np.ndarray
    rubric: np.ndarray
    owner: np.ndarray
    """The number of the run that is nearest."""
    grit: np.ndarray


@kernel
def growth_of(corpus: Corpus, font: int, hand: Any, em: float) -> float:
    """How far ink reaches beyond a tile's edge or centre line, in ems."""
    if corpus.stems[font]:
        return min(hand.bold + 0.1 / em, _MOST_GROWTH)
    return min(max(hand.width / 2, 0.6 / em), _MOST_GROWTH)


class _Pen(NamedTuple):
    """How a tile's values become distances, in half widths, and what is left where ink is."""

    per_step: float
    edge: float
    beyond: float
    """The value past which nothing is drawn."""
    thinning: float
    normal_x: float
    normal_y: float
    """Of the strokes that are thinnest."""
    ragged: float
    load: float
    red: float
    owner: float


@kernel
def draw_runs(
    corpus: Corpus, font: int, runs: np.ndarray, hand: Any, page: Any, radius: float, paper: Paper
) -> None:
    """Lower the paper's field to the distance from the ink, in units of `radius` pixels."""
    thin = -math.radians(hand.pen_angle) if hand.pen_angle >= 0 else uniform(hand.key, 0) * math.pi
    normal = f32(-math.sin(thin)), f32(math.cos(thin))
    ragged, stem = f32(page.ragged * min(1, math.sqrt(2 / radius))), corpus.stems[font]
    height, width = paper.field.shape
    for number, run in enumerate(runs):
        origin = complex(run.x, run.y)
        right, down = complex(run.right_x, run.right_y), complex(run.down_x, run.down_y)
        em = math.sqrt(abs((right.conjugate() * down).imag))
        usual, per_em = growth_of(corpus, font, hand, em), em / radius
        for glyph in range(corpus.spans[font, run.shape, 0], corpus.spans[font, run.shape, 1]):
            key, (x, y, is_mark) = derive(run.key, glyph), corpus.places[glyph]
            # Joins lie on a glyph's baseline, which none of these changes moves.
            x += 0.6 * is_mark * hand.jitter * signed(key, 0)
            y += 0.6 * is_mark * hand.jitter * signed(key, 1)
            own_down = down + hand.jitter * 2 * (down * signed(key, 2) + right * signed(key, 3))
            growth = usual * (1 + 0.3 * hand.contrast)
            growth += 0.5 * hand.swell * signed(key, 4) * (stem or hand.width / 2)
            reach, tile = FIELD_REACH / per_em + growth, corpus.glyphs[glyph]
            place = origin + x * right + y * down, right, own_down
            bends, span = _bend(corpus.corners[tile], hand.bend, key, place, reach, width, height)
            if span[0] < span[1] and span[2] < span[3]:
                pen = _Pen(
                    f32(STEP * per_em),
                    f32((ZERO * STEP + growth) * per_em),
                    f32(min(ZERO + reach / STEP + 1.5 * _PER_TEXEL, 254)),
                    f32(hand.contrast * usual * per_em),
                    *normal,
                    ragged,
                    f32(run.load * (1 - 0.25 * page.dips * uniform(key, 5))),
                    f32(run.red),
                    f32(number),
                )
                start, columns, rows = corpus.tiles[tile]
                texels = corpus.texels[start : start + columns * rows].reshape(rows, columns)
                _draw_glyph(texels, corpus.corners[tile], place, bends, span, pen, paper)


@kernel
def _bend(
    corners: np.ndarray,
    bend: float,
    key: np.uint64,
    place: tuple[complex, complex, complex],
    reach: float,
    width: int,
    height: int,
) -> tuple[tuple[float, ...], tuple[int, int, int, int]]:
    """One instance's distortion, and the columns and rows of the picture that it can touch."""
    (origin, right, down), (_, _, left, top, far, bottom) = place, corners
    middle, half, tall = (left + far) / 2, (far - left) / 2, max(-top, bottom, 0.1)
    bend /= max(tall * tall, 0.5) * 3
    bow, sag = bend * signed(key, 6), 0.6 * bend * signed(key, 7)
    flare, tip = bend * signed(key, 8), bend * signed(key, 9)
    flare, tip = flare * min(0.3 / half, 1.5), tip * min(0.3 / half, 1.5)
    wide = half + reach + 1.3 * tall * (abs(bow) * tall + abs(flare) * half)
    deep = (bottom - top) / 2 + reach + 1.3 * tall * (abs(sag) * tall + abs(tip) * half)
    centre = origin + middle * right + (top + bottom) / 2 * down
    across = abs(right.real) * wide + abs(down.real) * deep
    along = abs(right.imag) * wide + abs(down.imag) * deep
    columns = max(int(centre.real - across), 0), min(int(centre.real + across) + 1, width)
    rows = max(int(centre.imag - along), 0), min(int(centre.imag + along) + 1, height)
    return (f32(bow), f32(sag), f32(flare), f32(tip), f32(middle)), (*columns, *rows)


@kernel
def _draw_glyph(
    texels: np.ndarray,
    corners: np.ndarray,
    place: tuple[complex, complex, complex],
    bends: tuple[float, ...],
    span: tuple[int, int, int, int],
    pen: _Pen,
    paper: Paper,
) -> None:
    """In passes, so that most can be vectorised: where each pixel falls on the tile, what that
    holds there, the distance that this means, and whether it is the least so far."""
    (origin, right, down), (bow, sag, flare, tip, middle) = place, bends
    (start, stop, first, last), (field, load, rubric, owner, grit) = span, paper
    area, columns = (right.conjugate() * down).imag, stop - start
    x_by_column, y_by_column = f32(down.imag / area), f32(-right.imag / area)
    x_by_row, y_by_row = f32(-down.real / area), f32(right.real / area)
    away = complex(start + 0.5, first + 0.5) - origin
    x0, y0 = f32((away.conjugate() * down).imag / area), f32((right.conjugate() * away).imag / area)
    tile_x, tile_y, stride = corners[0], corners[1], np.int32(texels.shape[1])
    last_x, last_y = f32(texels.shape[1] - 1.001), f32(texels.shape[0] - 1.001)
    flat, count = texels.ravel(), columns * (last - first)
    xs, ys, out = np.empty(count, f32), np.empty(count, f32), np.empty(count, f32)
    places, around = np.empty(count, np.uint32), np.empty(count, np.uint32)

    for row in range(last - first):
        for i in range(columns):
            at = np.uint64(row * columns + i)
            xs[at] = x0 + f32(np.int32(row)) * x_by_row + f32(np.int32(i)) * x_by_column
            ys[at] = y0 + f32(np.int32(row)) * y_by_row + f32(np.int32(i)) * y_by_column
    for i in range(count):
        x, y = xs[i], ys[i]
        x, y = x + y * (bow * y + flare * (x - middle)), y + y * (sag * y + tip * (x - middle))
        x, y = (x - tile_x) * f32(TEXELS), (y - tile_y) * f32(TEXELS)
        near_x, near_y = min(max(x, f32(0)), last_x), min(max(y, f32(0)), last_y)
        out[i] = max(abs(x - near_x), abs(y - near_y)) * f32(_PER_TEXEL)
        whole_x, whole_y = np.floor(near_x), np.floor(near_y)
        xs[i], ys[i] = near_x - whole_x, near_y - whole_y
        places[i] = np.int32(whole_y * f32(stride) + whole_x)
    for i in range(count):
        around[i] = flat[places[i]]
    for i in range(count):
        four = np.int32(around[i])
        corner, below = f32(np.int32(four & 255)), f32(np.int32(four >> 16 & 255))
        upper = f32(np.int32(four >> 8 & 255)) - corner
        twist = f32(np.int32(four >> 24 & 255)) - below - upper
        slope_x, slope_y = upper + twist * ys[i], below - corner + twist * xs[i]
        level = corner + upper * xs[i] + slope_y * ys[i] + out[i]
        facing = slope_x * pen.normal_x + slope_y * pen.normal_y
        facing *= facing / (slope_x * slope_x + slope_y * slope_y + f32(4))
        distance = level * pen.per_step - pen.edge + pen.thinning * facing
        out[i] = distance + f32(100) * f32(level > pen.beyond)

    for row in range(first, last):
        for i in range(columns):
            distance = out[np.uint64((row - first) * columns + i)]
            pixel = np.uint64(row), np.uint64(start + i)
            if distance < f32(FIELD_REACH):
                distance += pen.ragged * min(max(grit[pixel], f32(-2)), f32(2))
                if distance < field[pixel]:
                    field[pixel], load[pixel], rubric[pixel], owner[pixel] = (
                        distance,
                        pen.load,
                        pen.red,
                        pen.owner,
                    )
