"""Past a limit the refusal is clear, and takes little time and memory."""

import resource
import struct
import time
import zlib
from contextlib import contextmanager

import psutil
import pytest
from PIL import Image

from glyphstream.generators.inputs import read_inputs
from glyphstream.generators.sources.drawings import trace_drawing
from glyphstream.generators.sources.photographs import find_pictures, open_picture, page_sizes
from glyphstream.schemas import InputError, Recipe
from glyphstream.schemas.alphabet import Alphabet
from glyphstream.schemas.errors import explain
from glyphstream.schemas.study import Study
from glyphstream.services.labelled import read_labelled

RECIPE = Recipe()


@contextmanager
def refused(message):
    limits, started = resource.getrlimit(resource.RLIMIT_AS), time.thread_time()
    resource.setrlimit(resource.RLIMIT_AS, (psutil.Process().memory_info().vms + 2**29, limits[1]))
    try:
        with pytest.raises(InputError, match=message) as refusal:
            yield
    finally:
        resource.setrlimit(resource.RLIMIT_AS, limits)
    assert time.thread_time() - started < 5
    assert len(str(refusal.value)) < 20_000


def labelled(source, image=RECIPE.image):
    return read_labelled(source, RECIPE.script.letters(), image)


def inputs(name, field):
    return lambda file: read_inputs(Recipe.load(name, {field: file}))


def chain(first, link, count):
    """Each line is an alias of the one before, in `link`."""
    lines = (f"a{n + 1}: &a{n + 1} {link.replace('*', f'*a{n}')}\n" for n in range(count))
    return f"a0: &a0 {first}\n" + "".join(lines)


def nested(levels):
    return "{name: OneOf, transforms: [" * (levels - 1) + "{name: Blur}" + "]}" * (levels - 1)


@pytest.mark.parametrize(
    ("name", "read", "limit"),
    [
        ("recipe.yaml", Recipe.load, 1),
        ("alphabet.yaml", inputs("aramaic-stone", "script.alphabet"), 4),
        ("text.txt", inputs("latin-manuscript", "text.source"), 8),
        ("drawing.svg", trace_drawing, 8),
        ("manifest.csv", labelled, 64),
        ("font.ttf", inputs("latin-manuscript", "text.fonts"), 256),
    ],
)
def test_a_huge_file_is_not_read(tmp_path, name, read, limit):
    with (tmp_path / name).open("wb") as file:
        file.truncate(2**36)  # a hole, which takes no room
    with refused(f"{name} is over the limit of {limit} MiB"):
        read(tmp_path / name)


@pytest.mark.parametrize(
    ("side", "message"), [(13_400, "over 178 megapixels"), (13_300, "memory|truncated")]
)
def test_a_huge_picture_is_not_decoded(tmp_path, side, message):
    Image.new("RGB", (8, 8)).save(file := tmp_path / "huge.png")
    content = bytearray(file.read_bytes())
    content[16:24] = struct.pack(">II", side, side)
    content[29:33] = struct.pack(">I", zlib.crc32(content[12:29]))
    file.write_bytes(content)
    with refused(message):
        assert page_sizes(file) == [(side, side)]
        open_picture(file)


RECIPES = {
    "brackets": ("seed: " + "[" * 5000, "depth of over 20"),
    "deep aliases": (chain("{name: Blur}", "{transforms: [*]}", 300), "depth of over 20"),
    "wide aliases": (chain("[x]", "[*, *, *, *, *, *, *, *, *]", 12), "over 200,000 values"),
    "merges": (chain("{x: 1}", "{<<: [*, *, *, *, *, *, *, *, *]}", 8), "over 200,000 values"),
    "long aliases": (chain("x" * 10_000, "[*, *, *, *, *, *, *, *, *]", 5), "characters"),
    "mix": (f"mix: [{'aramaic-stone, ' * 2000}]", "2,000 recipes. Give up to 64"),
    "own mix": ("mix: [own.yaml]", "has a `mix` of its own"),
    "nested steps": (f"augment: [{nested(6)}]", "augment: .* up to 5 levels"),
    "steps": (f"augment: [{'{name: Blur}, ' * 257}]", "augment: give up to 256 steps"),
    "classes": ("script: {fonts: a.ttf, characters: U+0041-U+10FFFF}", "over 10,000 classes"),
    "given": (f"text: {{given: {'a' * 2001}}}", "text.given: .* 2000 characters"),
    "picture": ("kind: page\nimage: {size: 4096}", "up to 4,194,304 pixels"),
    "letter": ("image: {size: 1025}", "up to 1024 px"),
}


@pytest.mark.parametrize("case", RECIPES)
def test_a_runaway_recipe_is_refused(tmp_path, case):
    text, message = RECIPES[case]
    (tmp_path / "own.yaml").write_text(text)
    with refused(message):
        Recipe.load(tmp_path / "own.yaml")


def test_the_deepest_pipeline_can_be_saved_in_a_mix_and_read_again(tmp_path):
    steps = nested(5).replace("Blur", "Affine, args: {scale: {x: [1, 2]}}")
    (file := tmp_path / "own.yaml").write_text(f"mix: [recipe: {{augment: [{steps}]}}]")
    file.write_text((recipe := Recipe.load(file)).to_yaml())
    assert Recipe.load(file) == recipe


def test_a_chain_of_recipes_or_keys_is_bounded(tmp_path):
    for number in range(17):
        text = f"extends: {number - 1}.yaml" if number else "seed: 5"
        (tmp_path / f"{number}.yaml").write_text(text)
    assert Recipe.load(tmp_path / "15.yaml").seed == 5
    with refused("over 16 files"):
        Recipe.load(tmp_path / "16.yaml")
    with refused("up to 20 keys"):
        RECIPE.override({"stages" + ".a" * 5000: 1})


LETTER = {"name": "a", "forms": [{"strokes": ["line 0,0 1,1"]}]}
PIECE = {"photograph": "a", "centre": [9, 9], "size": [9, 9]}


@pytest.mark.parametrize(
    ("kind", "data", "message"),
    [
        (Alphabet, {"letters": [LETTER] * 10_001}, "letters: .* up to 10,000"),
        (Alphabet, {"letters": [{"name": "a", "form": 1}] * 5000}, "and 4,990 more"),
        (Study, {"classes": [{"name": "a", "folder": "a"}] * 33}, "classes: .* up to 32"),
        (Study, {"classes": [{"name": "a", "pieces": [PIECE] * 2001}] * 2}, "up to 2,000"),
    ],
)
def test_too_many_items_or_mistakes_are_refused(kind, data, message):
    with refused(message):
        try:
            kind.model_validate(data)
        except ValueError as error:
            raise explain(error, "It") from None


def test_a_manifest_is_bounded_in_lines_in_memory_and_in_what_is_said_of_it(tmp_path):
    (file := tmp_path / "manifest.csv").write_text("path,label\n" + "a,b\n" * 2**20)
    with refused("over 1,048,576 lines"):
        labelled(file)
    file.write_text("path,label\n" + "".join(f"{n}.png,alfe\n" for n in range(3000)))
    with refused("3,000 pictures, and 8 GiB hold 2,730 of 1024 px"):
        labelled(file, RECIPE.image.model_copy(update={"size": 1024}))
    with refused("and 2,900 more"):
        labelled(file)


def test_a_folder_is_not_listed_without_end(tmp_path, monkeypatch):
    for number in range(65):
        (tmp_path / f"{number}.png").touch()
    with refused("over 64 photographs of a material"):
        inputs("aramaic-stone", "materials.basalt.photographs")(tmp_path)
    monkeypatch.setattr("glyphstream.generators.sources.photographs.MAX_PICTURES", 64)
    with refused("over 64 files"):
        find_pictures(tmp_path)
