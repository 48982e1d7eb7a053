"""Rebuild the parts of the docs that come from the code: `make docs`."""

import inspect
import json
from collections.abc import Iterator
from pathlib import Path

from PIL import Image, ImageDraw

from glyphstream.generators.letterforms import pack_forms
from glyphstream.schemas import Recipe
from glyphstream.schemas.fields import Section
from glyphstream.schemas.recipe import Transform
from glyphstream.schemas.stages import Material
from glyphstream.services import preview

DOCS = Path(__file__).parent

INTRODUCTION = """# Recipe reference

Generated from the schema by `make docs`. [Recipes](recipes.md) explains the kinds of value.
Defaults are plain: a clean letter on flat stone. An effect is off until a recipe mentions it.
Lengths in the picture are in frames, that is, in shares of its side.
"""


def reference() -> str:
    return "\n".join([INTRODUCTION, *_describe(Recipe, "")])


def _describe(kind: type[Section], path: str) -> Iterator[str]:
    rows, inner = [], []
    for name, field in kind.model_fields.items():
        special = {"materials": (Material, ".NAME"), "augment": (Transform, ".N")}
        section, suffix = special.get(name, (field.annotation, ""))
        if inspect.isclass(section) and issubclass(section, Section):
            inner.append((section, f"{path}.{name}{suffix}".lstrip(".")))
            continue
        default = "required" if field.is_required() else f"`{json.dumps(field.default)}`"
        rows.append(f"| `{name}` | {default} | {_allowed(field)} | {field.description} |")
    yield f"## `{path}`\n" if path else "## Top level\n"
    yield f"{inspect.getdoc(kind)}\n"
    if rows:
        yield "\n".join(["| Field | Default | Allowed | Meaning |", "| --- " * 4 + "|", *rows, ""])
    for section, inner_path in inner:
        yield from _describe(section, inner_path)


def _allowed(field) -> str:
    rules = field.json_schema_extra or {}
    bounds = [getattr(rule, name) for rule in field.metadata for name in rule.__slots__]
    if len(limits := rules.get("limits", bounds)) == 2:
        return " to ".join(f"{limit:g}" for limit in limits)
    words = rules.get("names") or getattr(field.annotation, "__args__", ())
    return ", ".join(f"`{word}`" for word in words if isinstance(word, str | int))


def forms_chart(recipe: Recipe) -> Image.Image:
    """A column for each letter, with its forms as the models have them, drawn large and shrunk."""
    forms, letters, cell = pack_forms(recipe.script), recipe.script.letters(), 180
    rows = max(len(letter.forms) for letter in letters)
    chart = Image.new("L", (len(letters) * cell, rows * cell + 60), "white")
    pen = ImageDraw.Draw(chart)
    for column, letter in enumerate(letters):
        pen.text(((column + 0.5) * cell, 30), letter.name, anchor="mm", font_size=40)
        for row in range(len(letter.forms)):
            form = forms.group_starts[column] + row
            own = slice(*forms.point_starts[form : form + 2])
            controls = forms.controls[forms.control_starts[form] + forms.blend_of[own]]
            points = (controls * forms.blend[own, :, None]).sum(1) * cell * 0.75
            points += (column + 0.5) * cell, (row + 0.5) * cell + 60
            for last, point, joined in zip(points, points[1:], forms.joined[own][1:], strict=False):
                if joined:
                    pen.line([*last, *point], width=9)
    return chart.reduce(3)


if __name__ == "__main__":
    stone = Recipe.load("aramaic-stone", {"image.size": 128})
    (DOCS / "recipe-reference.md").write_text(reference(), encoding="utf-8")
    preview(stone, DOCS / "samples.jpg", count=45)
    forms_chart(stone).save(DOCS / "forms.png")
