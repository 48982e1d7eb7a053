"""From an alphabet's readable strokes to the arrays that the hand reads."""

from collections.abc import Iterator, Sequence

import numpy as np

from glyphstream.schemas.alphabet import Form, Stroke, load_alphabet
from glyphstream.schemas.recipe import Script

from .kernels.hand import Forms

_UNITS_PER_LINE = 100
_STEPS_PER_SPAN = 3
_CATMULL_ROM = np.array([[0, 2, 0, 0], [-1, 0, 1, 0], [2, -5, 4, -1], [-1, 3, -3, 1]]) / 2


def pack_forms(script: Script) -> Forms:
    groups = [letter.forms for letter in script.letters()]
    groups.append(load_alphabet(script.alphabet).dividers)
    groups = [_of_centuries(group, script.centuries) for group in groups]

    controls, points = [], []
    for form in (form for group in groups for form in group):
        distinct = list(dict.fromkeys(point for stroke in form.strokes for point in stroke.points))
        positions = np.array(distinct) / _UNITS_PER_LINE
        controls.append(positions - (positions.min(0) + positions.max(0)) / 2)
        points.append([point for stroke in form.strokes for point in _trace(stroke, distinct)])

    blend_of, blend, joined = zip(*(point for form in points for point in form), strict=True)
    weights = [np.array([form.weight for form in group]) for group in groups]
    return Forms(
        group_starts=_starts(groups),
        cumulative=np.concatenate([each.cumsum() / each.sum() for each in weights]),
        control_starts=_starts(controls),
        controls=np.concatenate(controls, dtype=np.float32),
        point_starts=_starts(points),
        blend_of=np.array(blend_of, np.uint32),
        blend=np.array(blend, np.float32),
        joined=np.array(joined),
    )


def _of_centuries(forms: tuple[Form, ...], centuries: tuple[int, ...]) -> tuple[Form, ...]:
    return tuple(form for form in forms if not centuries or set(form.centuries) & set(centuries))


def _trace(
    stroke: Stroke, controls: list[tuple[float, float]]
) -> Iterator[tuple[list[int], np.ndarray, bool]]:
    """Yield each point as four controls, their weights, and whether it continues the stroke."""
    path = [controls.index(point) for point in stroke.points]
    padded = [path[-1], *path, *path[:2]] if stroke.kind == "ring" else [path[0], *path, path[-1]]
    steps = 1 if stroke.kind == "line" else _STEPS_PER_SPAN
    for span in range(len(padded) - 3):
        for step in range(1 if span else 0, steps + 1):
            weights = (step / steps) ** np.arange(4) @ _CATMULL_ROM
            yield padded[span : span + 4], weights, step > 0


def _starts(parts: Sequence[Sequence[object] | np.ndarray]) -> np.ndarray:
    return np.cumsum([0, *map(len, parts)])
