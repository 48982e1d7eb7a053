import numpy as np
import pytest
from PIL import Image
from pycocotools.coco import COCO

from glyphstream.generators import Generator
from glyphstream.schemas import InputError, Recipe, to_arrays, to_numpy
from glyphstream.schemas.yaml_io import read_yaml
from glyphstream.services import export

LINES = Recipe.load("greek-stone", {"inscription": {"lines": 2, "letters": 4}, "image.size": 96})


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_cocos_own_reader_gives_back_the_boxes_and_masks(tmp_path):
    export(LINES, tmp_path, samples=12, format="coco", workers=0)
    coco, batch = COCO(tmp_path / "annotations.json"), Generator(LINES).render(range(12))
    assert coco.cats[1]["name"] == "alpha"
    for index, mask in enumerate(to_numpy(batch["mask"])):
        picture = Image.open(tmp_path / "images" / coco.imgs[index]["file_name"])
        assert np.array_equal(picture, to_numpy(batch["image"])[index])
        letters = coco.imgToAnns[index]
        assert [each["category_id"] - 1 for each in letters] == batch["labels"][index].as_py()
        for number, letter in enumerate(letters, 1):
            assert np.array_equal(coco.annToMask(letter), mask == number)
            left, top, width, height = letter["bbox"]
            assert [left, top, left + width, top + height] == batch["boxes"][index][
                number - 1
            ].as_py()


@pytest.mark.parametrize("lines", [0, 2])
def test_yolo_boxes_are_centres_and_sizes_in_shares_of_the_picture(lines, tmp_path):
    recipe = LINES.override({"inscription.lines": lines})
    export(recipe, tmp_path, samples=12, format="yolo", workers=0)
    about = read_yaml(tmp_path / "data.yaml")
    assert (len(list((tmp_path / about["val"]).iterdir())), about["names"][3]) == (2, "delta")
    rows = np.loadtxt(tmp_path / "labels/train/03.txt", ndmin=2)
    edges = np.hstack([rows[:, 1:3] - rows[:, 3:] / 2, rows[:, 1:3] + rows[:, 3:] / 2]) * 96
    assert edges == pytest.approx(to_arrays(Generator(recipe).render([3])["boxes"])[0], abs=1e-3)
    assert rows[0, 0] == 3


@pytest.mark.parametrize("lost", ["annotations.json", "letters/05.json", "images/11.png"])
def test_an_export_that_lacks_a_file_is_finished(lost, tmp_path):
    export(LINES, tmp_path, samples=12, format="coco", workers=0)
    whole = {file: file.read_bytes() for file in tmp_path.rglob("*.*")}
    (tmp_path / lost).unlink()
    export(LINES, tmp_path, samples=12, format="coco", workers=0)
    assert {file: file.read_bytes() for file in tmp_path.rglob("*.*")} == whole


def test_an_inscription_has_no_class_folder(tmp_path):
    with pytest.raises(InputError, match="coco, yolo or parquet"):
        export(LINES, tmp_path, samples=2, format="folders", workers=0)


def test_both_sides_of_a_yolo_export_have_every_class(tmp_path):
    recipe = Recipe().override({"script": {"fonts": "DejaVu Sans", "characters": "0-9"}})
    export(recipe, tmp_path, samples=100, format="yolo", workers=0)
    for side, each in (("train", 9), ("val", 1)):
        classes = [file.read_text().split()[0] for file in (tmp_path / "labels" / side).iterdir()]
        assert sorted(classes) == sorted("0123456789" * each)
