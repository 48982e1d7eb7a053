import io
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image

from glyphstream.generators import Generator
from glyphstream.generators.anatomy import open_up
from glyphstream.schemas import Recipe, to_numpy


@pytest.mark.parametrize(
    "name", ["aramaic-stone", "greek-papyrus", "cuneiform-sign", "manuscript-copies"]
)
def test_an_opened_sample_ends_as_the_stream_has_it(name):
    recipe = Recipe.load(name)
    for index in range(4):
        steps = open_up(recipe, index).steps
        assert np.array_equal(steps[-1][1], to_numpy(Generator(recipe).render([index])["image"])[0])
        assert steps[0][0] == "letterform"
        assert {"material", "light"} <= dict(steps).keys()


def test_only_the_effects_that_a_sample_got_are_steps(stone):
    for chance in (0, 1):
        steps = open_up(stone.override({"damage.cracks.chance": chance}), 0).steps
        assert ("cracks" in dict(steps)) == chance


def test_given_text_is_written_from_its_start(stone):
    given = {
        "text.given": "alef bet\n𐤔𐤋𐤌",
        "inscription": {"lines": 2, "letters": 3},
        "image.size": 128,
    }
    assert Generator(stone.override(given)).render([5])["text"].to_pylist() == ["𐤀𐤁\n𐤔𐤋𐤌"]
    line = {"text.given": "in principio erat", "kind": "line", "image": {"size": 48, "width": 640}}
    lines = Generator(Recipe.load("latin-manuscript", line)).render(range(3))["text"].to_pylist()
    assert all(each.startswith("in principio") for each in lines)


def test_a_recipe_and_a_batch_are_pictures_in_ipython(tmp_path):
    script = """
import pathlib, pyarrow, IPython
shell = IPython.InteractiveShell.instance()
from glyphstream.schemas import Recipe
from glyphstream.generators import Generator
recipe = Recipe.load("aramaic-stone")
for name, value in {"recipe": recipe, "batch": Generator(recipe).render([3])}.items():
    pathlib.Path(name).write_bytes(shell.display_formatter.format(value)[0]["image/png"])
assert "image/png" not in shell.display_formatter.format(pyarrow.record_batch({"a": [1]}))[0]
"""
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, check=True)
    sample = to_numpy(Generator(Recipe.load("aramaic-stone")).render([3])["image"])[0]
    assert np.array_equal(np.asarray(Image.open(tmp_path / "batch"))[4:132:2, 4:132:2], sample)
    assert Image.open(io.BytesIO((tmp_path / "recipe").read_bytes())).width > 800
