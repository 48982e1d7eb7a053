"""Finding recipe files, and laying one over another."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from copy import deepcopy
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any, get_args, get_origin

from .errors import InputError, suggest
from .fields import Choice, Section, as_list
from .file_names import path_from
from .stages import Material
from .yaml_io import MAX_DEPTH, parse_yaml, read_yaml

FOLDER = Path(str(files("glyphstream.schemas"))) / "recipes"
MAX_EXTENDS = 16
MAX_PARTS = 64


def builtin_recipes() -> dict[str, Path]:
    return {file.stem: file for file in sorted(FOLDER.glob("*.yaml"), key=lambda file: file.stem)}


def builtin_materials() -> dict[str, Any]:
    return _builtin(FOLDER.parent / "materials.yaml")


@cache
def _builtin(file: Path) -> Any:
    return read_yaml(file)


def locate(source: str | os.PathLike[str], beside: Path = Path()) -> Path:
    """A built-in name comes first; anything else is a path."""
    builtins = builtin_recipes()
    if isinstance(source, str) and source in builtins:
        return builtins[source]
    if not os.path.exists(path := path_from(beside, source)):  # noqa: PTH110 - never raises
        hint = suggest(source, builtins)
        raise InputError(f"'{source}' is neither a file nor a built-in recipe. {hint}")
    if path.is_dir():
        raise InputError(
            f"{source} is a folder. Give a recipe's file, such as a run's recipe.yaml."
        )
    return path


def resolve(
    source: str | os.PathLike[str],
    kind: type[Section],
    beside: Path = Path(),
    is_part: bool = False,
) -> tuple[dict[str, Any], list[Path]]:
    """Return a recipe's data laid over that of the recipes that it extends, and their files."""
    chain, layers = [locate(source, beside)], []
    while True:
        data = deepcopy(_builtin(file)) if (file := chain[-1]).parent == FOLDER else read_yaml(file)
        if not isinstance(data, dict):
            raise InputError(
                f"{chain[-1]} is not a recipe: it should hold `key: value` lines. "
                "`glyphstream recipes aramaic-stone` prints one to start from."
            )
        layers.append(data)
        if "extends" not in data:
            break
        parent = data.pop("extends")
        if not isinstance(parent, str):
            raise InputError(f"{chain[-1]}: extends: give one recipe's name or path.")
        chain.append(locate(parent, beside=chain[-1].parent))
        if any(chain[-1].samefile(child) for child in chain[:-1]):
            raise InputError(f"Recipes extend in a circle: {' -> '.join(map(str, chain))}.")
        if len(chain) > MAX_EXTENDS:
            raise InputError(f"{source} extends through over {MAX_EXTENDS} files. Merge some.")
    merged: dict[str, Any] = {}
    for layer, origin in zip(reversed(layers), reversed(chain), strict=True):
        merged = complete(_merge(merged, layer, kind), kind, origin.parent, is_part)
    return merged, chain


def complete(
    data: dict[str, Any], kind: type[Section], beside: Path, is_part: bool = False
) -> dict[str, Any]:
    """Lay in what a recipe only names, so that it means the same from any folder and release."""
    if is_part and data.get("mix"):
        raise InputError("A recipe in a `mix` has a `mix` of its own. List them all in the first.")
    data = _with_materials(_anchored(data, kind, beside))
    return _with_parts(data, kind, beside) if data.get("mix") else data


def _anchored(data: Any, kind: Any, beside: Path) -> Any:
    """Make each path to a file absolute."""
    if not isinstance(data, dict):
        return data
    anchored = {key: _anchored(value, _kind_of(key, kind), beside) for key, value in data.items()}
    for key, field in kind.model_fields.items() if _is_section(kind) else ():
        if data.get(key) and "suffixes" in (rules := field.json_schema_extra or {}):
            many = get_origin(field.annotation) is tuple
            given = as_list(data[key]) if many else [data[key]]
            if isinstance(given, list | tuple):
                paths = [_path_of(each, rules["suffixes"], beside) for each in given]
                anchored[key] = paths if many else paths[0]
    return anchored


def _path_of(value: Any, suffixes: list[str] | None, beside: Path) -> Any:
    if not isinstance(value, str | os.PathLike):
        return value
    if suffixes and Path(value).suffix.lower() not in suffixes and "/" not in str(value):
        return value
    return os.path.abspath(path_from(beside, value))  # noqa: PTH100 - keeps links


def _with_materials(data: dict[str, Any]) -> dict[str, Any]:
    """Lay the recipe's materials over the built-in ones that it uses or changes."""
    surface, own, used = data.get("surface"), data.get("materials", {}), {}
    if isinstance(surface, dict) and "material" in surface:
        with suppress(ValueError):  # validation will name what is wrong with it
            used = Choice.as_weights(surface["material"])
    if not isinstance(own, dict) or not (used or own):
        return data
    named = {name: each for name, each in builtin_materials().items() if name in used | own}
    return data | {"materials": _merge(named, own, dict[str, Material])}


def _with_parts(data: dict[str, Any], kind: type[Section], beside: Path) -> dict[str, Any]:
    parts = as_list(data["mix"])
    if not isinstance(parts, list):
        return data
    if len(parts) > MAX_PARTS:
        raise InputError(f"mix lists {len(parts):,} recipes. Give up to {MAX_PARTS}.")
    return data | {"mix": [_whole_part(part, kind, beside) for part in parts]}


def _whole_part(part: Any, kind: type[Section], beside: Path) -> Any:
    part = {"recipe": part} if isinstance(part, str) else part
    if not isinstance(part, dict):
        return part
    recipe = {"extends": given} if isinstance(given := part.get("recipe"), str) else given
    if not isinstance(recipe, dict):
        return part
    own = {key: value for key, value in recipe.items() if key != "extends"}
    base = resolve(str(recipe["extends"]), kind, beside, True)[0] if "extends" in recipe else {}
    return part | {"recipe": complete(_merge(base, own, kind), kind, beside, True)}


def assign(data: Any, path: str, value: Any, kind: Any) -> Any:
    """Return `data` with the value at a dotted path changed. A number in it indexes a list."""
    if not path:
        return _merge(data, value, kind)
    if path.count(".") >= MAX_DEPTH:
        raise InputError(f"Cannot set {path:.60}…: a path has up to {MAX_DEPTH} keys.")
    key, _, rest = path.partition(".")
    if kind is Choice and data is not None and key not in ("choice", "weights"):
        with suppress(ValueError):  # validation will name what is wrong with it
            data = Choice.as_weights(data)
    if isinstance(data, list) and key.isdecimal():
        if (at := int(key)) >= len(data):
            raise InputError(f"Cannot set {path}: that list has {len(data)} items, counted from 0.")
        item = assign(data[at], rest, value, next(iter(get_args(kind)), None))
        return [*data[:at], item, *data[at + 1 :]]
    if _is_section(kind) and not rest and key not in kind.model_fields:
        return _merge(data, {key: value}, kind)
    data = _without_rivals(data, {key: value}, kind) if isinstance(data, dict) else {}
    return {**data, key: assign(data.get(key), rest, value, _kind_of(key, kind))}


def parse_assignments(assignments: Iterable[str]) -> dict[str, Any]:
    """From texts such as `image.size=224` to overrides."""
    overrides: dict[str, Any] = {}
    for assignment in assignments:
        path, equals, value = (part.strip() for part in assignment.partition("="))
        if not (path and equals and value):
            raise InputError(f"--set {assignment}: write key.path=value, such as image.size=224.")
        overrides.pop(path, None)  # the last one given is applied last
        overrides[path] = parse_yaml(value, f"--set {path}")
    return overrides


def changes(base: Any, changed: Any, kind: Any) -> Any:
    """What `_merge` must lay over `base`, to give `changed`."""
    if not (_is_section(kind) or get_origin(kind) is dict) or not isinstance(base, dict):
        return changed
    differing = (key for key in changed if changed[key] != base.get(key))
    return {key: changes(base.get(key), changed[key], _kind_of(key, kind)) for key in differing}


def files_named(section: Any) -> Iterator[str]:
    """Every absolute path among a section's file fields, however deep."""
    for key, value in section if isinstance(section, Section) else ():
        if "suffixes" in (type(section).model_fields[key].json_schema_extra or {}):
            names = value if isinstance(value, tuple) else [value or ""]
            yield from (name for name in names if Path(name).is_absolute())
        inner = (
            value.values()
            if isinstance(value, dict)
            else value
            if isinstance(value, tuple)
            else [value]
        )
        yield from (name for each in inner for name in files_named(each))


def _merge(base: Any, change: Any, kind: Any) -> Any:
    """Sections merge key by key. Values, weighted choices among them, are replaced whole."""
    if not (_is_section(kind) or get_origin(kind) is dict):
        return change
    if _is_section(kind) and isinstance(change, dict):
        change = kind.spell_out(change)
    if not (isinstance(base, dict) and isinstance(change, dict)):
        return change
    if not change and get_origin(kind) is dict and not _is_section(get_args(kind)[1]):
        return {}  # `stages: {}` and `inputs: {}` are how those are emptied
    base = _without_rivals(base, change, kind)
    return base | {k: _merge(base.get(k), v, _kind_of(k, kind)) for k, v in change.items()}


def _without_rivals(base: dict[str, Any], change: dict[str, Any], kind: Any) -> dict[str, Any]:
    rivals = getattr(kind, "rivals", ())
    if not any(change.get(key) for key in rivals):
        return base
    return {key: value for key, value in base.items() if key in change or key not in rivals}


def _kind_of(key: str, parent: Any) -> Any:
    if _is_section(parent) and key in parent.model_fields:
        return parent.model_fields[key].annotation
    return get_args(parent)[1] if get_origin(parent) is dict else None


def _is_section(kind: Any) -> bool:
    return isinstance(kind, type) and issubclass(kind, Section)
