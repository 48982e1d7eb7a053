import pickle
import shutil

import numpy as np
import pytest
from fontTools.ttLib import TTFont
from PIL import Image, ImageDraw, ImageFont
from skimage import measure

from glyphstream.generators import Generator
from glyphstream.generators.inputs import pin
from glyphstream.generators.sources.font_files import find_font
from glyphstream.schemas import InputError, Recipe, to_numpy

TIGHT = Recipe().override({"image.size": 96, "layout": {"margin": 0, "stretch": 1}})


def mask_of(character, changes=None, **script):
    script = {"fonts": "DejaVu Sans", "characters": [character], "font_forms": "outline"} | script
    recipe = TIGHT.override({"script": script, **(changes or {})})
    return to_numpy(Generator(recipe).render([0])["mask"])[0] > 0


def printed(character):
    page = Image.new("L", (600, 600))
    ImageDraw.Draw(page).text(
        (50, 0), character, 255, ImageFont.truetype(find_font("DejaVu Sans"), 400)
    )
    return np.asarray(page.crop(page.getbbox()).resize((96, 96))) > 127


def overlap(first, second):
    return (first & second).sum() / (first | second).sum()


@pytest.mark.parametrize("character", "BЖψא©")
def test_an_outline_is_the_fonts_own_shape(character):
    assert overlap(mask_of(character), printed(character)) > 0.87


@pytest.mark.parametrize("character", "BЖä")
def test_a_skeleton_keeps_the_shape_and_takes_the_hands_width(character):
    thin, thick = (
        mask_of(character, {"hand.width": w}, font_forms="skeleton") for w in (0.06, 0.12)
    )
    assert measure.euler_number(thick) == measure.euler_number(printed(character))
    assert overlap(thick, printed(character)) > 0.6
    assert thick.sum() / thin.sum() == pytest.approx(1.85, abs=0.25)


def test_filling_cuts_away_what_an_outline_encloses():
    assert measure.euler_number(mask_of("B")) == -1
    assert measure.euler_number(mask_of("B", {"hand.fill": 1})) == 1


def test_a_mirrored_sign_faces_the_other_way():
    assert overlap(mask_of("R", {"hand.mirror": 1}), mask_of("R")[:, ::-1]) > 0.98


def test_a_character_comes_only_from_the_fonts_that_have_it():
    both = mask_of("ᚠ", fonts=["DejaVu Serif", "Cardo"])
    assert np.array_equal(both, mask_of("ᚠ", fonts="Cardo"))


@pytest.mark.parametrize(
    ("script", "message"),
    [
        ({"characters": "a,中"}, r"No font among DejaVu Sans has 中 .*U\+4E2D.* fonts.google.com"),
        ({"characters": "U+0020"}, r"No font .*U\+0020"),
        ({"fonts": "Noto Sans Nonesuch"}, "apt install fonts-noto-core"),
        ({"fonts": "/nowhere/a.ttf"}, "doesn't exist"),
        ({"fonts": __file__}, "cannot be read as a font"),
    ],
)
def test_nothing_is_drawn_for_a_character_or_font_that_is_missing(script, message):
    with pytest.raises(InputError, match=message):
        mask_of("a", **script)


def test_a_pinned_font_cannot_change_and_a_copied_generator_doesnt_need_it(tmp_path):
    font = shutil.copy(find_font("DejaVu Sans"), tmp_path / "own.ttf")
    recipe = pin(TIGHT.override({"script": {"fonts": font, "characters": "a-c"}}))
    before, sent = Generator(recipe).render(range(3)), pickle.dumps(Generator(recipe))
    shutil.copy(find_font("DejaVu Serif"), font)
    with pytest.raises(InputError, match="has changed since"):
        Generator(recipe)
    assert not Generator(recipe.override({"inputs": {}})).render(range(3)).equals(before)
    font.unlink()
    assert pickle.loads(sent).render(range(3)).equals(before)


@pytest.mark.parametrize(
    ("characters", "named"), [("ᚢ", "16A2"), ("ᚠᚢᚨᚱᚲᚷ", "16A2"), ("⤸", "2938")]
)
def test_a_font_s_placeholder_is_not_taken_for_a_letter(characters, named):
    with pytest.raises(InputError, match=f"No font .*{named}"):
        mask_of(characters, fonts="Cardo")


def test_letters_that_share_a_shape_are_no_placeholder():
    alike = ["U+0049", "U+0399", "U+0406", "U+04C0", "U+2160", "U+A4F2"]
    recipe = TIGHT.override({"script": {"fonts": "DejaVu Sans", "characters": alike}})
    assert to_numpy(Generator(recipe).render(range(6))["mask"]).any(axis=(1, 2)).all()


def test_a_web_font_gives_the_same_letter(tmp_path):
    with TTFont(find_font("DejaVu Sans Display")) as tables:
        tables.flavor = "woff"
        tables.save(tmp_path / "web.WOFF")
    assert np.array_equal(
        mask_of("∑", fonts=tmp_path / "web.WOFF"), mask_of("∑", fonts="DejaVu Sans Display")
    )
