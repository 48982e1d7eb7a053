from operator import attrgetter
from pathlib import Path

import numpy as np
import pytest

from glyphstream.generators import Generator
from glyphstream.generators.kernels.wedges import Slab, lift, press, smooth_over
from glyphstream.generators.sources.shapes import fit_wedges
from glyphstream.schemas import InputError, Recipe, to_arrays, to_numpy
from glyphstream.schemas.alphabet import load_alphabet
from glyphstream.schemas.clay import Clay
from glyphstream.schemas.habits import habits_of

CLAY = np.dtype(
    [*((name, np.float32) for name in Clay.model_fields), ("key", np.uint64)], align=True
)
UPRIGHT = np.array([32 + 16j, 44 + 8j, 20 + 8j, 32 + 60j])
LEVEL = np.array([14 + 30j, 6 + 18j, 6 + 42j, 62 + 30j])


def pressed(marks, softness=0.02, lips=0, squeeze=0):
    slab, planes = Slab.allocate(64, 64), np.zeros((2, 64 * 64), np.float32)
    smooth_over(slab)
    for mark in marks:
        press(slab, mark, 1.0, np.array([(softness, lips, squeeze, 0, 0, 0, 0)], CLAY)[0], True)
    lift(slab, 64, *planes)
    return planes[0].reshape(64, 64)


def tablets(**changes):
    small = {"image": {"size": 256, "width": 320}, "tablet.lines": 7}
    return Recipe.load("cuneiform-tablet", small | changes)


def drawn(recipe, count):
    batch = Generator(recipe.override({"outputs": "parameters"})).render(range(count))
    return {
        field.name: batch["parameters"].field(field.name).to_numpy(False)
        for field in batch["parameters"].type
    }


def test_a_wedge_is_three_flat_faces_that_meet_at_its_deepest_point():
    depth = pressed([UPRIGHT])
    assert np.unravel_index(depth.argmax(), depth.shape) in {(16, 31), (16, 32)}
    assert depth[38, 31] == pytest.approx(1 - 22.5 / 44 - 0.5 / 10.15, abs=0.01)
    assert depth[12, 32] == pytest.approx(4.5 / 8, abs=0.01)
    assert not depth[:, :8].any()


def test_a_wedge_raises_lips_and_closes_an_earlier_one_beside_it():
    assert pressed([UPRIGHT], lips=0.3).min() == pytest.approx(-0.3, abs=0.08)
    first, last = (pressed(order, squeeze=0.6) for order in ([UPRIGHT, LEVEL], [LEVEL, UPRIGHT]))
    assert first[21, 32] < 0.8 * last[21, 32]  # the upright's spine, just above the level wedge


def test_the_alphabet_has_the_signs_of_the_real_photographs(real_data):
    signs = {letter.character for letter in load_alphabet("cuneiform").letters}
    rows = (real_data / "cuneiform/manifest.csv").read_text().splitlines()[1:]
    assert len(signs) >= 60
    assert {row.split(",")[1] for row in rows} <= signs


def test_wedges_are_fitted_to_a_drawn_sign():
    ink = np.hstack([pressed([UPRIGHT]) > 0.02, pressed([LEVEL]) > 0.02])
    (head, tip), (other_head, other_tip) = fit_wedges(ink)[:, :2].reshape(2, 2, 2)
    assert tip - head == pytest.approx([0, 42], abs=6)
    assert other_tip - other_head == pytest.approx([46, 0], abs=6)


@pytest.mark.skipif(not Path("/usr/share/fonts/truetype/noto").exists(), reason="needs Noto")
def test_a_sign_that_the_alphabet_lacks_comes_from_a_font():
    recipe = Recipe.load("cuneiform-sign", {"script.characters": "an,nam,U+12248"})
    batch = Generator(recipe).render(range(3))
    assert batch["text"].to_pylist() == ["𒀭", "𒉆", "𒉈"]
    assert (to_numpy(batch["mask"]).mean((1, 2)) > 0.04).all()


def test_a_sign_is_whole_in_its_frame_at_the_strongest_geometry():
    view = {"roll": [-180, 180], "perspective": 0.3, "lens": [-0.1, 0.2]}
    recipe = Recipe.load("cuneiform-sign", {"camera.view": view, "layout.margin": 0.05})
    masks = to_numpy(Generator(recipe).render(range(300))["mask"])
    rim = masks.sum((1, 2)) - masks[:, 1:-1, 1:-1].sum((1, 2))
    assert masks.any((1, 2)).all()
    assert rim.max() <= 4


@pytest.mark.parametrize("whole", [0, 1])
def test_a_tablets_truth_is_of_the_signs_that_show(whole):
    batch = Generator(tablets(**{"tablet.whole": whole, "tablet.breaks": 0.3})).render(range(6))
    for text, boxes, mask, lines in zip(
        batch["text"].to_pylist(),
        to_arrays(batch["boxes"]),
        to_numpy(batch["mask"]),
        batch["lines"].to_pylist(),
        strict=True,
    ):
        assert len(text.split()) == len(boxes) > 3
        assert [line["text"] for line in lines] == text.split("\n")
        rest = mask.copy()
        for left, top, right, bottom in boxes.astype(int):
            assert mask[top:bottom, left:right].mean() > 0.08
            rest[top:bottom, left:right] = 0
        assert not rest.any()


def test_a_tablet_says_what_it_is_given():
    batch = Generator(tablets(**{"text.given": "a-na lugal\n𒀭𒌓", "tablet.breaks": 0})).render([0])
    assert batch["text"].to_pylist() == ["𒀀 𒈾 𒈗\n𒀭 𒌓"]


def test_signs_are_known_by_their_usual_spellings():
    letters = Recipe.load(
        "cuneiform-sign", {"script.characters": "GIŠ,ú,U,a₂,ša,sa"}
    ).script.letters()
    assert [letter.name for letter in letters] == ["gish", "u2", "u", "a2", "sha", "sa"]


def test_a_scribe_keeps_habits_and_the_light_is_drawn_apart():
    recipe = Recipe.load("cuneiform-scribes", {"scribes": {"count": 3, "label": True}})
    values = drawn(recipe, 600)
    assert Generator(recipe).render([7])["label"].to_pylist() == [1]
    for habit in habits_of(recipe):
        assert (values[habit.path][3:] == values[habit.path][:-3]).all()
        assert len(set(values[habit.path])) == 3
    others = drawn(recipe.override({"scribes.count": 5}), 600)
    assert np.array_equal(values["light.azimuth"], others["light.azimuth"])
    assert len(set(values["light.azimuth"])) == 600


def test_every_scribe_writes_every_letter(stone):
    numbers = drawn(stone.override({"script.characters": "alef,bet", "scribes.count": 2}), 400)
    assert numbers["scribes.number"][::2].mean() == pytest.approx(0.5, abs=0.1)


def test_a_pupil_ends_the_tablet_in_the_teachers_hand():
    settings = {"tablet": {"whole": 1, "breaks": 0, "lines": 12}, "text.given": "dish\n" * 12}
    settings |= {"scribes": {"count": 2, "label": True}, "image": {"size": 1024, "width": 256}}
    settings |= {
        "hand": {"slant": [-40, 40], "jitter": 0, "bend": 0},
        "stylus.scatter": 0,
        "camera.view.roll": 0,
    }
    recipe = tablets(**settings)

    def slopes(index, drift):
        batch = Generator(recipe.override({"tablet.drift": drift})).render([index])
        boxes, mask = to_arrays(batch["boxes"])[0].astype(int), to_numpy(batch["mask"])[0]
        points = (np.nonzero(mask[top:bottom, left:right]) for left, top, right, bottom in boxes)
        return [np.polyfit(rows, columns, 1)[0] for rows, columns in points]

    teacher, pupil, drifting = np.mean(slopes(0, 0)), np.mean(slopes(1, 0)), slopes(1, 1)
    assert abs(teacher - pupil) > 0.25
    assert (drifting[0], drifting[-1]) == pytest.approx((pupil, teacher), abs=0.1)


@pytest.mark.parametrize(
    ("name", "changes", "words"),
    [
        ("cuneiform-tablet", {"script.alphabet": "greek"}, "written in wedges"),
        ("cuneiform-sign", {"inscription.lines": 2}, "kind: tablet"),
        ("cuneiform-sign", {"scribes.label": True}, "count of 2 or more"),
        ("cuneiform-tablet", {"text.given": "lugol"}, "Did you mean 'lugal'"),
        ("aramaic-stone", {"text.given": "alef bet"}, "inscription.lines"),
    ],
)
def test_what_cannot_be_written_is_refused(name, changes, words):
    with pytest.raises(InputError, match=words):
        Generator(Recipe.load(name, changes))


def test_every_field_of_wedges_and_tablets_changes_the_pictures():
    recipe = tablets(**{"damage.fingerprints.chance": 1, "tablet.lines": 5})
    before = Generator(recipe).render(range(2))["image"]
    for path in ("stylus", "clay", "tablet", "damage.fingerprints"):
        for name, field in type(attrgetter(path)(recipe)).model_fields.items():
            changed = (
                recipe.override({f"{path}.{name}": end})
                for end in field.json_schema_extra["limits"]
            )
            assert any(Generator(each).render(range(2))["image"] != before for each in changed), (
                name
            )
