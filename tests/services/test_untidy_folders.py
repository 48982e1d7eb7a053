"""Each command that reads pictures gives the same answer for a folder as people have it."""

import shutil
import unicodedata

import numpy as np
import pytest
from PIL import Image

from glyphstream.generators import Generator
from glyphstream.generators.inputs import classes_of
from glyphstream.schemas import InputError, Recipe
from glyphstream.services import Filter, restore_pages, trace
from glyphstream.services.contests import check_pages
from glyphstream.services.labelled import read_labelled, read_unlabelled
from glyphstream.services.studio.album import read_album, shown

RECIPE, FILTER = Recipe(), Filter("cls", 0.002, 0.001)
LITTER = [".DS_Store", "Thumbs.db", "._é 1.png", "desktop.ini", "__MACOSX/._a.png", "notes.txt"]


def turned(picture, file):
    exif = Image.Exif()
    exif[0x0112] = 6
    picture.transpose(Image.Transpose.ROTATE_90).save(file, exif=exif, lossless=True)


FORMS = {
    "ālep/é 1.WEBP": turned,
    "ālep/f 2.TIF": lambda picture, file: picture.convert("CMYK").save(
        file, compression="tiff_lzw"
    ),
    "bet/é 3.tiff": lambda picture, file: Image.fromarray(picture * np.uint16(257)).save(file),
    "bet/f 4.PNG": lambda picture, file: picture.convert("LA").save(file),
}


@pytest.fixture(scope="module")
def folders(photographs, tmp_path_factory):
    clean, untidy = (tmp_path_factory.mktemp(name) / "in" for name in ("clean", "untidy"))
    for (name, save), source in zip(
        FORMS.items(), sorted(photographs.rglob("*.png")), strict=False
    ):
        plain, own = (clean / name).with_suffix(".png"), untidy / unicodedata.normalize("NFD", name)
        for file in (plain, *(own.parent / each for each in LITTER)):
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(b"\0\5\x16\7")
        (picture := Image.open(source).convert("L").crop((0, 0, 80, 72))).save(plain)
        save(picture, own)
    return clean, untidy


def evaluate(folder, out):
    found = read_labelled(folder, RECIPE.script.letters(), RECIPE.image)
    return found.images, found.labels


def gap(folder, out):
    return read_unlabelled(folder, RECIPE.image)[1]


def studio(folder, out):
    return [shown(each, RECIPE) for each in read_album(folder, RECIPE, False)[0]]


def restore(folder, out):
    pages = restore_pages(FILTER, folder, out)
    return [np.asarray(Image.open(page.path).convert("L")) for page in pages]


def traced(folder, out):
    letters = Recipe.load(trace(folder, out / "own.yaml").recipe).script.letters()
    return [(letter.name, [form.strokes for form in letter.forms]) for letter in letters]


def material(folder, out):
    recipe = RECIPE.override({"materials.plain.photographs": folder})
    return Generator(recipe).render(range(8))["image"].to_pylist()


def scans(folder, out):
    changes = {"scans": {"folder": folder, "held_out": 0}, "image.size": 24}
    recipe = Recipe.load("manuscript-scans", changes)
    return Generator(recipe).render(range(8)).to_pylist(), classes_of(recipe)


def hands(folder, out):
    from glyphstream.trainers.scribes.studies import read_material

    return [piece.pixels for piece in read_material(folder).known]


@pytest.mark.parametrize("read", [evaluate, gap, studio, restore, traced, material, scans, hands])
def test_an_untidy_folder_gives_the_same_answer(folders, tmp_path, read):
    clean, untidy = (read(each, tmp_path / each.parent.name) for each in folders)
    assert len(clean) > 1
    np.testing.assert_equal(untidy, clean)


def test_predictions_are_the_same(folders, run):
    from glyphstream.trainers import predict

    clean, untidy = ([each.top3 for each in predict(run, folder)] for folder in folders)
    assert len(clean) == 4
    assert untidy == clean


def test_pages_find_their_references_and_truth_however_names_are_stored(folders, tmp_path):
    clean, untidy = folders
    assert [
        page.quality_before.ambe
        for page in restore_pages(FILTER, untidy, tmp_path / "out", reference=clean)
    ] == [0] * 4
    shutil.copytree(untidy, tmp_path / "Images")
    for page in clean.rglob("*.png"):
        truth = tmp_path / "truth" / page.parent.name / f"{page.stem}_GT.bmp"
        truth.parent.mkdir(parents=True, exist_ok=True)
        Image.fromarray(np.eye(72, 80) == 0).save(truth)
    pairs, skipped = check_pages(tmp_path)
    assert [image.stem[-1] + truth.stem[-4] for image, truth in pairs] == ["44", "33", "22", "11"]
    assert not skipped


def test_of_two_references_for_a_page_neither_is_guessed(folders, tmp_path):
    for folder in folders:
        shutil.copytree(folder, tmp_path / "both", dirs_exist_ok=True)
    with pytest.raises(InputError, match="both match"):
        restore_pages(FILTER, folders[0], tmp_path / "out", reference=tmp_path / "both")
