from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

from glyphstream.generators import Generator
from glyphstream.schemas import InputError, Recipe, to_numpy
from glyphstream.services import export


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    folder = tmp_path_factory.mktemp("alto")
    (folder / "text.txt").write_text('كتاب <b> & "قلم" سنة 1248 لا الشَّمْسُ ' * 9)
    changes = {"text.source": folder / "text.txt", "page": {"notes": 1, "margin": 0.2}}
    recipe = Recipe.load("arabic-manuscript", changes | {"image": {"size": 512, "width": 384}})
    export(recipe, folder / "out", samples=3, format="alto", workers=0)
    files = [folder / "out" / name for name in (folder / "out/manifest.txt").read_text().split()]
    return files, Generator(recipe).render(range(3))


def test_alto_holds_each_page_s_picture_words_and_boxes(exported):
    files, batch = exported
    for file, row, image in zip(files, batch.to_pylist(), to_numpy(batch["image"]), strict=True):
        tree = ElementTree.parse(file)
        assert (
            np.asarray(Image.open(file.parent / tree.find(".//{*}fileName").text)) == image
        ).all()
        words = tree.findall(".//{*}String")
        assert [word.get("CONTENT") for word in words] == row["text"].split()
        found = [
            [int(word.get(key)) for key in ("HPOS", "VPOS", "WIDTH", "HEIGHT")] for word in words
        ]
        assert [[x, y, x + w, y + h] for x, y, w, h in found] == row["boxes"]


def test_kraken_reads_the_same_lines(exported):
    xml = pytest.importorskip("kraken.lib.xml", reason="kraken is not installed")
    for file, lines in zip(exported[0], exported[1]["lines"].to_pylist(), strict=True):
        found = xml.XMLPage(file).to_container().lines
        assert [line.text for line in found] == [line["text"] for line in lines]
        for theirs, ours in zip(found, lines, strict=True):
            assert np.abs(np.subtract(theirs.baseline, ours["baseline"])).max() <= 0.5


@pytest.mark.parametrize(
    ("recipe", "layout"),
    [("aramaic-stone", "alto"), ("latin-manuscript", "coco"), ("latin-manuscript", "folders")],
)
def test_a_format_that_doesn_t_suit_the_recipe_is_refused(tmp_path, recipe, layout):
    with pytest.raises(InputError, match=r"kind|no class"):
        export(Recipe.load(recipe), tmp_path / "out", samples=1, format=layout, workers=0)
