"""Any valid recipe renders finite pixels, with truth that matches them.

Recipes come from the schema's own limits, so a new field is tried without a change here.
`make test-bounds` runs this file with numba's bounds check on.
"""

import os
from functools import reduce
from typing import Literal, get_args, get_origin

import numpy as np
import pytest
from hypothesis import HealthCheck, Phase, given, note, reject, settings
from hypothesis import strategies as st
from PIL import Image
from scipy.ndimage import find_objects

from glyphstream.generators import Canvas, Generator
from glyphstream.generators.kernels.filters import copy
from glyphstream.schemas import Recipe, to_arrays, to_numpy
from glyphstream.schemas.batch import OUTPUTS
from glyphstream.schemas.errors import InvalidFields
from glyphstream.schemas.fields import Choice, Quantity, Section

SAMPLES = 4
OUTLINES = {"fonts": "DejaVu Serif", "characters": "B,i,-,.", "font_forms": "outline"}
WEDGES = {"alphabet": "cuneiform", "characters": "ash,dish,an,lugal"}
WARPED = {"tablet.whole": 0, "camera.view": {"perspective": 0.3, "lens": [-0.1, 0.2]}}
# Each new size costs a set of noise banks, so there are few, and the kinds share them.
SQUARES = [(16, 16), (37, 37), (101, 101)]
OBLONGS = [(16, 211), (203, 16), (83, 70)]
KINDS = {
    "strokes": ({}, SQUARES),
    "outlines": ({"script": OUTLINES}, SQUARES),
    "wedges": ({"script": WEDGES}, SQUARES),
    "inscription": ({"script": {"alphabet": "greek"}, "inscription.lines": 2}, SQUARES),
    "page": ({"kind": "page", "text.given": "Quod scripsi, scripsi. I 12"}, OBLONGS),
    "line": ({"kind": "line", "text": {"source": "arabic", "fonts": "Amiri"}}, OBLONGS[:1]),
    "patch": ({"kind": "patch", "text": {"source": "arabic", "fonts": "Amiri"}}, OBLONGS),
    "tablet": ({"kind": "tablet", "script": WEDGES, "tablet.lines": 2}, OBLONGS),
    "scan": ({"kind": "scan"}, SQUARES[:2]),
}
# What the kind or the test settles, and what would have files read again for each recipe.
SETTLED = {"kind", "format", "image.size", "image.width", "script", "text", "scans", "train"}


def fields_of(section, path=""):
    """Each field's path, and values for it: its own first, then its extremes and all between."""
    for name, own in section.items() if isinstance(section, dict) else section:
        if path + name in SETTLED:
            continue
        if isinstance(own, Section | dict):
            yield from fields_of(own, f"{path}{name}.")
        elif values := extremes(type(section).model_fields[name], own):
            yield path + name, [getattr(own, "written", own), *values]


def extremes(field, own):
    if isinstance(own, Quantity):
        return [ends := field.json_schema_extra["limits"], *ends]
    if isinstance(own, Choice):
        return [names, *names] if (names := field.json_schema_extra["names"]) else []
    if get_origin(field.annotation) is Literal:
        return list(get_args(field.annotation))
    if field.annotation is bool:
        return [not own]
    if field.annotation not in (int, float):
        return []
    least = 1 if field.annotation is int else 1e-9
    steps = {"ge": 0, "gt": least, "le": 0, "lt": -least}
    rules = [(rule, name) for rule in field.metadata for name in steps if hasattr(rule, name)]
    return [getattr(rule, name) + steps[name] for rule, name in rules]


def changed(recipe, changes):
    """With those of the changes that go together. The schema says which don't."""
    while True:
        nested = {}
        for path, value in changes.items():
            *sections, name = path.split(".")
            reduce(lambda inner, key: inner.setdefault(key, {}), sections, nested)[name] = value
        try:
            return recipe.override(nested)
        except InvalidFields as error:
            blamed = tuple(path for path, _ in error.args[1])
            if not any(path.startswith(blamed) for path in changes):
                reject()
            changes = {path: each for path, each in changes.items() if not path.startswith(blamed)}


def recipes(base, sizes):
    fields = dict(fields_of(base))
    if not base.inscription.lines:
        del fields["inscription.lines"]
    values = {path: st.sampled_from(choices) for path, choices in fields.items()}
    sized = [base.override({"image": {"size": down, "width": across}}) for down, across in sizes]

    @st.composite  # which spares Hypothesis from describing every field
    def recipe(draw):
        return changed(draw(st.sampled_from(sized)), draw(st.fixed_dictionaries(values)))

    return recipe()


def base_of(kind, folder):
    changes, [(height, width), *_] = KINDS[kind]
    noise = np.random.default_rng(0).integers(0, 256, (400, 90, 3), np.uint8)
    noise[::2, :20] = 0
    Image.fromarray(noise).save(folder / "page.png")
    both = {"plain": {}, "photographed": {"photographs": str(folder / "page.png")}}
    files = {"scans.folder": folder} if kind == "scan" else {}
    common = {"outputs": OUTPUTS, "image": {"size": height, "width": width}, "ink.chance": 1}
    common |= {"materials": both, "surface.material": list(both)}
    return Recipe().override(common | files | changes)


def require_finite(stages, done, canvas, draws):
    """uint8 pixels would hide it."""
    for name in Canvas._fields[Canvas._fields.index("half_width") :]:
        plane = getattr(canvas, name)[: len(draws["light"])]
        assert np.isfinite(plane).all(), f"{name} after {stages[done - 1].name}"


def check_letters(mask, boxes, row, recipe):
    fitted = [[x.start, y.start, x.stop, y.stop] for y, x in find_objects(mask)]
    assert boxes.tolist() == fitted
    assert len(fitted) == len(row.get("labels", [row["label"]])) > 0


def check_words(mask, boxes, row, recipe):
    assert len(boxes) == len(row["text"].split())
    assert [line["text"] for line in row["lines"]] == row["text"].splitlines()
    for line in row["lines"]:
        assert np.isfinite(line["baseline"] + line["polygon"]).all()
    unboxed = mask.copy()
    for left, top, right, bottom in boxes.astype(int):
        assert 0 <= left < right <= mask.shape[1]
        assert 0 <= top < bottom <= mask.shape[0]
        ink, unboxed[top:bottom, left:right] = mask[top:bottom, left:right], 0
        edges = ink[0], ink[-1], ink[:, 0], ink[:, -1]
        assert ink.any() if recipe.kind == "tablet" else all(edge.any() for edge in edges)
    assert not unboxed.any()


def check(recipe, start):
    generator = Generator(recipe, watch=require_finite)
    batch = generator.render(range(start, start + SAMPLES))
    batch.validate(full=True)
    if "boxes" in recipe.columns:
        rows = batch.drop_columns(["image", "clean", "mask", "parameters"]).to_pylist()
        for sample in zip(to_numpy(batch["mask"]), to_arrays(batch["boxes"]), rows, strict=True):
            (check_words if recipe.has_text else check_letters)(*sample, recipe)
    # What an earlier sample has left on the canvas must not show.
    assert generator.render([start + SAMPLES - 1]).equals(batch.slice(SAMPLES - 1))


@pytest.mark.parametrize("kind", KINDS)
def test_any_recipe_renders_finite_pixels_and_truth_that_fits(kind, tmp_path):
    base = base_of(kind, tmp_path)

    @settings(max_examples=12, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
    @given(recipes(base, KINDS[kind][1]), st.integers(0, 2**63 - 1 - SAMPLES))
    def holds(recipe, start):
        note(str(recipe.changes_from(base)))
        check(recipe, start)

    holds()


@pytest.mark.parametrize(
    ("kind", "changes"),
    [
        ("outlines", {"script.characters": ".", "layout": {"margin": 0.6, "border": 0.6}}),
        ("wedges", {"script.characters": "u", "layout": {"margin": 0.6, "border": 0.6}}),
        ("tablet", {"script.aspect_ratio": 0.1}),
        ("tablet", {"image.size": 83, "stylus": {"angle": -40, "head": 1.2}}),
        ("tablet", {"image": {"size": 203, "width": 16}, "script.aspect_ratio": 0.1} | WARPED),
    ],
)
def test_signs_under_a_pixel_and_twisted_wedges_have_their_masks(kind, changes, tmp_path):
    for start in range(0, 40, SAMPLES):
        check(base_of(kind, tmp_path).override(changes), start)


def test_a_value_that_is_not_finite_is_noticed(stone):
    def spoil(stages, done, canvas, draws):
        require_finite(stages, done, canvas, draws)
        canvas.warmth[0, 5] = np.nan if stages[done - 1].name == "light" else 0

    with pytest.raises(AssertionError, match="warmth after"):
        Generator(stone, watch=spoil).render([0])


@pytest.mark.skipif("NUMBA_BOUNDSCHECK" not in os.environ, reason="is for `make test-bounds`")
def test_a_reach_outside_an_array_is_noticed():
    with pytest.raises(IndexError):
        copy(np.zeros(4, np.float32), np.zeros(4, np.float32)[:3])
