"""From an alphabet's readable strokes to the arrays that the hand reads."""

import unicodedata
from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from glyphstream.schemas import InputError, SignNames
from glyphstream.schemas.alphabet import OUTLINES, Form, Letter, Stroke, load_alphabet
from glyphstream.schemas.script import Script

from .kernels.hand import OUTLINE, PEN, WEDGE, Forms

_UNITS_PER_LINE = 100
_STEPS_PER_SPAN = 3
_CATMULL_ROM = np.array([[0, 2, 0, 0], [-1, 0, 1, 0], [2, -5, 4, -1], [-1, 3, -3, 1]]) / 2


class _Points(NamedTuple):
    """Points along strokes, with the fields of `Forms` that have these names."""

    blend_of: np.ndarray
    blend: np.ndarray
    joined: np.ndarray
    kinds: np.ndarray
    free: np.ndarray


class _Supplement(NamedTuple):
    forms: list[tuple[Form, ...]]
    """For each class."""
    fitted: bool


def pack_forms(script: Script) -> Forms:
    letters = script.letters()
    groups = [script.chosen(letter.forms) for letter in letters]
    alphabet = load_alphabet(script.alphabet) if script.alphabet else None
    if lacking := [letter for letter in letters if not letter.forms]:
        from .sources.fonts import alphabet_from_fonts  # loads OpenCV and fontTools

        drawn = alphabet_from_fonts(lacking, script.fonts or script.fallback, script.font_forms)
        alphabet, found = alphabet or drawn, iter(drawn.letters)
        groups = [own or next(found).forms for own in groups]
    assert alphabet
    more = _supplement(script, letters)
    fitted = [
        each
        for letter, own, extra in zip(letters, groups, more.forms, strict=True)
        for each in [alphabet.fitted or not letter.forms] * len(own) + [more.fitted] * len(extra)
    ]
    groups = [own + extra for own, extra in zip(groups, more.forms, strict=True)]
    groups.append(script.chosen(alphabet.dividers) or alphabet.dividers)

    controls, extents, points = zip(*(_pack(form) for each in groups for form in each), strict=True)
    all_controls, sizes = np.concatenate(controls, dtype=np.float32), np.array(extents, np.float32)
    if script.aspect_ratio:
        widths, heights = sizes[: len(fitted), :2].clip(0.05).T
        widening = script.aspect_ratio / np.median(widths / heights)
        all_controls[:, 0] *= widening
        sizes[:, 0] *= widening
    weights = [np.array([form.weight for form in group]) for group in groups]
    leftward = unicodedata.bidirectional(letters[0].character[0]) in ("R", "AL")
    return Forms(
        group_starts=_starts(groups),
        cumulative=np.concatenate([each.cumsum() / each.sum() for each in weights]),
        control_starts=_starts(controls),
        controls=all_controls,
        extents=sizes,
        point_starts=_starts([each.joined for each in points]),
        fitted=np.array(fitted + [False] * len(groups[-1])),
        forward=-1.0 if leftward else 1.0,
        **_join(points)._asdict(),
    )


def _supplement(script: Script, letters: list[Letter]) -> _Supplement:
    added: list[tuple[Form, ...]] = [()] * len(letters)
    if not script.supplement:
        return _Supplement(added, False)
    alphabet, names = load_alphabet(script.supplement), SignNames(letters)
    for letter in alphabet.letters:
        label = names.find(letter.character)
        if (label := names.find(letter.name) if label is None else label) is not None:
            added[label] += script.chosen(letter.forms)
    if script.supplement in script.alphabet_files and not any(added):
        raise InputError(
            f"script.supplement: no sign of {script.supplement} is one of the classes. Name its "
            f"signs as they are named, such as '{letters[0].name}'."
        )
    return _Supplement(added, alphabet.fitted)


def _pack(form: Form) -> tuple[np.ndarray, tuple[float, float, float], _Points]:
    """Return the form's controls, its extent, and the points along its strokes."""
    # Strokes that share a point stay joined there, but wedges are each their own.
    places = [
        [(x, y, k * (stroke.kind == "wedges")) for k, (x, y, _) in enumerate(stroke.points)]
        for stroke in form.strokes
    ]
    sizes = (width for stroke in form.strokes for *_, width in stroke.points)
    widths = dict(zip((place for own in places for place in own), sizes, strict=True))
    numbers = {place: number for number, place in enumerate(widths)}
    paths = [[numbers[place] for place in own] for own in places]
    uses = Counter(number for path in paths for number in path)
    positions = np.array(list(widths))[:, :2] / _UNITS_PER_LINE
    low, high = positions.min(0), positions.max(0)
    controls = np.column_stack([positions - (low + high) / 2, list(widths.values())])
    traced = [_trace(stroke, path, uses) for stroke, path in zip(form.strokes, paths, strict=True)]
    return controls, (*(high - low), (low[1] + high[1]) / 2), _join(traced)


def _trace(stroke: Stroke, path: list[int], uses: Counter[int]) -> _Points:
    if stroke.kind in OUTLINES and path[0] != path[-1]:
        path = [*path, path[0]]
    padded = [path[-1], *path, *path[:2]] if stroke.kind == "ring" else [path[0], *path, path[-1]]
    steps = _STEPS_PER_SPAN if stroke.kind in ("curve", "ring") else 1
    places = np.arange((len(padded) - 3) * steps + 1)
    spans = np.maximum(places - 1, 0) // steps
    kind = OUTLINE + OUTLINES.index(stroke.kind) if stroke.kind in OUTLINES else PEN
    kind = WEDGE if stroke.kind == "wedges" else kind
    free = np.zeros(len(places), bool)
    if stroke.kind in ("line", "curve"):
        free[[0, -1]] = uses[path[0]] == 1, uses[path[-1]] == 1
    return _Points(
        blend_of=np.array(padded, np.uint32)[spans[:, None] + np.arange(4)],
        blend=_blends(steps)[places - spans * steps],
        joined=places % 2 > 0 if kind == WEDGE else places > 0,
        kinds=np.full(len(places), kind, np.uint8),
        free=free,
    )


@cache
def _blends(steps: int) -> np.ndarray:
    shares = np.arange(steps + 1)[:, None] / steps
    return (shares ** np.arange(4) @ _CATMULL_ROM).astype(np.float32)


def _join(parts: Sequence[_Points]) -> _Points:
    return _Points(*map(np.concatenate, zip(*parts, strict=True)))


def _starts(parts: Sequence[Sequence[object] | np.ndarray]) -> np.ndarray:
    return np.cumsum([0, *map(len, parts)])
