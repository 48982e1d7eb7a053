import numpy as np
import pytest
from PIL import Image

from glyphstream.generators import Generator
from glyphstream.schemas import InputError, Recipe, to_numpy
from glyphstream.services import calibrate, gap


@pytest.fixture(scope="module")
def stone(stone):
    """Smooth and tightly cropped, so that noise and a wide margin are plainly wrong for it."""
    changes = {"camera.sharpening.chance": 0, "camera.grain.amount": [0.002, 0.01]}
    return stone.override(changes | {"layout.margin": [0, 0.2], "surface.max_clutter": 0.7})


@pytest.fixture(scope="module")
def crops(stone, tmp_path_factory):
    folder = tmp_path_factory.mktemp("<b>crops")
    images = to_numpy(Generator(stone.override({"seed": 5})).render(range(200))["image"])
    for number, pixels in enumerate(images):
        Image.fromarray(pixels).save(folder / f"{number}.png")
    return folder


def test_a_recipes_own_samples_are_at_about_the_floor(stone, crops, tmp_path):
    found = gap(stone.override({"seed": 5}), crops, tmp_path / "gap.html")
    assert found.distance < 1.6 * found.floor
    assert found.nearest[str(crops / "17.png")][0] == 17
    page = (tmp_path / "gap.html").read_text()
    assert page.count("<figure>") == 200
    assert "<b>crops" not in page


@pytest.mark.parametrize(
    ("wrong", "findings"),
    [
        ({"camera.exposure.gain": 1.8}, {"darker"}),
        ({"camera.grain": {"chance": 1, "amount": 0.1}}, {"smoother", "softer"}),
        ({"camera.focus": {"chance": 1, "blur": 0.04}}, {"sharper", "crisper", "finer"}),
        ({"layout.margin": 0.6}, {"more tightly cropped", "coarser"}),
    ],
)
def test_the_property_that_was_made_wrong_leads(stone, crops, wrong, findings):
    found = gap(stone.override(wrong), crops)
    assert found.properties[0].finding in findings
    assert found.distance > 1.6 * found.floor


def test_calibrate_puts_right_what_is_wrong_and_leaves_the_rest(stone, crops, tmp_path):
    wrong = stone.override({"layout.margin": 0.6, "camera.grain": {"chance": 1, "amount": 0.1}})
    result = calibrate(wrong, crops, tmp_path / "new.yaml")
    new = Recipe.load(tmp_path / "new.yaml")
    assert result.after < result.before / 3
    assert np.mean(new.layout.margin.ranges) < 0.25
    assert np.mean(new.camera.grain.amount.ranges) * np.mean(new.camera.grain.chance.ranges) < 0.02
    assert (new.image, new.hand, new.damage) == (wrong.image, wrong.hand, wrong.damage)


def test_too_few_photographs_and_another_file_are_refused(stone, photographs, tmp_path):
    with pytest.raises(InputError, match="4 pictures, too few"):
        gap(stone, photographs / "Alef")
    (tmp_path / "notes.html").write_text("mine")
    for command in (gap, calibrate):
        with pytest.raises(InputError, match="already exists"):
            command(stone, photographs, tmp_path / "notes.html")
