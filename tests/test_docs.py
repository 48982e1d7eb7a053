import re
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

from glyphstream.generators import Generator
from glyphstream.schemas import Recipe, to_numpy
from glyphstream.schemas.study import Study
from glyphstream.schemas.yaml_io import parse_yaml

ROOT = Path(__file__).parents[1]


def blocks(page, language):
    found = re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)
    assert found
    return found


@pytest.mark.parametrize(
    ("page", "maker"),
    [("recipe-reference", "reference"), ("command-reference", "commands"), ("gallery", "gallery")],
)
def test_a_generated_page_is_current(page, maker):
    make = runpy.run_path(ROOT / "docs/generate.py")[maker]
    assert (ROOT / f"docs/{page}.md").read_text() == make(), "run `make docs`"


def test_every_link_leads_somewhere():
    for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]:
        for target in re.findall(r"\]\((?!http)([^)#]+)", page.read_text()):
            assert (page.parent / target).exists(), f"{page.name}: {target}"


@pytest.mark.parametrize(
    "text",
    blocks("docs/recipes.md", "yaml")
    + blocks("docs/manuscripts.md", "yaml")
    + blocks("docs/scribes.md", "yaml")[:1],
)
def test_the_example_recipes_render(text, photographs, tmp_path):
    (tmp_path / "example.yaml").write_text(text)
    (tmp_path / "walls").symlink_to(photographs)
    assert to_numpy(
        Generator(Recipe.load(tmp_path / "example.yaml")).render(range(4))["mask"]
    ).any()


def test_the_example_study_is_valid():
    assert (
        len(Study.model_validate(parse_yaml(blocks("docs/scribes.md", "yaml")[1], "")).classes) == 2
    )


def test_the_example_alphabet_renders(tmp_path):
    (tmp_path / "fish.yaml").write_text(blocks("docs/your-script.md", "yaml")[1])
    batch = Generator(Recipe().override({"script.alphabet": tmp_path / "fish.yaml"})).render([0])
    assert batch["text"].to_pylist() == ["fish"]


def test_the_python_examples_run(tmp_path):
    (tmp_path / "example.py").write_text("\n".join(blocks("docs/python.md", "python")))
    subprocess.run([sys.executable, "example.py"], cwd=tmp_path, check=True, timeout=300)
    assert (tmp_path / "run/report.html").exists()
