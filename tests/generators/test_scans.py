import numpy as np
import pytest
from PIL import Image

from glyphstream.generators import Generator
from glyphstream.generators.inputs import pin, read_inputs
from glyphstream.schemas import VALIDATION_START, InputError, Recipe, to_numpy
from glyphstream.schemas.batch import TEST_START


def scans(folder, pages, changes=()):
    """Each pixel tells its page in red and its row in blue. Green is noise, to pass for writing."""
    random = np.random.default_rng(0)
    for number in range(2 * pages):
        planes = np.broadcast_arrays(number, random.integers(0, 256, (250, 80)), np.c_[:250])
        (folder / "ab"[number % 2]).mkdir(exist_ok=True)
        Image.fromarray(np.uint8(np.dstack(planes))).save(
            folder / "ab"[number % 2] / f"{number}.png"
        )
    return Recipe.load(
        "manuscript-scans", {"scans.folder": folder, "image.size": 24} | dict(changes)
    )


@pytest.mark.parametrize(
    ("pages", "split_by", "counts"), [(20, "page", [28, 6, 6]), (2, "region", [4] * 3)]
)
def test_training_validation_and_the_test_share_no_pixel(tmp_path, pages, split_by, counts):
    recipe, seen = scans(tmp_path, pages), []
    assert read_inputs(recipe).parts[0].subject.split_by == split_by
    for start in (0, VALIDATION_START, TEST_START):
        batch = Generator(recipe).render(range(start, start + 400))
        crops = to_numpy(batch["clean"])
        assert (crops[:, 0, 0, 0] % 2 == to_numpy(batch["label"])).all()
        seen.append({(page, row) for page, _, row in crops[:, :, 0].reshape(-1, 3).tolist()})
    assert [len({page for page, _ in each}) for each in seen] == counts
    assert len(set.union(*seen)) == sum(map(len, seen))


def test_an_undegraded_crop_has_the_page_s_very_pixels(tmp_path):
    recipe = scans(tmp_path, 4, {"degradation.chance": 0})
    for crop in to_numpy(Generator(recipe).render(range(6))["image"]):
        page, _, top = map(int, crop[0, 0])
        rows = np.asarray(Image.open(next(tmp_path.glob(f"*/{page}.png"))))[top : top + 24]
        assert any((rows[:, left : left + 24] == crop).all() for left in range(57))


def test_a_preset_is_the_paper_s_and_its_numbers_can_be_changed():
    changes = {"degradation.preset": "technique-5", "degradation.cutout": 3}
    harm = Recipe.load("manuscript-scans", changes).degradation.model_dump()
    assert harm == {
        "chance": 1,
        "blur": 0.0055,
        "gain": 1.8,
        "noise": 0.0035,
        "cutout": 3,
        "restored": "no",
    }
    with pytest.raises(InputError, match=r"degradation\.preset.*technique-1"):
        Recipe.load("manuscript-scans", {"degradation.preset": 6})


def test_degradation_has_the_stated_gain_noise_and_cutout():
    harm = {"chance": 1, "gain": 1.2, "noise": 0.0025, "cutout": 30}
    changes = {"kind": "patch", "image.size": 128, "outputs": ["clean"], "degradation": harm}
    batch = Generator(Recipe().override(changes)).render([0])
    image, clean = (to_numpy(batch[name])[0] / 255 for name in ("image", "clean"))
    cut = ~image.any(2)
    assert cut.sum() == 30 * 30
    error = (image - 1.2 * clean)[~cut]
    assert (error.mean(), error.var()) == pytest.approx((0, 0.0025), abs=5e-4)


def test_a_page_that_is_added_after_pinning_is_refused(tmp_path):
    pinned = pin(scans(tmp_path, 4))
    scans(tmp_path, 5)
    with pytest.raises(InputError, match="has changed"):
        Generator(pinned)


def test_pages_that_cannot_be_used_say_why(tmp_path):
    with pytest.raises(InputError, match=r"scans\.folder=PAGES"):
        Generator(Recipe.load("manuscript-scans"))
    with pytest.raises(InputError, match="too small for crops of 96"):
        Generator(scans(tmp_path, 2, {"image.size": 96}))
    Image.new("1", (13_000, 13_000)).save(tmp_path / "a/vast.png")
    with pytest.raises(InputError, match=r"over 2 GiB.*scans\.scale=2\.0"):
        Generator(scans(tmp_path, 2, {"scans.scale": 3}))
