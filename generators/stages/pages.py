"""The first stage of a page, a line or a patch: both sides of the leaf, written."""

import math
from typing import Any, NamedTuple

import numpy as np

from glyphstream.schemas import Recipe

from ..kernels.canvas import Canvas
from ..kernels.chance import derive, pick, signed, uniform
from ..kernels.composing import add_neighbours, fill_line, fill_page, rule_page
from ..kernels.corpus import Corpus, ShapedText
from ..kernels.jit import f32, kernel
from ..kernels.leaf import LINE, PAGE, PATCH, Leaf, lay_leaf, trace_edges
from ..kernels.lettering import TOUCH, Paper, draw_runs, growth_of
from ..kernels.maths import mix, ramp
from ..kernels.measuring import measure_ink
from ..kernels.noise import COARSE, GRAIN, noise
from ..kernels.placing import FIELD_REACH
from ..kernels.setting import LINES, RUNS, Side, blank_side
from .ink import pigment

_KINDS = {"page": PAGE, "line": LINE, "patch": PATCH}
# The least and most of each: darkness as a share of black ink's, warmth, and tint.
_PIGMENT_RANGES = (
    ((0.62, 0.62), (0.45, 0.7), (0.1, 0.25)),  # red
    ((0.14, 0.5), (0.28, 0.6), (-0.16, -0.02)),  # gold and yellow
    ((0.25, 0.55), (0.35, 0.65), (-0.02, 0.16)),  # red lead
    ((0.3, 0.7), (-0.1, 0.2), (-0.3, -0.15)),  # verdigris
    ((0.35, 0.75), (-0.55, -0.25), (-0.08, 0.08)),  # azurite
)
_PIGMENTS = np.array(_PIGMENT_RANGES, np.float32)


class Written(NamedTuple):
    """The truth of a page or a line."""

    lines: list[bytes]
    blocks: np.ndarray
    baselines: np.ndarray
    polygons: np.ndarray
    boxes: np.ndarray


class Pages:
    sections = (
        "written",
        "hand",
        "page",
        "damage.bleed",
        *(f"camera.{name}" for name in ("view", "surround", "focus")),
    )

    def __init__(self, recipe: Recipe, text: ShapedText) -> None:
        self._kind, (self._corpus, self._words) = _KINDS[recipe.kind], text
        self._starts = 1 if recipe.text.given else len(self._words)

    def __call__(self, canvas: Canvas, written: np.ndarray, *draws: np.ndarray) -> None:
        for n in range(len(written)):
            first, runs, baselines, blocks = _write(
                canvas, n, self._corpus, self._kind, self._starts, *draws
            )
            if self._kind == PATCH:
                continue
            planes = (
                plane.reshape(-1, canvas.width) for plane in (canvas.letter[n], canvas.scratch[2])
            )
            words, lines, boxes, polygons = measure_ink(*planes, runs, baselines)
            texts: dict[int, list[bytes]] = {}
            for word, line in zip(words.tolist(), lines.tolist(), strict=True):
                texts.setdefault(line, []).append(self._words[(first + word) % len(self._words)])
            kept, joined = list(texts), [b" ".join(each) for each in texts.values()]
            written[n] = Written(joined, blocks[kept], baselines[kept], polygons[kept], boxes)


@kernel
def _write(
    canvas: Canvas,
    n: int,
    corpus: Corpus,
    kind: int,
    starts: int,
    hands: np.ndarray,
    pages: np.ndarray,
    bleeds: np.ndarray,
    views: np.ndarray,
    surrounds: np.ndarray,
    focuses: np.ndarray,
) -> tuple[int, np.ndarray, np.ndarray, np.ndarray]:
    """Begins at one of the first `starts` words. Leaves the number of each inked pixel's run in
    the last scratch picture."""
    hand, page, bleed = hands[n], pages[n], bleeds[n]
    width, height = canvas.width, canvas.pixels // canvas.width
    leaf, picture = (
        lay_leaf(kind, width, height, page, views[n], surrounds[n]),
        complex(width, height),
    )
    trace_edges(leaf, width, height, canvas.size, canvas.edges[n])
    font, key = pick(hand.key, 1, len(corpus.stems)), derive(page.key, 10)
    frame = (0, 0) if kind == PATCH else (width, height)
    side = blank_side(leaf, 1 + 0j, np.bool_(False), font, pick(key, 0, starts), frame)
    others = blank_side(
        leaf, 1 + 0j, np.bool_(False), font, pick(key, 1, len(corpus.closes)), (0, 0)
    )
    em = leaf.pitch / page.leading * abs(complex(leaf.cos, leaf.sin))
    spine = leaf.x
    if kind == LINE:
        line = fill_line(corpus, side, hand, page, derive(key, 2), picture)
        add_neighbours(corpus, others, hand, page, line, derive(key, 3))
        em, spine = line.em, 2 * line.start.real + line.length
    else:
        fill_page(corpus, side, hand, page, derive(key, 2), picture)
    radius = max(em * (corpus.stems[font] + growth_of(corpus, font, hand, em)), 0.7)
    canvas.half_width[n] = radius / canvas.size

    grit = noise(canvas.banks, GRAIN if radius < 4 else COARSE, key, 4, canvas.pixels)
    if bleed.on:
        back = _other_side(corpus, leaf, spine, font, kind, hand, page, bleed, picture)
        paper = _paper(canvas, n, canvas.reverse[n], canvas.scratch[2], grit)
        paper.field.fill(FIELD_REACH)
        draw_runs(corpus, font, back.runs[: back.counts[RUNS]], hand, page, radius, paper)
        _as_cover(canvas.reverse[n], canvas.load[n], radius)
    paper, runs = (
        _paper(canvas, n, canvas.writing[n], canvas.scratch[2], grit),
        side.runs[: side.counts[RUNS]],
    )
    paper.field.fill(FIELD_REACH)
    paper.load.fill(1)
    paper.rubric.fill(0)
    draw_runs(corpus, font, runs, hand, page, radius, paper)
    blur = page.mask_spread * focuses[n].on * focuses[n].blur * canvas.size
    touch = f32(min((TOUCH + math.hypot(radius, blur)) / radius - 1, 0.9 * FIELD_REACH))
    letter, writing = canvas.letter[n], canvas.writing[n]
    for i in range(len(letter)):
        letter[i] = writing[i] - touch
    paper = _paper(canvas, n, writing, canvas.scratch[1], grit)
    draw_runs(corpus, font, others.runs[: others.counts[RUNS]], hand, page, radius, paper)
    canvas.ruling[n].fill(0)
    if kind != LINE:
        rule_page(leaf, page, radius, canvas.ruling[n].reshape(height, width))
    lines = side.counts[LINES]
    return side.first_word, runs, side.baselines[:lines], side.blocks[:lines]


@kernel
def _other_side(
    corpus: Corpus,
    leaf: Leaf,
    spine: float,
    font: int,
    kind: int,
    hand: Any,
    page: Any,
    bleed: Any,
    picture: complex,
) -> Side:
    """The same layout with other words, turned over about the column `spine` and a little out of
    register."""
    key = bleed.key
    x, y = spine + 0.5 * leaf.pitch * signed(key, 0), leaf.y + 0.5 * leaf.pitch * signed(key, 1)
    crosswise = kind != LINE and uniform(key, 2) < bleed.crosswise
    facing = complex(1, 0.015 * signed(key, 3)) * (1j if crosswise else 1 + 0j)
    word = pick(key, 4, len(corpus.closes))
    side = blank_side(Leaf(*leaf[:-2], x, y), facing, np.bool_(True), font, word, (0, 0))
    if kind == LINE:
        fill_line(corpus, side, hand, page, derive(key, 5), picture)
    else:
        fill_page(corpus, side, hand, page, derive(key, 5), picture)
    return side


@kernel
def _paper(canvas: Canvas, n: int, field: np.ndarray, owner: np.ndarray, grit: np.ndarray) -> Paper:
    shape = canvas.pixels // canvas.width, canvas.width
    ink = canvas.load[n].reshape(shape), canvas.rubric[n].reshape(shape)
    return Paper(field.reshape(shape), *ink, owner.reshape(shape), grit.reshape(shape))


@kernel
def _as_cover(field: np.ndarray, load: np.ndarray, radius: float) -> None:
    sharpness = f32(radius)
    for i in range(len(field)):
        field[i] = load[i] * ramp(f32(0.5) - field[i] * sharpness)


@kernel
def load_pen(canvas: Canvas, pages: np.ndarray) -> None:
    """Ink is as dark as the pen was full, and ruled lines go under it."""
    for n, page in enumerate(pages):
        tone, load, rubric = canvas.tone[n], canvas.load[n], canvas.rubric[n]
        paler = f32(1) - _second_ink(page)[0]
        for i in range(len(tone)):
            tone[i] *= load[i] * (f32(1) - paler * rubric[i])
        if page.ruling or page.frame:
            albedo, warmth, ruling = canvas.albedo[n], canvas.warmth[n], canvas.ruling[n]
            redness = f32(0.7 * signed(page.key, 11) + 0.3)
            for i in range(len(albedo)):
                albedo[i] *= f32(1) - ruling[i]
                warmth[i] += redness * f32(0.5) * ruling[i]


@kernel
def colour(canvas: Canvas, inks: np.ndarray, pages: np.ndarray) -> None:
    """Thin ink only tints the leaf's own colour, and thick ink hides it."""
    for n, page in enumerate(pages):
        tone, intact, rubric = canvas.tone[n], canvas.intact[n], canvas.rubric[n]
        warmth, tint, (_, brown, violet) = canvas.warmth[n], canvas.tint[n], pigment(inks[n])
        darkness, orange, magenta = _second_ink(page)
        body = f32(1.36 / darkness - 1)  # a pigment covers the leaf, however pale it is
        for i in range(len(tone)):
            taken = ramp(-tone[i] * intact[i] * (f32(1) + body * rubric[i]))
            warmth[i] += taken * (mix(brown, orange, rubric[i]) - taken * warmth[i])
            tint[i] += taken * (mix(violet, magenta, rubric[i]) - taken * tint[i])


@kernel
def _second_ink(page: Any) -> tuple[float, float, float]:
    other = uniform(page.key, 15) < page.colours
    which = 1 + int((len(_PIGMENTS) - 1) * uniform(page.key, 16) ** 1.5) if other else 0
    darkness, warmth, tint = _PIGMENTS[which]
    return (
        mix(darkness[0], darkness[1], uniform(page.key, 14)),
        mix(warmth[0], warmth[1], uniform(page.key, 12)),
        mix(tint[0], tint[1], uniform(page.key, 13)),
    )
