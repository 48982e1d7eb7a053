"""The page's controls, as the recipe's schema describes them."""

import inspect
import re
from collections.abc import Iterator
from typing import Any, Literal, get_args, get_origin

from pydantic import BaseModel
from pydantic.fields import FieldInfo

from glyphstream.generators.inputs import read_inputs
from glyphstream.generators.stages import sections_of
from glyphstream.schemas import Recipe
from glyphstream.schemas.fields import Choice, Quantity, Section
from glyphstream.schemas.recipe_files import builtin_materials
from glyphstream.schemas.stages import Effect
from glyphstream.schemas.switches import ways_off

_UNIT = re.compile(
    r"\b[Ii]n (line heights|stroke widths|half widths|frames|ems|degrees|pixels|lines)"
)
_KIND_OF_NUMBER = {"Share": "share", "Chance": "chance", "Multiplies": "times", "Pixels": "pixels"}
_SWITCHES = {"layout": "neighbours", "surface": "material"}
_OF_LEAVES = ("bleed", "corrosion", "tides", "foxing", "mould", "folds", "wormholes", "tears")


class Control(BaseModel):
    path: str
    kind: Literal["quantity", "number", "options", "text"]
    value: Any
    help: str
    unit: str = ""
    limits: list[float] = []
    whole: bool = False
    options: list[Any] = []


class Group(BaseModel):
    path: str
    help: str
    switch: str | None
    """The name that turns it off, in `off`."""
    is_effect: bool
    controls: list[Control]


def controls_of(recipe: Recipe) -> list[Group]:
    """For the sections that this recipe's stages read, in the order of the schema."""
    read = sections_of(read_inputs(recipe).parts[0]) | {"image", "degradation"}
    if recipe.kind != "scan":
        read |= {"ink", "clay" if "stylus" in read else "", "text" if recipe.is_leaf else "script"}
        read |= {f"surface.{name}" for name in recipe.surface.relief.names}
        read |= {f"materials.{name}" for name in recipe.surface.material.names}
    if not recipe.is_leaf:
        read -= {
            f"damage.{name}"
            for name in _OF_LEAVES
            if not getattr(recipe.damage, name).chance.written
        }
    return [_group(path, section) for path, section in _sections(recipe, "") if path in read]


def _sections(section: Any, path: str) -> Iterator[tuple[str, Section]]:
    for name, value in section.items() if isinstance(section, dict) else section:
        if isinstance(value, Section):
            yield path + name, value
        if isinstance(value, Section | dict):
            yield from _sections(value, f"{path}{name}.")


def _group(path: str, section: Section) -> Group:
    values, switch = section.model_dump(mode="json"), _SWITCHES.get(path, path)
    return Group(
        path=path,
        help=" ".join(str(inspect.getdoc(type(section))).split()),
        switch=switch if switch in ways_off() else None,
        is_effect=isinstance(section, Effect),
        controls=[
            _control(f"{path}.{name}", field, values[name])
            for name, field in type(section).model_fields.items()
            if not isinstance(getattr(section, name), Section)
        ],
    )


def _control(path: str, field: FieldInfo, value: Any) -> Control:
    rules: Any = field.json_schema_extra or {}
    help, kind = field.description or "", field.annotation
    unit = match[1] if (match := _UNIT.search(help)) else _KIND_OF_NUMBER.get(help.split()[0], "")
    control = Control(path=path, kind="text", value=value, help=help, unit=unit)
    bounds = [
        getattr(rule, end) for rule in field.metadata for end in ("ge", "le") if hasattr(rule, end)
    ]
    if kind is Quantity:
        control.kind, control.limits = "quantity", rules["limits"]
    elif kind is Choice:
        control.options = rules["names"] or list(builtin_materials())
    elif kind in (int, float) and len(bounds) == 2:
        control.kind, control.limits, control.whole = "number", bounds, kind is int
    elif kind is bool or get_origin(kind) is Literal:
        control.kind, control.options = "options", list(get_args(kind) or (False, True))
    return control
