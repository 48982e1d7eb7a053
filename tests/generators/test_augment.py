import numpy as np
import pytest

from glyphstream.generators import Generator
from glyphstream.schemas import InputError, Recipe, to_numpy


def test_image_mask_and_box_move_together(stone):
    plain = Generator(stone).render(range(8))
    flipped = Generator(stone.override({"augment": [{"name": "Transpose", "args": {"p": 1}}]}))
    batch = flipped.render(range(8))
    for name in ("image", "mask"):
        assert np.array_equal(to_numpy(batch[name]), to_numpy(plain[name]).swapaxes(1, 2))
    assert np.array_equal(to_numpy(batch["boxes"]), to_numpy(plain["boxes"])[..., [1, 0, 3, 2]])


@pytest.mark.parametrize("channels", [1, 3])
def test_the_papers_augmentations_depend_on_the_index_alone(channels):
    recipe = Recipe.load("aramaic-stone-augmented", {"image.channels": channels})
    together, generator = Generator(recipe).render(range(100)), Generator(recipe)
    for index in reversed(range(100)):
        assert generator.render([index]).equals(together.slice(index, 1))
    plain = Generator(recipe.override({"augment": []})).render(range(100))
    changed = (to_numpy(plain["image"]) != to_numpy(together["image"])).any(axis=(1, 2, 3))
    assert changed.mean() > 0.9


def test_a_step_that_loses_the_letter_is_drawn_again(stone):
    shift = {"name": "Affine", "args": {"translate_percent": {"x": [-0.9, 0.9]}, "p": 1}}
    batch = Generator(stone.override({"augment": [shift]})).render(range(200))
    before = to_numpy(Generator(stone).render(range(200))["boxes"])[:, 0]
    after = to_numpy(batch["boxes"])[:, 0]
    assert ((after[:, 2] - after[:, 0]) / (before[:, 2] - before[:, 0])).min() > 0.4


def test_steps_that_aim_at_the_box_get_it(stone):
    crop = {"name": "RandomSizedBBoxSafeCrop", "args": {"height": 32, "width": 32}}
    before = to_numpy(Generator(stone).render(range(50))["mask"])
    after = to_numpy(Generator(stone.override({"augment": [crop]})).render(range(50))["mask"])
    assert (after.sum(axis=(1, 2)) > 0.9 * before.sum(axis=(1, 2))).all()
    assert after.sum() > 1.2 * before.sum()


@pytest.mark.parametrize(
    ("step", "message"),
    [
        ({"name": "Afine"}, r"augment\.0\.name: .* Did you mean 'Affine'"),
        ({"name": "Affine", "args": {"rotat": 5}}, r"augment\.0\.args\.rotat: .* 'rotate'"),
        ({"name": "OneOf", "transforms": [{"name": "os"}]}, r"augment\.0\.transforms\.0\.name"),
        ({"name": "Blur", "args": {"p": 7}}, r"augment\.0: Blur refuses"),
        ({"name": "Resize", "args": {"height": 9, "width": 9}}, "Keep the size"),
        ({"name": "Normalize"}, "Keep the size"),
        ({"name": "Affine", "args": {"translate_px": 99, "p": 1}}, "moved the letter out"),
    ],
)
def test_a_wrong_step_is_refused(stone, step, message):
    with pytest.raises(InputError, match=message):
        Generator(stone.override({"augment": [step]})).render([0])
