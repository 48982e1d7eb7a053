"""The stages of a recipe that can be turned off, and how."""

from contextlib import suppress
from functools import cache
from operator import attrgetter
from typing import Any

from .errors import InputError
from .fields import Section
from .recipe import Recipe
from .stages import Effect

_NEIGHBOURS = ("neighbours", "dividers", "lines", "rules")
_VARIATION = (
    "swell",
    "contrast",
    "jitter",
    "bend",
    "reshape",
    "slant",
    "proportion",
    "hooks",
    "serifs",
)


def switches(recipe: Recipe) -> dict[str, dict[str, Any]]:
    """Those of `ways_off` that change this recipe."""
    found = {}
    for name, changes in ways_off().items():
        with suppress(InputError):  # flat writing cannot do without its ink
            if recipe.override(changes).differences(recipe, {"materials"}):
                found[name] = changes
    return found


@cache
def ways_off() -> dict[str, dict[str, Any]]:
    """For each stage, the overrides that turn it off. An effect's chance goes to 0, and any other
    stage to its plain default."""
    plain = Recipe()

    def reset(path: str, *fields: str) -> dict[str, Any]:
        values = attrgetter(path)(plain).model_dump(mode="json")
        return {f"{path}.{field}": values[field] for field in fields or values}

    return {
        "hand": reset("hand", *_VARIATION),
        "neighbours": reset("layout", *_NEIGHBOURS),
        "crop": reset("layout", "margin", "border", "offset", "stretch"),
        "material": {"surface.material": "plain"},
        "light": reset("light"),
        "camera.view": reset("camera.view"),
        "camera.exposure": reset("camera.exposure"),
        **{path: {f"{path}.chance": 0} for path in _effects(plain, "")},
        **{name: {name: empty} for name, empty in (("stages", {}), ("augment", []), ("mix", []))},
    }


def _effects(section: Section, prefix: str) -> list[str]:
    inner = [(prefix + name, value) for name, value in section if isinstance(value, Section)]
    own = [path for path, value in inner if isinstance(value, Effect)]
    return own + [each for path, value in inner for each in _effects(value, f"{path}.")]
