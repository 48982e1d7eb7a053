import re
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

from glyphstream.schemas import Recipe

ROOT = Path(__file__).parents[1]


def blocks(page, language):
    found = re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)
    assert found
    return found


def test_the_recipe_reference_is_current():
    reference = runpy.run_path(ROOT / "docs/generate.py")["reference"]
    assert (ROOT / "docs/recipe-reference.md").read_text() == reference(), "run `make docs`"


@pytest.mark.parametrize("text", blocks("docs/recipes.md", "yaml"))
def test_the_example_recipes_load(text, tmp_path):
    (tmp_path / "example.yaml").write_text(text)
    assert Recipe.load(tmp_path / "example.yaml").differences(Recipe.load("aramaic-stone"))


def test_the_python_examples_run(tmp_path):
    (tmp_path / "example.py").write_text("\n".join(blocks("docs/python.md", "python")))
    subprocess.run([sys.executable, "example.py"], cwd=tmp_path, check=True, timeout=300)
    assert (tmp_path / "run/report.html").exists()
