"""Ink, sheets, metal, users' photographs and users' stages, each on a plain ring."""

import re
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from skimage import morphology

from glyphstream.generators import Generator
from glyphstream.generators.inputs import pin
from glyphstream.generators.sources.photographs import make_square
from glyphstream.schemas import InputError, Recipe, to_numpy

RING = Recipe().override({"image.size": 96, "script": {"characters": "ayin", "centuries": 9}})
INKED = {"surface.relief": "flat", "ink.chance": 1}


def render(changes, count=16):
    batch = Generator(RING.override(changes)).render(range(count))
    return to_numpy(batch["image"]) / 255, to_numpy(batch["mask"]) > 0


def inner(masks):
    return morphology.erosion(masks, np.ones((1, 3, 3)))


def test_ink_takes_the_stated_light_and_has_its_own_colour():
    images, masks = render(INKED | {"ink.darkness": 0.6, "ink.warmth": 0.4})
    red, green, blue = images[inner(masks)].mean(0)
    assert 0.299 * red + 0.587 * green + 0.114 * blue == pytest.approx(0.5 * 0.4, abs=0.01)
    assert (red - blue) / 2.1 / 0.2 == pytest.approx(0.4, abs=0.03)
    assert images[inner(~masks)] == pytest.approx(0.5, abs=0.01)


def test_red_ink_is_used_in_the_stated_share_of_samples():
    images, masks = render(INKED | {"ink.red": 0.25}, 200)
    colours = np.array([image[mask].mean(0) for image, mask in zip(images, masks, strict=True)])
    assert (colours[:, 0] > 1.5 * colours[:, 1]).mean() == pytest.approx(0.25, abs=0.08)


def test_ink_spreads_beyond_the_stroke_and_runs_dry_within_it():
    full, masks = render(INKED)
    assert render(INKED | {"ink.spread": 1})[0][inner(~masks)].min() < 0.4
    dry = render(INKED | {"ink.dry": 1})[0][inner(masks)]
    assert dry.min() == pytest.approx(full[inner(masks)].min(), abs=0.01)
    assert dry.max() == pytest.approx(0.5, abs=0.01)


def test_flaking_takes_the_stated_share_of_the_ink():
    images, masks = render(INKED | {"damage.flaking": {"chance": 1, "area": 0.3}})
    assert (images[inner(masks)] > 0.3).mean() == pytest.approx(0.3, abs=0.05)


@pytest.mark.parametrize(("angle", "axis"), [(0, 0), (90, 1)])
def test_strokes_are_thin_along_the_pens_angle(angle, axis):
    mask = render({"hand": {"contrast": 0.7, "pen_angle": angle}}, 1)[1][0]
    crossed = mask[:, 48].sum(), mask[48].sum()
    assert crossed[axis] < 0.6 * crossed[1 - axis]


def test_lacunae_leave_most_of_the_letter():
    holes = {"max_loss": 0.2, "lacunae": {"chance": 1, "area": 0.5, "backing": 1}}
    images, masks = render(INKED | {"damage": holes})
    lost = [(image[mask] > 0.6).mean() for image, mask in zip(images, masks, strict=True)]
    assert 0.1 < max(lost) <= 0.2


@pytest.mark.parametrize(("crossing", "axis"), [(0, 1), (1, 2)])
def test_fibres_run_one_way(crossing, axis):
    images = render(
        {"materials.plain": {"fibres": 0.5, "crossing": crossing}, "layout.margin": 0.6}
    )[0]
    corner = images[:, :20, :20]
    assert np.diff(corner, axis=axis).std() > 2 * np.diff(corner, axis=3 - axis).std()


def test_patina_covers_the_stated_share():
    images, masks = render({"materials.plain": {"patina": 0.3, "patina_tint": -0.2}}, 60)
    green = (images[..., 1] - images[..., 0]) / images[..., 1]
    assert (green[~masks] > green.max() / 2).mean() == pytest.approx(0.3, abs=0.06)


def test_a_users_photographs_give_the_material_its_colours(tmp_path):
    colours = (200, 140, 90), (70, 110, 130)
    for number, colour in enumerate(colours):
        picture = Image.new("RGB", (300, 200), colour)
        picture.putpixel((0, 0), (0, 0, 0))
        picture.save(tmp_path / f"{number}.png")
    corners = render({"materials.plain.photographs": tmp_path})[0][:, 2, 2] * 255
    errors = np.abs(corners[:, None] - colours).max(2)
    assert errors.min(1).max() <= 2
    assert set(errors.argmin(1)) == {0, 1}
    pinned = pin(RING.override({"materials.plain.photographs": tmp_path}))
    (tmp_path / "1.png").unlink()
    with pytest.raises(InputError, match=r"1\.png has changed"):
        Generator(pinned)


def test_a_sample_is_padded_as_a_photograph_is():
    changes = {"image.padding": 1, "layout.stretch": 1, "hand.proportion": 0.5}
    image = (render(changes | {"materials.plain.grain": 0.2}, 1)[0][0] * 255).astype(np.uint8)
    left = np.ptp(image, axis=0).any(axis=1).argmax()
    assert left > 15
    assert np.array_equal(make_square(Image.fromarray(image[:, left:-left]), 96, 3, 1), image)


@pytest.fixture
def soot(tmp_path, monkeypatch):
    """The stage that the docs show, installed as a package."""
    page = (Path(__file__).parents[2] / "docs/own-stages.md").read_text()
    (tmp_path / "soot.py").write_text(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1])
    (about := tmp_path / "soot-1.dist-info").mkdir()
    (about / "METADATA").write_text("Name: soot\nVersion: 1")
    (about / "entry_points.txt").write_text("[glyphstream.stages]\nsoot = soot:STAGE")
    monkeypatch.syspath_prepend(tmp_path)


def test_a_users_stage_runs_with_drawn_values(soot):
    sooty = render({"stages.soot": {"chance": 0.5, "amount": 0.8}}, 100)[0]
    darker = (sooty < render({}, 100)[0] - 0.1).any(axis=(1, 2, 3))
    assert darker.mean() == pytest.approx(0.5, abs=0.15)


@pytest.mark.parametrize(
    ("stages", "message"),
    [
        ({"soot": {"amont": 1}}, "Did you mean 'amount'"),
        ({"sot": {}}, "no installed package .* Did you mean 'soot'"),
        ({"os:system": {}}, "no installed package"),
    ],
)
def test_a_wrong_stage_is_refused(soot, stages, message):
    with pytest.raises(InputError, match=message):
        render({"stages": stages})
