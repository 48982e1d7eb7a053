import unicodedata

import numpy as np
import pytest
from matplotlib.path import Path as Polygon
from skimage.measure import label, regionprops

from glyphstream.generators import Generator
from glyphstream.schemas import InputError, Recipe, to_arrays, to_numpy

PLAIN = {
    "outputs": ["mask", "clean", "boxes", "lines"],
    "surface": {"material": "paper", "relief": "flat"},
    "ink.chance": 1,
}
WILD = {
    "hand": {"jitter": 0.08, "bend": 0.4, "slant": [-30, 30]},
    "page": {"warp": 1, "wander": 0.3, "notes": 1, "margin": 0.2, "columns": [1, 2], "lines": 14},
    "camera.surround": {"chance": 1, "lightness": 0.9},
    "damage.tears": {"chance": 1, "depth": 3},
    "camera.view": {"roll": [-180, 180], "perspective": 0.3, "lens": [-0.1, 0.2]},
}
AGEING = {
    "bleed": {},
    "corrosion": {},
    "tides": {"size": 2},
    "foxing": {"count": 5},
    "mould": {"area": 0.5},
    "folds": {},
    "fading": {},
    "wormholes": {"count": 1},
    "tears": {},
}


def pages(changes=(), text="arabic", fonts=("Amiri",), count=1):
    shape = {"kind": "page", "image": {"size": 384, "width": 304}}
    recipe = Recipe().override(PLAIN | shape | {"text": {"source": text, "fonts": fonts}})
    return Generator(recipe.override(dict(changes))).render(range(count))


@pytest.fixture
def line(tmp_path):
    def write(text, fonts=("Amiri",), changes=()):
        (file := tmp_path / f"{len(list(tmp_path.iterdir()))}.txt").write_text(text)
        shape = {"kind": "line", "image": {"size": 96, "width": 900}, "page.leading": 2}
        # A line starts at a random word, so take the first that starts at the text's start.
        batch = pages(shape | dict(changes), file, fonts, 24)
        return batch.slice(batch["text"].to_pylist().index(text), 1)

    return write


def blots(batch):
    """The separate pieces of ink, from left to right."""
    return sorted(regionprops(label(to_numpy(batch["mask"])[0])), key=lambda blot: blot.bbox[1])


def test_arabic_letters_join(line):
    assert len(blots(line("سلمه"))) == 1
    assert len(blots(line("\u200c".join("سلمه")))) == 4


def test_lam_and_alef_become_one_sign(line):
    lam, alef, ligature, lengthener = "\u0644\u0627\ufefb\u0640"
    typed, drawn, apart = (
        to_numpy(line(text)["mask"]) for text in (lam + alef, ligature, lam + lengthener + alef)
    )
    assert (typed & drawn).sum() > 0.9 * drawn.sum() > 1.5 * (apart & drawn).sum()


@pytest.mark.parametrize(("mark", "side"), [("\u064e", -1), ("\u0650", 1)])
def test_a_vowel_sits_over_or_under_its_own_letter(line, mark, side):
    vowel, word = sorted(blots(line(f"سسم{mark}")), key=lambda blot: blot.area)
    assert side * (vowel.centroid[0] - word.centroid[0]) > 5
    assert word.bbox[1] - 5 < vowel.centroid[1] < word.centroid[1]  # the last letter is at the left


@pytest.mark.parametrize(
    ("text", "from_the_left"),
    [
        ("one two three", [0, 1, 2]),
        ("كتاب في قلم", [2, 1, 0]),
        ("كتاب one two قلم", [3, 1, 2, 0]),
        ("one كتاب قلم two", [0, 2, 1, 3]),
        ("سنة 12 34 شهر", [3, 2, 1, 0]),
        ("ספר one 12 בית", [3, 1, 2, 0]),
    ],
)
def test_words_lie_in_visual_order_and_are_labelled_in_logical_order(line, text, from_the_left):
    (boxes,) = to_arrays(line(text, ["Amiri", "Cardo"])["boxes"])
    assert np.argsort(boxes[:, 0]).tolist() == from_the_left


def test_digits_run_to_the_right_in_a_word_that_runs_to_the_left(line):
    one, eight, letter = blots(line("و18"))
    assert (one.euler_number, eight.euler_number) == (1, -1)
    assert letter.bbox[2] > eight.bbox[2]  # it hangs below the line


def test_a_character_that_no_font_has_is_named(line):
    with pytest.raises(InputError, match=r"U\+4E2D.*Amiri, Cardo"):
        line("one 中", ["Amiri", "Cardo"])


def test_a_font_s_placeholder_is_not_written(line):
    with pytest.raises(InputError, match=r"U\+16A2.*Cardo"):
        line("one ᚢ", ["Cardo"])


def test_a_hand_never_writes_a_letter_the_same_way_twice(line):
    def unlikeness(changes):
        shapes = [blot.image.shape for blot in blots(line("k k k k k k k k", ["Cardo"], changes))]
        return np.ptp(shapes, axis=0).max()

    assert unlikeness({}) <= 1 < 3 < unlikeness({"hand": {"jitter": 0.06, "bend": 0.3}})


@pytest.mark.parametrize("kind", ["page", "line"])
def test_truth_fits_the_ink_under_the_strongest_geometry(kind):
    shape = {"image": {"size": 40, "width": 400}} if kind == "line" else {}
    batch = pages(WILD | shape | {"kind": kind}, count=6)
    for row, mask, image in zip(
        batch.to_pylist(), to_numpy(batch["mask"]), to_numpy(batch["image"]), strict=True
    ):
        dark = image.mean(2) < 0.55 * np.median(image)
        assert mask[dark].mean() > 0.99
        assert dark.sum() > 0.3 * mask.sum() > 0
        assert mask.sum() == mask[1:-1, 1:-1].sum()
        assert row["text"].split("\n") == [line["text"] for line in row["lines"]]
        assert len(row["boxes"]) == len(row["text"].split())
        unboxed, paper = mask.copy(), np.median(image)
        for left, top, right, bottom in np.array(row["boxes"], int):
            ink = mask[top:bottom, left:right]
            assert all(edge.any() for edge in (ink[0], ink[-1], ink[:, 0], ink[:, -1]))
            assert image[top:bottom, left:right].min() < 0.8 * paper
            unboxed[top:bottom, left:right] = 0
        assert not unboxed.any()
        points = np.argwhere(mask)[:, ::-1] + 0.5
        inside = [Polygon(line["polygon"]).contains_points(points) for line in row["lines"]]
        assert np.any(inside, axis=0).all()


def test_letters_stand_on_the_baseline_after_every_warp(tmp_path):
    (tmp_path / "text.txt").write_text("nun mum ana " * 50)
    changes = WILD | {"hand": {}, "camera.view": WILD["camera.view"] | {"roll": [-20, 20]}}
    batch = pages(
        changes | {"page.notes": 0, "page.leading": 2}, tmp_path / "text.txt", ["Cardo"], 4
    )
    for lines, mask in zip(batch["lines"].to_pylist(), to_numpy(batch["mask"]), strict=True):
        points = np.argwhere(mask)[:, ::-1] + 0.5
        for each in lines:
            x, y = points[Polygon(each["polygon"]).contains_points(points)].T
            below = y - np.interp(x, *np.transpose(each["baseline"]))
            assert np.quantile(below, 0.95) == pytest.approx(0, abs=1.5)


def test_columns_are_read_in_the_script_s_direction_and_notes_lie_beside_them():
    changes = {"page": {"columns": 2, "notes": 1, "margin": 0.22, "lines": 20}}
    for text, font, sign in (("arabic", "Amiri", -1), ("latin", "Cardo", 1)):
        (lines,) = pages(changes, text, [font])["lines"].to_pylist()
        across = {each["block"]: np.mean(each["baseline"], 0)[0] / 304 for each in lines}
        assert sign * (across.pop(1) - across.pop(0)) > 0.1
        assert min(abs(place - 0.5) for place in across.values()) > 0.28


@pytest.mark.parametrize("effect", AGEING)
def test_ageing_changes_the_picture_and_none_of_its_truth(effect):
    fresh, aged = pages(), pages({f"damage.{effect}": AGEING[effect] | {"chance": 1}})
    assert fresh["image"].equals(fresh["clean"])
    assert (np.abs(to_numpy(aged["image"]) / 1.0 - to_numpy(fresh["image"])) > 5).mean() > 0.001
    assert aged.drop_columns("image").equals(fresh.drop_columns("image"))


def test_what_bleeds_through_is_mirrored_writing(tmp_path):
    (tmp_path / "text.txt").write_text("L L L L L L " * 20)
    bleed = {"chance": 1, "strength": 1, "spread": 0, "blotches": 0}
    changes = {"damage.bleed": bleed, "page": {"lines": 4, "leading": 3, "word_gap": 2}}
    batch = pages(changes, tmp_path / "text.txt", ["Cardo"])
    through = to_numpy(batch["image"])[0].mean(2) < 0.7 * to_numpy(batch["clean"])[0].mean(2)
    for ink, stem in ((to_numpy(batch["mask"])[0], 0.3), (through, 0.7)):
        letters = [each.image for each in regionprops(label(ink)) if each.area > 40]
        places = [each.sum(0).argmax() / each.shape[1] for each in letters]
        assert np.median(places) == pytest.approx(stem, abs=0.15)


def test_a_carved_page_keeps_nothing_of_the_one_before():
    carved = {"surface": {"relief": "incised", "incised": {"tone": -0.6, "depth": 1}}}
    worn = {"damage.erosion": {"chance": 1, "rounding": 0.5}, "page": {"dips": 0.5, "rubrics": 0.5}}
    generator = Generator(
        Recipe.load("latin-manuscript", carved | worn | {"image": {"size": 400, "width": 300}})
    )
    assert generator.render([0, 1]).slice(1).equals(generator.render([2, 1]).slice(1))


def test_a_line_in_a_page_s_frame_is_refused():
    with pytest.raises(InputError, match="3 times as wide"):
        Recipe.load("latin-manuscript", {"kind": "line"})


def test_a_line_is_bare_beyond_its_width_and_its_neighbours_are_not_labelled():
    shape = {"kind": "line", "image": {"size": 40, "width": 400}, "page.filled": [0.3, 1]}
    alone, among = (pages(shape | {"page.neighbours": each}, count=8) for each in (0, 1))
    assert not alone["image"].equals(among["image"])
    assert alone.drop_columns(["image", "clean"]).equals(among.drop_columns(["image", "clean"]))
    for mask, width in zip(to_numpy(alone["mask"]), to_numpy(alone["width"]), strict=True):
        assert 0 < width - np.flatnonzero(mask.any(0))[-1] < 40


def test_an_augmentation_moves_a_patch_s_truth_with_it_and_may_not_move_a_page():
    flip = {
        "augment": [
            {"name": "VerticalFlip", "args": {"p": 1}},
            {"name": "InvertImg", "args": {"p": 1}},
        ]
    }
    plain, flipped = pages({"kind": "patch"}), pages(flip | {"kind": "patch"})
    for name in ("mask", "clean"):
        assert (to_numpy(flipped[name]) == to_numpy(plain[name])[:, ::-1]).all()
    assert (to_numpy(flipped["image"]) == 255 - to_numpy(flipped["clean"])).all()
    with pytest.raises(InputError, match="VerticalFlip moves"):
        pages(flip)


def test_a_text_reads_the_same_as_editors_save_it(tmp_path):
    (tmp_path / "clean.txt").write_text("unus duo\ntres quattuor\n")
    (tmp_path / "saved.TXT").write_bytes("\ufeffunus\tduo \r\n\r\ntres\xa0 quat\xadtuor".encode())
    assert pages(text=tmp_path / "saved.TXT").equals(pages(text=tmp_path / "clean.txt"))


def test_accents_are_written_alike_joined_or_apart(line):
    joined, apart = (line(unicodedata.normalize(form, "été"), ["Cardo"]) for form in ("NFC", "NFD"))
    assert joined["image"].equals(apart["image"])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("café".encode("cp1252"), "not UTF-8"),
        ("unus".encode("utf-16-le"), "not UTF-8"),
        (b" \n", "no words"),
        (b"x" * 101, "over 100 characters"),
        (b"x " * 5_000_000, "limit of 8 MiB"),
    ],
    ids=["cp1252", "utf-16", "empty", "one word", "huge"],
)
def test_a_text_that_cannot_be_used_says_why(tmp_path, content, cause):
    (tmp_path / "text.txt").write_bytes(content)
    with pytest.raises(InputError, match=cause):
        pages(text=tmp_path / "text.txt")


def test_rubrics_can_be_pale_and_of_other_colours():
    def inks(colours):
        batch = pages({"page": {"rubrics": 1, "colours": colours}, "hand.bold": 0.03}, count=24)
        pairs = zip(to_numpy(batch["clean"]), to_numpy(batch["mask"]), strict=True)
        return np.array([np.median(picture[mask > 0], 0) for picture, mask in pairs])

    red, others = inks(0), inks(1)
    assert (red.argmax(1) == 0).all()
    assert set(others.argmax(1)) == {0, 1, 2}
    assert others.mean(1).max() > red.mean(1).max() + 10
