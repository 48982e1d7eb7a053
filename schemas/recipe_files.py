"""Finding recipe files, and laying one over another."""

import os
from contextlib import suppress
from importlib.resources import files
from pathlib import Path
from typing import Any, get_args, get_origin

from .errors import InputError, suggest
from .fields import Choice, Section
from .yaml_io import read_yaml

FOLDER = Path(str(files("glyphstream.schemas"))) / "recipes"
MAX_EXTENDS = 16


def builtin_recipes() -> dict[str, Path]:
    return {file.stem: file for file in sorted(FOLDER.glob("*.yaml"), key=lambda file: file.stem)}


def locate(source: str | os.PathLike[str], beside: Path = Path()) -> Path:
    """A built-in name comes first; anything else is a path."""
    builtins = builtin_recipes()
    if isinstance(source, str) and source in builtins:
        return builtins[source]
    path = beside / os.path.expanduser(source)  # noqa: PTH111 - Path raises on an unknown user
    if not path.exists():
        hint = suggest(source, builtins)
        raise InputError(f"'{source}' is neither a file nor a built-in recipe. {hint}")
    return path


def resolve(
    source: str | os.PathLike[str], kind: type[Section]
) -> tuple[dict[str, Any], list[Path]]:
    """Return a recipe's data laid over that of the recipes that it extends, and their files."""
    chain, layers = [locate(source)], []
    while True:
        data = read_yaml(chain[-1])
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
    for layer in reversed(layers):
        merged = _merge(merged, layer, kind)
    return merged, chain


def assign(data: Any, path: str, value: Any, kind: Any) -> Any:
    """Return `data` with the value at a dotted path changed. A number in it indexes a list."""
    if not path:
        return _merge(data, value, kind)
    key, _, rest = path.partition(".")
    if kind is Choice and data is not None and key not in ("choice", "weights"):
        with suppress(ValueError):  # validation will name what is wrong with it
            data = Choice.as_weights(data)
    if isinstance(data, list) and key.isdecimal():
        if (at := int(key)) >= len(data):
            raise InputError(f"Cannot set {path}: that list has {len(data)} items, counted from 0.")
        return [*data[:at], assign(data[at], rest, value, None), *data[at + 1 :]]
    data = data if isinstance(data, dict) else {}
    return {**data, key: assign(data.get(key), rest, value, _kind_of(key, kind))}


def _merge(base: Any, change: Any, kind: Any) -> Any:
    """Sections merge key by key. Values, weighted choices among them, are replaced whole."""
    if not (_is_section(kind) or get_origin(kind) is dict):
        return change
    if not (isinstance(base, dict) and isinstance(change, dict)):
        return change
    return base | {k: _merge(base.get(k), v, _kind_of(k, kind)) for k, v in change.items()}


def _kind_of(key: str, parent: Any) -> Any:
    if _is_section(parent) and key in parent.model_fields:
        return parent.model_fields[key].annotation
    return get_args(parent)[1] if get_origin(parent) is dict else None


def _is_section(kind: Any) -> bool:
    return isinstance(kind, type) and issubclass(kind, Section)
