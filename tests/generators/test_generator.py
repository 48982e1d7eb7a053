import builtins
import hashlib
import os
import pickle
import re
import runpy
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pyarrow as pa
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from skimage.measure import regionprops

from glyphstream.generators import Generator
from glyphstream.schemas import VALIDATION_START, InputError, Recipe, builtin_recipes, to_numpy
from glyphstream.schemas.fields import Quantity, Section

OF_LEAVES = (
    r"page|degradation|camera.(surround|shading)"
    r"|damage.(bleed|corrosion|tides|foxing|mould|folds|wormholes|tears)"
)


def column(recipe, name, count=44, **changes):
    return to_numpy(Generator(recipe.override(changes)).render(range(count))[name])


def limits(section, path=""):
    """Each random number's path, with the widest range that it may have."""
    for name, value in section.items() if isinstance(section, dict) else section:
        if isinstance(value, Quantity):
            yield path + name, type(section).model_fields[name].json_schema_extra["limits"]
        elif isinstance(value, Section | dict):
            yield from limits(value, f"{path}{name}.")


def letter_limits(recipe):
    return {path: ends for path, ends in limits(recipe) if not re.match(OF_LEAVES, path)}


def test_a_batch_has_the_documented_columns(stone):
    batch = Generator(stone).render([0, 1, 23])
    batch.validate(full=True)
    assert batch.schema.names == ["index", "image", "label", "text", "mask", "boxes"]
    assert batch["image"].type == pa.fixed_shape_tensor(pa.uint8(), (32, 32, 3))
    assert batch["label"].to_pylist() == [0, 1, 1]
    assert batch["text"].to_pylist() == ["𐤀", "𐤁", "𐤁"]
    assert Generator(stone).render([]).schema == batch.schema


def test_only_what_is_asked_for_is_delivered_and_the_picture_is_the_same(stone):
    bare = Generator(stone.override({"outputs": []})).render(range(4))
    assert bare.equals(Generator(stone).render(range(4)).drop_columns(["mask", "boxes"]))


@given(indices=st.lists(st.integers(0, 2**63 - 1), min_size=1, max_size=80))
def test_a_sample_depends_on_its_index_alone(stone, indices):
    together, generator = Generator(stone).render(indices), Generator(stone)
    for row in reversed(range(len(indices))):
        assert generator.render([indices[row]]).equals(together.slice(row, 1))


def test_threads_and_copies_render_the_same(stone):
    generator = Generator(stone)
    expected = pickle.loads(pickle.dumps(generator)).render(range(200))
    with ThreadPoolExecutor(4) as threads:
        assert all(
            each.equals(expected) for each in threads.map(generator.render, [range(200)] * 8)
        )


def test_freshly_compiled_and_cached_kernels_give_the_same_bytes(stone, tmp_path):
    script = (
        "import hashlib; from glyphstream.generators import Generator; "
        "from glyphstream.schemas import Recipe, to_numpy; "
        "batch = Generator(Recipe.load('aramaic-stone', {'image.size': 32})).render(range(500)); "
        "print(hashlib.sha256(to_numpy(batch['image'])).hexdigest())"
    )
    environment = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path)}
    digests = {
        subprocess.check_output([sys.executable, "-c", script], env=environment, text=True).strip()
        for _ in ("cold", "warm")
    }
    assert digests == {hashlib.sha256(column(stone, "image", 500)).hexdigest()}


def test_albumentations_is_told_not_to_look_for_updates_before_it_is_imported(monkeypatch):
    def note(name, *rest, usual=builtins.__import__, **named):
        if name == "albumentations":
            raise ImportError(f"switch={os.environ.get('NO_ALBUMENTATIONS_UPDATE')}")
        return usual(name, *rest, **named)

    monkeypatch.setenv("NO_ALBUMENTATIONS_UPDATE", "0")
    monkeypatch.delitem(sys.modules, "glyphstream.generators.augment", raising=False)
    monkeypatch.setattr(builtins, "__import__", note)
    with pytest.raises(ImportError, match="switch=1"):
        runpy.run_module("glyphstream.generators.augment")


@pytest.mark.parametrize(
    "use", [{"materials.plain.photographs": ""}, {"scans.folder": "", "kind": "scan"}]
)
def test_what_is_transparent_in_a_background_or_a_scan_is_not_black(tmp_path, rng, use):
    pixels = np.zeros((400, 400, 4), np.uint8)
    pixels[::2, :, :3], pixels[::2, :, 3] = rng.integers(130, 250, (200, 400, 1)), 255
    pixels[:, 200:] = 0
    Image.fromarray(pixels).save(tmp_path / "cut-out.png")
    changes = {path: value or tmp_path for path, value in use.items()} | {"image.size": 32}
    assert column(Recipe(), "image", **changes).mean((1, 2, 3)).min() > 130


def test_another_seed_gives_other_pictures(stone):
    assert (column(stone, "image") != column(stone, "image", seed=1)).any(axis=(1, 2, 3)).all()


def test_changing_the_light_leaves_every_other_draw_alone(stone):
    stone = stone.override({"outputs": ["mask", "parameters"]})
    before = Generator(stone).render(range(44))
    after = Generator(stone.override({"light.elevation": 80})).render(range(44))
    changed = [
        field.name
        for field in before["parameters"].type
        if before["parameters"].field(field.name) != after["parameters"].field(field.name)
    ]
    assert changed == ["light.elevation"]
    assert before["mask"] == after["mask"]


def test_draws_follow_the_recipes_weights(stone):
    choice = {"choice": [10, [40, 60]], "weights": [1, 3]}
    changes = {"outputs": ["parameters"], "light.elevation": choice, "damage.chips.chance": 0.2}
    drawn = Generator(stone.override(changes)).render(range(4000))["parameters"]
    elevation = drawn.field("light.elevation").to_numpy()
    assert (elevation == 10).mean() == pytest.approx(0.25, abs=0.03)
    assert np.quantile(elevation[elevation > 10], [0, 0.5, 1]) == pytest.approx([40, 50, 60], abs=1)
    assert drawn.field("damage.chips.on").to_numpy().mean() == pytest.approx(0.2, abs=0.03)
    basalt = drawn.field("surface.material").to_pylist().count("basalt")
    assert basalt / 4000 == pytest.approx(0.6, abs=0.03)


def test_every_random_field_changes_the_pictures(stone, photographs):
    everything = stone.override(
        {
            "surface.material": "bronze",
            "materials": {"bronze": {"fibres": 0.3}},
            "hand.contrast": 0.3,
            "camera.sharpening.chance": 0.5,
            "ink": {"chance": 0.5, "red": 0.3},
            "damage": {"flaking": {"chance": 0.5}, "lacunae": {"chance": 0.5}},
        }
    )
    outlines = {"fonts": "DejaVu Sans", "characters": "B,8", "font_forms": "outline"}
    filled = everything.override({"script": outlines, "hand.fill": 0.5})
    clothed = everything.override({"materials.bronze.photographs": photographs / "Alef"})
    idle = {
        path: ends
        for path, ends in letter_limits(everything).items()
        if not re.match(r"materials.(?!bronze)|stylus|clay|tablet|damage.fingerprints", path)
    }
    for recipe in (everything, filled, clothed):
        before = column(recipe, "image", 100)
        idle = {
            path: ends
            for path, ends in idle.items()
            if all((column(recipe, "image", 100, **{path: end}) == before).all() for end in ends)
        }
    assert idle == {}


@pytest.mark.parametrize("size", [16, 37, 64, 130])
@pytest.mark.parametrize("outlined", [False, True])
def test_each_box_fits_its_mask_at_the_widest_ranges(stone, size, outlined):
    script = {"fonts": "DejaVu Serif", "characters": "B,i,-", "font_forms": "outline"}
    stone = stone.override({"script": script} if outlined else {})
    batch = Generator(stone.override(letter_limits(stone) | {"image.size": size})).render(
        range(300)
    )
    for mask, boxes in zip(to_numpy(batch["mask"]), to_numpy(batch["boxes"]), strict=True):
        top, left, bottom, right = regionprops(mask)[0].bbox
        assert boxes.tolist() == [[left, top, right, bottom]]
    assert (to_numpy(batch["image"]).std(axis=(1, 2)).max(axis=1) > 0).mean() > 0.95


def test_every_field_of_a_leaf_changes_the_pictures():
    own = {path: ends for path, ends in limits(Recipe()) if re.match(OF_LEAVES, path)}
    on = {path: 1 for path in own if path.endswith("chance")} | {
        "page.ruling": 0.2,
        "degradation.cutout": 4,
    }
    recipe = Recipe.load("latin-manuscript", on | {"image": {"size": 160, "width": 160}})
    shapes = [{}, {"kind": "patch"}, {"kind": "line", "image.size": 32}]
    for changes in shapes:
        shaped = recipe.override(changes)
        before = column(shaped, "image", 6)
        own = {
            path: ends
            for path, ends in own.items()
            if all((column(shaped, "image", 6, **{path: end}) == before).all() for end in ends)
        }
    assert own == {}


@pytest.mark.parametrize(
    ("kind", "height", "width"),
    [("page", 16, 211), ("page", 203, 16), ("line", 17, 99), ("patch", 45, 70)],
)
def test_a_leaf_renders_from_its_index_alone_at_the_widest_ranges(kind, height, width):
    recipe = Recipe.load(
        "arabic-manuscript", {"kind": kind, "image": {"size": height, "width": width}}
    )
    generator = Generator(recipe.override(dict(limits(recipe)) | {"ink.chance": 1}))
    batch = generator.render(range(120))
    batch.validate(full=True)
    assert all(generator.render([row]).equals(batch.slice(row, 1)) for row in range(0, 120, 7))


def test_the_letter_stays_in_frame_at_the_strongest_geometry(stone):
    geometry = {
        path: ends for path, ends in limits(stone) if path.startswith(("hand", "camera.view"))
    }
    crop = {"image.size": 96, "layout.margin": 0.08, "layout.offset": 0.5}
    masks = column(stone, "mask", 1000, **geometry, **crop)
    assert not masks[:, [0, -1]].any()
    assert not masks[:, :, [0, -1]].any()


def test_grey_is_the_luma_of_colour():
    recipe = Recipe().override({"materials.plain": {"warmth": 0.2, "tint": -0.1}})
    luma = column(recipe, "image") @ [0.299, 0.587, 0.114]
    assert np.abs(luma - column(recipe, "image", **{"image.channels": 1})[..., 0]).max() <= 1


@pytest.mark.parametrize("indices", [[-1], [0.5], [2**63], [[1, 2]], ["a"]])
def test_wrong_indices_are_refused(stone, indices):
    with pytest.raises(InputError, match="whole numbers"):
        Generator(stone).render(indices)


@pytest.mark.parametrize("name", [name for name in builtin_recipes() if "scans" not in name])
def test_every_built_in_recipe_renders_a_sample_from_its_index_alone(name):
    if (
        name == "hieroglyph-stone"
        and not Path("/usr/share/fonts/truetype/ancient-scripts").exists()
    ):
        pytest.skip("needs the packages fonts-noto-core and fonts-ancient-scripts")
    letters = Recipe.load(name).kind == "letter"
    side = 48 if letters else 112
    generator = Generator(
        Recipe.load(name, {"image": {"size": side, "width": side}, "outputs": "mask"})
    )
    batch = generator.render(range(130))
    assert to_numpy(batch["mask"]).any(axis=(1, 2)).mean() >= (1 if letters else 0.7)
    for row in (129, 64, 3):
        assert generator.render([row]).equals(batch.slice(row, 1))


def test_a_mix_takes_each_sample_whole_from_one_part_by_weight(stone):
    outputs = {"outputs": ["mask", "parameters"], "script.characters": "shin,bet"}
    mixed = stone.override(outputs | {"mix": [{"recipe": "aramaic-papyrus", "weight": 3}]})
    batch = Generator(mixed).render(range(3000))
    inked = batch["parameters"].field("mix.part").to_numpy() == 1
    assert inked.mean() == pytest.approx(0.75, abs=0.04)
    assert batch["text"].to_pylist()[:2] == ["𐤔", "𐤁"]
    materials = np.array(batch["parameters"].field("surface.material").to_pylist())
    assert ((materials == "papyrus") == inked).all()
    papyrus = Recipe.load("aramaic-papyrus", {"image": {"size": 32, "padding": 0}})
    for recipe, rows in ((stone, ~inked), (papyrus, inked)):
        for name in ("image", "mask"):
            assert (to_numpy(batch[name]) == column(recipe, name, 3000, **outputs))[rows].all()


def test_a_curriculum_brings_damage_in_as_the_index_rises(stone):
    plain = stone.override({"outputs": ["parameters"], "damage.chips.chance": 0.8})
    generator = Generator(plain.override({"curriculum.samples": 100_000}))
    for start, share in ((0, 0), (50_000, 0.4), (200_000, 0.8)):
        drawn = generator.render(range(start, start + 500))["parameters"]
        assert drawn.field("damage.chips.on").to_numpy().mean() == pytest.approx(share, abs=0.05)
        assert drawn.field("camera.grain.on").to_numpy().mean() == pytest.approx(0.6, abs=0.06)
    held_out = range(VALIDATION_START, VALIDATION_START + 20)
    assert generator.render(held_out).equals(Generator(plain).render(held_out))
