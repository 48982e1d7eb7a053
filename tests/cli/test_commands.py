import json
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image

from glyphstream.generators import Generator
from glyphstream.schemas import InputError, Recipe, to_numpy
from glyphstream.services import preview


def test_help_loads_nothing_heavy(command):
    trace = subprocess.run(
        [sys.executable, "-X", "importtime", command, "--help"], capture_output=True, text=True
    )
    loaded = {line.split("|")[-1].strip() for line in trace.stderr.splitlines()}
    assert "evaluate" in trace.stdout
    assert "cyclopts" in loaded
    assert not loaded & {"numpy", "numba", "pydantic", "ray", "torch"}


def test_a_printed_recipe_is_one_to_start_from(cli, tmp_path):
    assert "aramaic-stone-augmented" in cli("recipes").stdout
    (tmp_path / "mine.yaml").write_text(cli("recipes", "aramaic-stone").stdout)
    assert Recipe.load(tmp_path / "mine.yaml") == Recipe.load("aramaic-stone")


def test_preview_shows_the_samples_own_pixels(cli, tmp_path):
    options = ["--index", 5, "--count", 1, "--set", "image.size=128", "--set", "seed=3"]
    cli("preview", "aramaic-stone", "--out", "new/sheet.png", *options)
    recipe = Recipe.load("aramaic-stone", {"image.size": 128, "seed": 3})
    sheet = np.asarray(Image.open(tmp_path / "new/sheet.png"))
    assert np.array_equal(sheet[4:132, 4:132], to_numpy(Generator(recipe).render([5])["image"])[0])


def test_a_sheet_replaces_only_an_earlier_sheet(stone, photographs, tmp_path):
    assert preview(stone, tmp_path / "a.jpg", count=1) == preview(
        stone, tmp_path / "a.jpg", count=2
    )
    with pytest.raises(InputError, match="not an earlier sheet"):
        preview(stone, photographs / "Alef/0.png")


def test_a_name_that_the_terminal_cannot_show_is_printed_with_escapes(cli, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "utf-8")  # strict, as in most locales
    printed = cli("preview", "aramaic-stone", "--count", "1", "--out", "st\udce8le.png").stdout
    assert printed == "st\\udce8le.png\n"


def test_evaluate_and_predict_print_one_json_value(cli, run, photographs):
    scores = json.loads(cli("evaluate", run, photographs, "--json").stdout)
    assert (scores["count"], scores["top1"], scores["top3"]) == (12, 1, 1)
    [guess] = json.loads(cli("predict", run, photographs / "Ayin/1.png", "--json").stdout)
    assert (guess["path"], guess["label"]) == (str(photographs / "Ayin/1.png"), "𐤏")
    assert guess["confidence"] > 0.5


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["preview", "aramaic-ston"], "Did you mean 'aramaic-stone'"),
        (["preview", "aramaic-stone", "--set", "seed"], "key.path=value"),
        (["preview", "aramaic-stone", "--count", "0"], "count is 0"),
        (["preview", "aramaic-stone", "--set", "light.elevation=[20,", "40]"], "in quotes"),
        (["preview", "aramaic-stone", "--out", "sheet.doc"], ".png"),
        (["train", "aramaic-stone", "--out", "run", "--lr", "9"], "train.learning_rate"),
        (["export", "aramaic-stone", "--out", "gs://bucket/x", "--samples", "3"], "Give a folder"),
        (["status", "--name", "no-such-pool"], "o pool named 'no-such-pool'"),
        (["status", "--address", "127.0.0.1:1"], "Cannot join"),
        (["evaluate", ".", "."], "has no checkpoint"),
    ],
)
def test_a_mistake_gets_a_message_and_leaves_nothing(cli, tmp_path, arguments, message):
    assert message in cli(*arguments, status=1).stderr
    assert list(tmp_path.iterdir()) == []
