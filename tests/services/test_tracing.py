import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont

from glyphstream.generators import Generator
from glyphstream.generators.sources.font_files import find_font
from glyphstream.schemas import InputError, Recipe, to_numpy
from glyphstream.schemas.alphabet import load_alphabet
from glyphstream.services import trace

SVG = """<svg xmlns="http://www.w3.org/2000/svg" width="20mm" height="30mm" viewBox="0 0 20 30">
<path d="M4 4 V26 M4 15 Q16 2 16 20" fill="none" stroke="#000" stroke-width="2"/></svg>"""


def drawing(character, font="DejaVu Serif"):
    page = Image.new("L", (400, 400), 255)
    ImageDraw.Draw(page).text((40, 20), character, 0, ImageFont.truetype(find_font(font), 260))
    return page


def tight(ink):
    picture = Image.fromarray(ink.astype(np.uint8) * 255)
    return np.asarray(picture.crop(picture.getbbox()).resize((200, 200))) > 127


@pytest.mark.parametrize("font", ["DejaVu Serif", "DejaVu Sans Bold", "Cardo"])
def test_a_traced_drawing_rendered_again_overlaps_its_source(font, tmp_path, rng):
    (folder := tmp_path / "drawings").mkdir()
    sources = {f"sign {each}": np.asarray(drawing(each, font)) < 128 for each in "&Qaλא"}
    for name, ink in sources.items():
        specks = rng.random(ink.shape) < 0.002
        scan = np.where(ink ^ specks, 60, 210) + rng.normal(0, 8, ink.shape)
        Image.fromarray(scan.astype(np.uint8)).save(folder / f"{name}.png")
    traced = trace(folder, tmp_path / "own.yaml")
    changes = {"script.alphabet": traced.alphabet, "hand.width": traced.stroke_width}
    batch = Generator(Recipe().override(changes | {"image.size": 400, "layout.margin": 0})).render(
        range(5)
    )
    for name, mask in zip(batch["text"].to_pylist(), to_numpy(batch["mask"]), strict=True):
        again, source = tight(mask), tight(sources[name])
        assert (again & source).sum() / (again | source).sum() >= 0.85, name
    assert min(traced.overlaps.values()) >= 0.85


def test_signs_are_named_by_folder_or_file_and_the_starter_recipe_renders(tmp_path):
    (folder := tmp_path / "in" / "ᚠ").mkdir(parents=True)
    drawing("F").save(folder / "first.PNG")
    drawing("B").point(lambda grey: 255 - grey).save(folder.parent / "bird.png")
    drawing("b").save(folder.parent / "bird (2).jpg")
    (folder.parent / "A1.svg").write_text(SVG)
    traced = trace(folder.parent, tmp_path / "own.yaml")
    recipe = Recipe.load(traced.recipe)
    letters = [(each.character, len(each.forms)) for each in recipe.script.letters()]
    assert letters == [("A1", 1), ("bird", 2), ("ᚠ", 1)]
    assert to_numpy(Generator(recipe).render(range(30))["mask"]).mean(axis=(1, 2)).max() < 0.6
    with pytest.raises(InputError, match="already exists"):
        trace(folder.parent, traced.alphabet)


def test_the_style_is_that_of_the_hand_that_wrote(tmp_path):
    hand = {"width": 0.12, "contrast": 0.5, "pen_angle": 30, "slant": 12}
    script = {"alphabet": "greek", "styles": "classical", "characters": "ΟΗΠΘΤΙΕΦ"}
    recipe = Recipe().override({"hand": hand, "script": script, "image.size": 256})
    for number, mask in enumerate(to_numpy(Generator(recipe).render(range(8))["mask"])):
        Image.fromarray(255 - 255 * mask).save(tmp_path / f"sign-{number}.png")
    traced = trace(tmp_path, tmp_path / "own.yaml")
    assert len(traced.classes) == 8
    (eta,) = load_alphabet(str(traced.alphabet)).letters[1].forms
    assert sum(len(stroke.points) for stroke in eta.strokes) < 30
    assert traced.style.slant == pytest.approx(12, abs=3)
    assert traced.style.pen_angle == pytest.approx(30, abs=12)
    assert traced.style.contrast == pytest.approx(0.45, abs=0.12)
    assert Recipe().override({"hand": traced.style.hand()}).hand.slant.written == traced.style.slant


def test_every_bad_drawing_is_named_and_nothing_is_written(tmp_path):
    Image.new("L", (50, 50), 255).save(tmp_path / "blank.png")
    (tmp_path / "broken.svg").write_text("<svg")
    with pytest.raises(InputError, match=r"(?s)blank.png is blank.*broken.svg cannot be read"):
        trace(tmp_path, tmp_path / "own.yaml")
    assert not list(tmp_path.glob("*.yaml"))


def test_a_strip_one_pixel_wide_is_traced(tmp_path):
    Image.linear_gradient("L").resize((1, 5000)).save(tmp_path / "strip.png")
    assert trace(tmp_path, tmp_path / "own.yaml").classes == {"strip": 1}


@pytest.mark.parametrize(
    ("stems", "classes"),
    [
        (["AB-01", "AB-02", "divider"], {"AB-01": 1, "AB-02": 1, "divider": 1}),
        (["alef-1", "alef-2"], {"alef": 2}),
        (["fish", "fish_2"], {"fish": 2}),
        (["e\u0301-1", "\xe9-2"], {"e with acute": 2}),
        (["001", "no", "null", "on"], {"001": 1, "no": 1, "null": 1, "on": 1}),
    ],
)
def test_a_number_marks_a_copy_only_where_that_is_plain(stems, classes, tmp_path):
    for stem in stems:
        drawing("T").save(tmp_path / f"{stem}.png")
    assert trace(tmp_path, tmp_path / "own.yaml").classes == classes
    assert [each.name for each in load_alphabet(str(tmp_path / "own.yaml")).letters] == [*classes]


def test_one_drawing_is_an_alphabet(tmp_path):
    drawing("T").save(tmp_path / "tee.png")
    assert trace(tmp_path / "tee.png", tmp_path / "own.yaml").classes == {"tee": 1}


@pytest.mark.parametrize("limit", ["MAX_DRAWINGS", "MAX_ALPHABET_BYTES"])
def test_no_alphabet_is_written_that_is_too_large_to_read(limit, tmp_path, monkeypatch):
    monkeypatch.setattr(f"glyphstream.services.tracing.{limit}", 1)
    for name in "TL":
        drawing(name).save(tmp_path / f"{name}.png")
    with pytest.raises(InputError, match=r"Give up to 1\.|over the limit"):
        trace(tmp_path, tmp_path / "own.yaml")
    assert sorted(file.name for file in tmp_path.iterdir()) == ["L.png", "T.png"]


def test_tracings_supplement_an_alphabet_by_name_and_lend_it_their_aspect_ratio(tmp_path):
    drawing("—").save(tmp_path / "Aleph.png")
    traced = trace(tmp_path, tmp_path / "own.yaml")

    def aspect_ratios(changes):
        boxes = to_numpy(Generator(Recipe().override(changes)).render(range(440))["boxes"])[:, 0]
        return (boxes[:, 2] - boxes[:, 0]) / (boxes[:, 3] - boxes[:, 1])

    flat = aspect_ratios({"script.supplement": traced.alphabet}) > 4
    assert set(np.flatnonzero(flat) % 22) == {0}
    assert np.median(aspect_ratios({"script.aspect_ratio": 2})) == pytest.approx(1.9, abs=0.2)
    with pytest.raises(InputError, match="no sign of"):
        aspect_ratios({"script": {"supplement": traced.alphabet, "characters": "bet,he"}})
