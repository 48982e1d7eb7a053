import shutil
import unicodedata

import pytest

from glyphstream.schemas import InputError, Recipe, Sign
from glyphstream.services.labelled import read_labelled

RECIPE = Recipe()


def read(source, **options):
    return read_labelled(source, RECIPE.script.letters(), RECIPE.image, **options)


@pytest.fixture
def folder(photographs, tmp_path):
    return shutil.copytree(photographs, tmp_path / "photographs")


def test_class_folders_give_labels(folder):
    assert read(folder).labels.tolist() == [0] * 4 + [15] * 4 + [20] * 4


@pytest.mark.parametrize(
    "text",
    [
        "path,label\nAlef/0.png,𐤀\nShin/2.png,𐤔\n",
        "\ufeffPath;Label\r\nAlef\\0.png;ALEPH\r\n;\r\n\r\nShin\\2.png; shin \r\n",
        "sep=;\rpath;label\ralef/0.PNG;alef\rSHIN/2.png;shin\r",
        'My letters\n\nsite\tlabel\tpath\nx\talf\t"Alef/0.png"\ny\tSin\t./Shin/2.png',
    ],
)
def test_a_manifest_as_spreadsheets_save_it(folder, text):
    (folder / "Manifest.csv").write_bytes(text.encode())
    labelled = read(folder)
    assert labelled.labels.tolist() == [0, 20]
    assert labelled.names == [str(folder / "Alef/0.png"), str(folder / "Shin/2.png")]
    assert len(labelled.skipped) == 10  # the pictures that it doesn't list


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"path,label,Label\nAlef/0.png,alef,bet", "two `label` columns"),
        (b"path,label\nAlef/0.png,alef\nalef/0.PNG,bet", "line 2: .* again as bet on line 3"),
        (b"file,class\nAlef/0.png,alef", "no header"),
        ("path,label\nAlef/0.png,𐤀".encode("utf-16"), "CSV UTF-8"),
        (b"path,label\nAlef/0.png,", r"line 2: Alef/0\.png has no label"),
        (b"path,label\nAlef/0.png,??", r"line 2: '\?\?' is not a known class"),
        (b"path,label\nAlef/0.png,alef\nAlef/0.png,bet", "line 2: .* again as bet on line 3"),
        (b'path,label,note\nAlef/0.png,alef,"worn\nShin/2.png,shin,', "line 2: .* quotation marks"),
        ("path,label\nAlef/0.png,alef".encode("utf-16-le"), "CSV UTF-8"),
        (b"path,label\nAlef/0.png,alef\nAlef/7.png,alef", r"line 3: .*7\.png cannot be read"),
    ],
)
def test_a_wrong_manifest_is_refused_with_the_line(folder, content, message):
    (folder / "manifest.csv").write_bytes(content)
    with pytest.raises(InputError, match=message):
        read(folder)


@pytest.mark.parametrize(("typed", "stored"), [("NFC", "NFD"), ("NFD", "NFC")])
def test_accents_match_however_they_are_stored(folder, typed, stored):
    path = "Musée du Louvre/stèle 1.png"
    (file := folder / unicodedata.normalize(stored, path)).parent.mkdir()
    (folder / "Alef/0.png").rename(file)
    rows = f"path,label,group\n{path},é,Sfiré"
    (folder / "manifest.csv").write_text(unicodedata.normalize(typed, rows))
    signs = [Sign(name=unicodedata.normalize(stored, name)) for name in "eéè"]
    found = read_labelled(folder, signs, RECIPE.image)
    assert (found.names, found.labels.tolist(), found.groups) == ([str(file)], [1], ["Sfiré"])
    assert len(found.skipped) == 11


def test_a_label_is_never_taken_for_a_number_or_a_switch(folder):
    names = ["no", "on", "001", "1", "1e-3", "NA"]
    pictures = [path.relative_to(folder) for path in folder.rglob("*.png")]
    rows = [f"{path},{name}\n" for path, name in zip(pictures, names, strict=False)]
    (folder / "manifest.csv").write_text("path,label\n" + "".join(rows))
    found = read_labelled(folder, [Sign(name=name) for name in names], RECIPE.image)
    assert found.labels.tolist() == list(range(6))


def test_all_that_cannot_be_used_is_named(folder):
    (folder / "Shin").rename(folder / "Omega")
    (folder / "Alef" / "torn.jpg").write_bytes(b"\xff\xd8")
    shutil.copy(folder / "Alef" / "0.png", folder / "loose.png")
    with pytest.raises(InputError) as refusal:
        read(folder)
    labelled = read(folder, skip_unusable=True)
    assert len(labelled.labels) == 8
    for name in ("Omega", "torn.jpg", "loose.png"):
        assert name in str(refusal.value)
        assert name in "".join(labelled.skipped)


def test_a_letter_outside_the_run_is_not_taken_for_a_misspelling(folder):
    (folder / "Shin").rename(folder / "Het")
    with pytest.raises(InputError, match="'Het' is not among this run's classes: alef, bet"):
        read_labelled(folder, RECIPE.script.letters()[:2], RECIPE.image)


def test_the_real_folders_and_their_manifest_agree(real_data, tmp_path):
    source = real_data / "aramaic-stone"
    for each in filter(lambda path: path.is_dir(), source.iterdir()):
        (tmp_path / each.name).symlink_to(each)
    by_manifest, by_folder = read(source), read(tmp_path)
    assert len(by_manifest.labels) == 88
    assert by_manifest.skipped == by_folder.skipped == []
    assert sorted(zip(by_manifest.labels, map(bytes, by_manifest.images), strict=True)) == sorted(
        zip(by_folder.labels, map(bytes, by_folder.images), strict=True)
    )
