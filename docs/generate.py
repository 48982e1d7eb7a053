"""Rebuild the parts of the docs that come from the code: `make docs`."""

import inspect
import json
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from itertools import groupby
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

from glyphstream.cli.commands import app
from glyphstream.generators import Generator
from glyphstream.generators.letterforms import pack_forms
from glyphstream.generators.sources.photographs import to_picture
from glyphstream.schemas import Recipe, builtin_recipes, to_numpy
from glyphstream.schemas.alphabet import Alphabet, Letter, builtin_alphabets
from glyphstream.schemas.fields import Section
from glyphstream.schemas.recipe import Part, Transform
from glyphstream.schemas.recipe_files import builtin_materials
from glyphstream.schemas.stages import Material

DOCS = Path(__file__).parent

INTRODUCTION = """# Recipe reference

Generated from the schema by `make docs`. [Recipes](recipes.md) explains the kinds of value.
Defaults are plain: a clean letter on flat stone. An effect is off until a recipe mentions it.
Lengths in the picture are in frames: the side of a letter's picture, or 128 pixels of a page.
"""


def reference() -> str:
    return "\n".join([INTRODUCTION, *_describe(Recipe, "")])


def _describe(kind: type[Section], path: str) -> Iterator[str]:
    rows, inner = [], []
    for name, field in kind.model_fields.items():
        special = {"materials": (Material, ".NAME"), "augment": (Transform, ".N")}
        section, suffix = (special | {"mix": (Part, ".N")}).get(name, (field.annotation, ""))
        if inspect.isclass(section) and issubclass(section, Section) and section is not Recipe:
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


def commands() -> str:
    """cyclopts' page, from its grouped list of commands on."""
    page = app.generate_docs().replace(" *[default: False]*", "")
    return (
        "# Command reference\n\nGenerated from the code by `make docs`. "
        f"[Commands](commands.md) explains their use.\n\n{page[page.index('**') :].strip()}\n"
    )


def strip(recipe: Recipe, indices: range, columns: int = 12) -> Image.Image:
    images = to_numpy(Generator(recipe).render(indices)["image"])
    rows = images.reshape(-1, columns, *images.shape[1:])
    return to_picture(np.vstack([np.hstack(row) for row in rows]))


def material_recipe(name: str) -> Recipe:
    """The built-in recipe that suits the material, on that material alone."""
    base = {"bronze": "aramaic-metal", "lead": "aramaic-metal", "potsherd": "aramaic-papyrus"}
    base |= dict.fromkeys(["papyrus", "parchment", "paper"], "greek-papyrus")
    sharp = {f"camera.{effect}.chance": 0 for effect in ("focus", "motion", "resolution")}
    changes = {"surface.material": name, "image": {"size": 96, "padding": 0}}
    return Recipe.load(base.get(name, "greek-stone"), changes | sharp)


def forms_chart(alphabet: str) -> Image.Image:
    """A column for each letter, with its forms as the models have them, drawn large and shrunk."""
    script, cell = Recipe().override({"script.alphabet": alphabet}).script, 150
    forms, letters = pack_forms(script), script.letters()
    if forms.has_wedges:
        return wedges_chart(letters)
    rows, scale = (
        max(len(letter.forms) for letter in letters),
        cell / (forms.extents[:, :2].max() + 0.2),
    )
    chart = Image.new("L", (len(letters) * cell, rows * cell + 60), "white")
    pen = ImageDraw.Draw(chart)
    for column, letter in enumerate(letters):
        pen.text(((column + 0.5) * cell, 30), letter.name, anchor="mm", font_size=36)
        for row in range(len(letter.forms)):
            form = forms.group_starts[column] + row
            own = slice(*forms.point_starts[form : form + 2])
            controls = forms.controls[forms.control_starts[form] + forms.blend_of[own], :2]
            points = (controls * forms.blend[own, :, None]).sum(1) * scale
            points += (column + 0.5) * cell, (row + 0.5) * cell + 60
            for last, point, joined in zip(points, points[1:], forms.joined[own][1:], strict=False):
                if joined:
                    pen.line([*last, *point], width=6)
    return chart.reduce(3)


def wedges_chart(letters: list[Letter], columns: int = 14) -> Image.Image:
    """Each sign's first form, pressed by a plain hand."""
    first = [letter.model_copy(update={"forms": letter.forms[:1]}) for letter in letters]
    with tempfile.NamedTemporaryFile("w", suffix=".yaml", encoding="utf-8") as file:
        file.write(Alphabet(letters=first).model_dump_json())
        file.flush()
        plain = {"script.alphabet": file.name, "hand.width": 0.42, "materials.plain.lightness": 0.8}
        chart = strip(
            Recipe().override(plain | {"image.size": 96, "layout.margin": 0.2}),
            range(-(-len(letters) // columns) * columns),
            columns,
        ).convert("L")
    for place, letter in enumerate(letters):
        ImageDraw.Draw(chart).text(
            (place % columns * 96 + 3, place // columns * 96 + 82), letter.name
        )
    return chart


def gallery_entries() -> Iterator[tuple[str, str, str, Callable[[], Image.Image]]]:
    """Each picture's section, name and caption, and what draws it."""
    recipes = {name: Recipe.load(name) for name in builtin_recipes()}
    for name, recipe in recipes.items():
        if recipe.kind == "letter":
            small = recipe.override({"image.size": 96})
            yield "Letters", name, recipe.description, partial(strip, small, range(24))
    for name, recipe in recipes.items():
        if recipe.is_leaf:
            count, columns = (8, 4) if recipe.kind == "page" else (27, 9)
            yield (
                "Manuscripts",
                name,
                recipe.description,
                partial(strip, recipe, range(count), columns),
            )
    lines = recipes["arabic-manuscript"].override(
        {"kind": "line", "image": {"size": 64, "width": 576}}
    )
    yield "Manuscripts", "lines", "", partial(strip, lines, range(12), 2)
    for name, count, columns in (("cuneiform-tablet", 4, 4), ("cuneiform-scribes", 36, 18)):
        yield (
            "Tablets",
            name,
            recipes[name].description,
            partial(strip, recipes[name], range(count), columns),
        )
    for name in list(builtin_materials())[1:]:
        yield "Materials", name, "", partial(strip, material_recipe(name), range(12))
    for name in ("greek-stone", "greek-papyrus", "hieroglyph-stone"):
        recipe = Recipe.load(name, {"image.size": 288, "inscription": {"lines": 5, "letters": 7}})
        yield "Inscriptions", name, "", partial(strip, recipe, range(4), 4)
    for name in builtin_alphabets():
        yield "Alphabets", name, "", partial(forms_chart, name)


def gallery() -> str:
    parts = ["# Gallery\n\nThe first samples of each, not a selection. `make docs` draws them.\n"]
    for section, entries in groupby(gallery_entries(), lambda entry: entry[0]):
        parts.append(f"## {section}\n")
        for _, name, caption, _ in entries:
            parts.append(
                f"**`{name}`** {caption}".strip() + f"\n\n![{name}]({_file(section, name)})\n"
            )
    return "\n".join(parts)


def _file(section: str, name: str) -> str:
    return f"gallery/{section.lower()}-{name}.{'png' if section == 'Alphabets' else 'jpg'}"


if __name__ == "__main__":
    (DOCS / "recipe-reference.md").write_text(reference(), encoding="utf-8")
    (DOCS / "command-reference.md").write_text(commands(), encoding="utf-8")
    (DOCS / "gallery.md").write_text(gallery(), encoding="utf-8")
    (DOCS / "gallery").mkdir(exist_ok=True)
    for section, name, _, draw in gallery_entries():
        picture = draw()
        if section in ("Manuscripts", "Tablets"):
            picture.thumbnail((1800, 1800))
        picture.save(DOCS / _file(section, name), quality=85)
    shown = [
        "aramaic-stone",
        "hieroglyph-stone",
        "greek-papyrus",
        "aramaic-ostracon",
        "cuneiform-sign",
    ]
    whole = {"image": {"size": 96, "padding": 0}, "layout.stretch": 0.3}
    strips = [strip(Recipe.load(name, whole), range(20, 32)) for name in shown]
    Image.fromarray(np.vstack(strips)).save(DOCS / "samples.jpg", quality=88)
