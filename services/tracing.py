"""`trace`: from a folder of drawings to an alphabet that a recipe can name."""

import os
import re
from collections import defaultdict
from pathlib import Path

import numpy as np
from pydantic import BaseModel, ValidationError

from glyphstream.generators.sources.drawings import Tracing, trace_drawing
from glyphstream.generators.sources.photographs import pictures_at
from glyphstream.schemas import InputError
from glyphstream.schemas.alphabet import Alphabet, Form, Stroke
from glyphstream.schemas.errors import abridged, explain
from glyphstream.schemas.file_names import composed
from glyphstream.schemas.file_sizes import MAX_ALPHABET_BYTES, require_size
from glyphstream.schemas.names import character_of, is_a_known_letter, signs_of
from glyphstream.schemas.yaml_io import dump_yaml

from .files import replacing, require_new
from .style import Style, measure_style

MAX_DRAWINGS = 5000

_COPY_NUMBER = re.compile(r"(?<=\S)(?:[-_ ]+\d+| ?\(\d+\))$")
_HEADING = """\
# Traced by glyphstream, and yours to edit. x runs right and y runs down; a line of writing is 100
# high. A third number multiplies the hand's stroke width at that point. A `line` has corners at its
# points, a `curve` passes smoothly through them, and a `ring` is a closed curve.
"""


class Traced(BaseModel):
    alphabet: Path
    recipe: Path
    """One to start from, which carves the alphabet at its own stroke width."""
    classes: dict[str, int]
    """Each sign's number of forms."""
    overlaps: dict[str, float]
    """Each drawing's intersection over union with its strokes."""
    stroke_width: float
    """The `hand.width` that gives the drawings back."""
    style: Style


def trace(
    drawings: str | os.PathLike[str], out: str | os.PathLike[str] = "alphabet.yaml"
) -> Traced:
    """Each drawing is one form of one sign. The sign is named by the drawing's folder or, in the
    top folder, by its file: `alef.png`, `alef-2.svg`."""
    source, out = Path(drawings), require_new(out)
    if out.suffix.lower() not in (".yaml", ".yml"):
        raise InputError(f"Cannot save an alphabet as {out}. End its name in .yaml.")
    recipe = require_new(out.with_stem(f"{out.stem}-recipe"))
    if len(paths := pictures_at(source)) > MAX_DRAWINGS:
        raise InputError(f"{source} has {len(paths):,} drawings. Give up to {MAX_DRAWINGS:,}.")
    tracings, top = _trace_all(paths), source if source.is_dir() else source.parent
    forms = dict(zip(tracings, _on_one_line(list(tracings.values())), strict=True))
    style = measure_style(list(forms.values()))
    width = round(sum(style.width) / 2, 3)

    by_name: dict[str, list[Form]] = defaultdict(list)
    stems = {composed(path.stem) for path in forms}
    for path, strokes in forms.items():
        lines = tuple(_stroke(points, width) for points in strokes)
        name = _name_of(Path(composed(path.relative_to(top))), stems)
        by_name[name].append(Form(name=composed(path.name), strokes=lines))
    try:
        alphabet = Alphabet.model_validate({"fitted": True, "letters": _letters(by_name)})
    except ValidationError as error:
        raise explain(error, f"The alphabet that the names in {source} give") from None

    hand = {"width": [max(round(0.8 * width, 3), 0.01), min(round(1.3 * width, 3), 0.4)]}
    starter = {
        "extends": "aramaic-stone",
        "script": {"alphabet": out.name, "characters": []},
        "hand": hand,
    }
    starter["description"] = f"The signs of {out.name} on stone."
    strokes_text = dump_yaml(alphabet.model_dump(mode="json", exclude_defaults=True), flow=False)
    _save(out, _HEADING + strokes_text, recipe, dump_yaml(starter))
    return Traced(
        alphabet=out,
        recipe=recipe,
        classes={letter.name: len(letter.forms) for letter in alphabet.letters},
        overlaps={str(path): round(each.overlap, 3) for path, each in tracings.items()},
        stroke_width=width,
        style=style,
    )


def _save(out: Path, strokes: str, recipe: Path, starter: str) -> None:
    """Both, or neither."""
    with replacing(out) as first, replacing(recipe) as second:
        for partial, text in ((first, strokes), (second, starter)):
            partial.write_text(f"format: 1\n{text}", encoding="utf-8", errors="replace")
        require_size("The alphabet of these drawings", first.stat().st_size, MAX_ALPHABET_BYTES)


def _trace_all(paths: list[Path]) -> dict[Path, Tracing]:
    tracings, problems = {}, []
    for path in paths:
        try:
            tracings[path] = trace_drawing(path)
        except InputError as error:
            problems.append(str(error))
    if problems:
        advice = "Put these right, or move them out of the folder."
        raise InputError("\n".join([*abridged(problems), advice]))
    return tracings


def _on_one_line(tracings: list[Tracing]) -> list[list[np.ndarray]]:
    """In line heights. Drawings of one height keep their sizes and levels relative to each other.
    Of others nothing is known, so each is made to fill the line."""
    points = [np.vstack(each.strokes) for each in tracings]
    lows = np.array([(each[:, :2] - each[:, 2:] / 2).min(0) for each in points])
    extents = np.array([(each[:, :2] + each[:, 2:] / 2).max(0) for each in points]) - lows
    scales = extents.max(1)
    if len({each.page_height for each in tracings}) == 1:
        scales[:] = max(np.quantile(extents[:, 1], 0.8), scales.max() / 5)
        lows[:, 1] = np.quantile(lows[:, 1], 0.2)
    return [
        [(stroke - [*low, 0]) / scale for stroke in each.strokes]
        for each, low, scale in zip(tracings, lows, scales, strict=True)
    ]


def _stroke(points: np.ndarray, width: float) -> Stroke:
    shares = (points[:, 2] / width).round(2).clip(0.05, 20)
    rows = np.column_stack([(100 * points[:, :2]).round(1), shares])
    return Stroke.model_validate({"kind": "line", "points": rows.tolist()})


def _name_of(path: Path, stems: set[str]) -> str:
    """`alef-2` is a second alef, but `AB-02` is a sign of its own unless there is a plain `AB`."""
    name = path.parts[0] if len(path.parts) > 1 else path.stem
    bare = _COPY_NUMBER.sub("", name) if len(path.parts) == 1 else name
    if bare in stems or (len(bare) == 1 and not bare.isascii()) or is_a_known_letter(bare):
        name = bare
    # `A1` and `bird` are the user's own names here, not a hieroglyph and an emoji.
    says_character = re.search(r"^U\+|[-_ ](letter|sign|hieroglyph)", name, re.IGNORECASE)
    return (character_of(name) if says_character else None) or name


def _letters(by_name: dict[str, list[Form]]) -> list[dict[str, object]]:
    characters = [name for name in by_name if len(name) == 1 and not name.isascii()]
    signs = {sign.character: dict(sign) for sign in signs_of(characters)}
    return [signs.get(name, {"name": name}) | {"forms": forms} for name, forms in by_name.items()]
