"""Which recipes a request may ask for. It can name no other file, and bring in no code."""

import os
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

from glyphstream.schemas import InputError, Recipe, builtin_recipes
from glyphstream.schemas.errors import suggest
from glyphstream.schemas.recipe_files import files_named, parse_assignments
from glyphstream.schemas.switches import ways_off
from glyphstream.schemas.yaml_io import dump_yaml

MAX_NEW_CLASSES = 300

# A part of a mix can name files to extend, a transform can name files, and a stage is code.
_CLOSED = ("mix", "augment", "stages", "inputs")


class Forbidden(InputError):
    """What only the command line may ask for."""


class Shelf:
    """The built-in recipes, and the one that the studio was opened with, which comes first."""

    def __init__(self, source: str, overrides: dict[str, Any], folders: Sequence[Path]) -> None:
        own = source not in builtin_recipes()
        self._sources = {Path(source).name: os.path.abspath(source)} if own else {source: source}  # noqa: PTH100
        self._sources = self._sources | {n: n for n in builtin_recipes() if n not in self._sources}
        self.names = list(self._sources)
        self._loaded = {self.names[0]: Recipe.load(source, overrides)}
        self._own_files = set(files_named(self._loaded[self.names[0]]))
        self._folders = [folder.resolve() for folder in folders]
        self.changed = lru_cache(maxsize=8)(self._changed)

    def base(self, name: str | None) -> Recipe:
        if (name := name or self.names[0]) not in self._sources:
            raise InputError(
                f"'{name}' is not a recipe of this studio. {suggest(name, self.names)}"
            )
        if name not in self._loaded:
            self._loaded[name] = Recipe.load(name)
        return self._loaded[name]

    def as_file(self, name: str | None, recipe: Recipe) -> str:
        source = self._sources[name or self.names[0]]
        return dump_yaml(
            {"format": recipe.format, "extends": source} | recipe.changes_from(Recipe.load(source)),
            flow=None,
        )

    def _changed(
        self, name: str | None, assignments: tuple[str, ...], off: tuple[str, ...]
    ) -> Recipe:
        base, overrides = self.base(name), parse_assignments(assignments)
        for path in overrides:
            if (first := path.partition(".")[0]) in _CLOSED:
                raise Forbidden(f"{path}: only a recipe on the command line can set that.")
            if first not in Recipe.model_fields:
                raise InputError(f"{path}: no such key. {suggest(first, Recipe.model_fields)}")
        for stage in off:
            if stage not in ways_off():
                raise InputError(f"'{stage}' is not a stage. {suggest(stage, ways_off())}")
        recipe = base.override(overrides) if overrides else base
        if off:  # apart, so that a wrong value is not hidden by its stage being off
            recipe = recipe.override({k: v for stage in off for k, v in ways_off()[stage].items()})
        for file in set(files_named(recipe)) - self._own_files:
            if "\0" in file or not any(map(Path(file).resolve().is_relative_to, self._folders)):
                raise Forbidden(
                    "That file is outside the folders that the studio was given with --files."
                )
        if len(recipe.script.characters) > len(base.script.characters) + MAX_NEW_CLASSES:
            raise InputError(f"script.characters: the studio adds up to {MAX_NEW_CLASSES} classes.")
        return recipe
