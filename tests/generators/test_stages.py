"""Each stage does what its fields promise, measured on a plain stone."""

import io

import numpy as np
import pytest
from PIL import Image
from skimage import filters, measure, morphology, transform

from glyphstream.generators import Generator
from glyphstream.generators.kernels import filters as kernels
from glyphstream.generators.kernels.canvas import Canvas
from glyphstream.schemas import Recipe, to_numpy

RING = Recipe().override({"image": {"size": 96, "channels": 1}, "script.characters": "ayin"})
RING = RING.override({"script.centuries": 9})


def render(changes, count=4):
    """Grey values from 0 to 1, masks, and the planes that they were made from."""
    generator = Generator(RING.override(changes))
    batch = generator.render(range(count))
    return (
        to_numpy(batch["image"])[..., 0] / 255,
        to_numpy(batch["mask"]) > 0,
        generator._painters[0]._canvas,
    )


def plane(values, count=4):
    return values[:count].reshape(count, 96, 96)


@pytest.mark.parametrize(("relief", "sign"), [("incised", -1), ("raised", 1)])
def test_relief_lies_on_the_mask_and_is_as_deep_as_stated(relief, sign):
    _, masks, canvas = render({"surface": {"relief": relief, relief: {"depth": 0.5}}})
    for height, mask, half_width in zip(
        plane(canvas.height), masks, canvas.half_width, strict=False
    ):
        assert (sign * height).max() == pytest.approx(half_width, rel=0.03)
        assert (sign * height[mask] > 0).all()
        assert not height[~morphology.dilation(mask, morphology.disk(2))].any()


def test_profiles_hold_more_from_v_to_flat():
    held = []
    for profile in ("v", "u", "flat"):
        _, masks, canvas = render({"surface.incised.profile": profile})
        held.append(plane(canvas.carving)[masks].mean())
    assert held == sorted(held)
    assert held[0] == pytest.approx(0.57, abs=0.05)


@pytest.mark.parametrize("azimuth", [0, 90, 180, -90])
def test_slopes_that_face_the_lamp_are_brighter(azimuth):
    greys, masks, canvas = render({"light.azimuth": azimuth})
    down, right = np.gradient(plane(canvas.height), axis=(1, 2))
    facing = down * np.cos(np.radians(azimuth)) - right * np.sin(np.radians(azimuth))
    assert np.corrcoef(facing[masks], greys[masks])[0, 1] > 0.8


def test_a_raised_letter_casts_a_shadow_away_from_the_lamp_that_grows_as_it_sinks():
    lengths = []
    for elevation in (40, 15):
        lamp = {"surface.relief": "raised", "light": {"azimuth": -90, "elevation": elevation}}
        greys, masks, _ = render(lamp)
        shadow = render(lamp | {"light.shadows": 0})[0][0, 48] - greys[0, 48] > 0.03
        left, right = np.flatnonzero(masks[0, 48])[[0, -1]]
        assert not shadow[:left].any()
        lengths.append(shadow[right:].sum())
    assert lengths[1] > lengths[0] + 2


def test_chips_take_the_stated_share_of_the_face():
    areas = []
    for seed in range(8):
        *_, canvas = render({"seed": seed, "damage.chips.chance": 1, "damage.chips.area": 0.2})
        areas.append((plane(canvas.intact) < 1).mean())
    assert np.mean(areas) == pytest.approx(0.2, abs=0.03)


@pytest.mark.parametrize("max_loss", [0, 0.2, 0.45])
def test_the_worst_damage_leaves_every_part_of_the_letter(max_loss):
    damage = {
        "max_loss": max_loss,
        "erosion": {"chance": 1, "wear": 1},
        "chips": {"chance": 1, "area": 0.5},
        "accretion": {"chance": 1, "area": 0.5},
    }
    _, masks, canvas = render({"damage": damage}, count=7)
    left = [intact[mask] for intact, mask in zip(plane(canvas.intact, 7), masks, strict=True)]
    assert min(each.mean() for each in left) == pytest.approx(1 - max_loss, abs=0.01)
    assert min(each.min() for each in left) >= 1 - 2 * max_loss - 1e-6


def test_damage_stops_at_the_least_depth():
    damage = {"min_depth": 0.36, "erosion": {"chance": 1, "wear": 1}}
    _, masks, canvas = render({"damage": damage, "surface.incised.depth": 0.4})
    left = [intact[mask].mean() for intact, mask in zip(plane(canvas.intact), masks, strict=True)]
    assert min(left) >= 0.9 - 0.005


def test_the_lamp_is_lowered_for_a_faint_letter_alone():
    shallow = {"surface.incised.depth": 0.1, "light.ambient": 0.5}
    lowered = render(shallow | {"light.elevation": 80, "light.min_shadow": 0.05})[0]
    assert lowered == pytest.approx(render(shallow | {"light.elevation": 45})[0], abs=0.005)
    assert (render({"light.min_shadow": 0.05})[0] == render({})[0]).all()


@pytest.mark.parametrize("part", ["neighbours", "dividers", "lines", "rules"])
def test_other_writing_shows_but_is_not_in_the_mask(part):
    wide = {"script.characters": "het", "layout.margin": 0.5}
    alone, masks, _ = render(wide)
    crowded, crowded_masks, _ = render(wide | {f"layout.{part}": 1})
    assert (masks == crowded_masks).all()
    assert ((np.abs(crowded - alone) > 0.05).sum(axis=(1, 2)) > 5).all()


def test_neighbours_touch_when_the_gap_is_negative():
    def pieces(gap):
        layout = {"neighbours": 1, "gap": gap, "margin": 0.5}
        canvas = render({"layout": layout})[2]
        return [measure.label(each < 0).max() for each in plane(canvas.writing)]

    assert set(pieces(0.1)) == {3}
    assert min(pieces(-0.1)) == 1


def test_grain_has_the_stated_strength():
    noise = render({"camera.grain": {"chance": 1, "amount": 0.04}})[0] - render({})[0]
    assert noise.std() == pytest.approx(0.04, rel=0.05)


def test_sharpening_is_an_unsharp_mask():
    plain = render({})[0][0]
    sharp = render({"camera.sharpening": {"chance": 1, "radius": 0.02, "amount": 0.8}})[0][0]
    expected = filters.unsharp_mask(plain, 0.02 * 96, 0.8)
    assert np.abs(sharp - expected).mean() < 0.3 * np.abs(plain - expected).mean()


@pytest.mark.parametrize("bow", [-0.5, 1])
def test_shadows_bend_the_tone_curve_and_leave_its_ends(bow):
    plain = render({})[0]
    expected = plain * (1 + bow) / (1 + bow * plain)
    assert render({"camera.exposure.shadows": bow})[0] == pytest.approx(expected, abs=0.01)


@pytest.mark.parametrize("quality", [20, 50, 85])
def test_compression_loses_about_what_jpeg_does(quality):
    rough = {"materials.plain": {"roughness": 0.3, "grain": 0.05}}
    clean = render(rough)[0][0]
    ours = render(rough | {"camera.compression": {"chance": 1, "quality": quality}})[0][0]
    file = io.BytesIO()
    Image.fromarray(np.rint(clean * 255).astype(np.uint8)).save(file, "JPEG", quality=quality)
    jpeg = np.asarray(Image.open(file)) / 255
    assert (ours - clean).std() == pytest.approx((jpeg - clean).std(), rel=0.25)


@pytest.mark.parametrize("sigma", [0.7, 1.5, 4])
def test_blur_agrees_with_scikit_image(sigma, rng):
    picture = filters.gaussian(rng.standard_normal((80, 80)), 1.5).astype(np.float32)
    canvas = Canvas.allocate(80, 80, 80, 1)
    kernels.blur(picture.ravel(), canvas.grey[0], canvas.scratch[0], canvas.x, 80, sigma, 1)
    error = canvas.grey[0].reshape(80, 80) - filters.gaussian(picture, sigma)
    assert np.abs(error[12:-12, 12:-12]).max() < 0.1 * picture.std()


def test_blur_doesnt_carry_one_edge_over_to_the_other():
    canvas, picture = Canvas.allocate(32, 32, 32, 1), np.zeros((32, 32), np.float32)
    picture[:, -2:] = 1
    kernels.blur(picture.ravel(), canvas.grey[0], canvas.scratch[0], canvas.x, 32, 2.0, 1)
    assert not canvas.grey[0].reshape(32, 32)[:, :16].any()


@pytest.mark.parametrize("new", [13, 50])
def test_resize_agrees_with_scikit_image(new, rng):
    picture, target = rng.random((20, 20), np.float32), np.empty(new * new, np.float32)
    kernels.resize(
        picture.ravel(), (20, 20), target, (new, new), np.empty(20 * new, np.float32), 1.0
    )
    expected = transform.resize(picture, (new, new), order=1, mode="edge", anti_aliasing=False)
    assert target.reshape(new, new) == pytest.approx(expected, abs=1e-5)
