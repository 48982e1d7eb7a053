"""Drawing the values of a recipe's random fields for a batch of indices."""

import hashlib
from collections.abc import Iterator, Mapping, Sequence, Set

import numpy as np

from glyphstream.schemas import Recipe, habits
from glyphstream.schemas.clay import Clay, Scribes, Stylus, Tablet
from glyphstream.schemas.fields import Choice, Quantity, Section
from glyphstream.schemas.pages import Page
from glyphstream.schemas.stages import PROFILES, RELIEFS, Effect, Relief

from .kernels.chance import derive, uniform
from .kernels.jit import kernel

Draws = dict[str, np.ndarray]
"""For each section's path, a record for each sample: its fields as float32, and a `key` for any
further randomness. An effect has `on`, 0 or 1, and a name is its place in `Drawer.names`."""


class Drawer:
    """Each field is keyed by the seed and its own path, so changing one never moves another."""

    def __init__(self, recipe: Recipe, more: Mapping[str, Section], read: Set[str]) -> None:
        """`more` has the settings of users' stages, by path. Stages need the paths in `read`."""
        self._names = {
            "material": list(recipe.surface.material.names),
            "relief": RELIEFS,
            "profile": PROFILES,
        }
        materials = {
            f"materials.{name}": recipe.materials[name] for name in self._names["material"]
        }
        sections = dict(_random_sections(recipe)) | materials | {"surface.flat": Relief(), **more}
        # Drawing a section costs microseconds, which small pictures would feel.
        sections = {
            path: section
            for path, section in sections.items()
            if path in read
            or "parameters" in recipe.outputs
            or not isinstance(section, Effect | Page | Stylus | Clay | Tablet)
        }
        self._curriculum, self._scribes = recipe.curriculum, recipe.scribes
        self._seed, self._taught = recipe.seed, "teacher.hand" in read
        self._tables = {
            path: _Table(section, f"{recipe.seed}/{path}", {} if path in more else self._names)
            for path, section in sections.items()
        }

    def names(self, path: str, field: str) -> Sequence[str]:
        """What a field's numbers stand for. Empty unless it is a choice of names."""
        table = self._tables.get(path)
        return table.names.get(field, ()) if table else self._names.get(field, ())

    def draw(self, indices: np.ndarray) -> Draws:
        """`material` and `relief` hold the values of whichever kind each sample drew."""
        course, full = self._curriculum, np.ones(len(indices))
        held_back = course.effects if course.samples else ()
        share = np.minimum(indices / max(course.samples, 1), 1)
        strength = course.start + (1 - course.start) * share
        draws = {
            path: table.draw(indices, strength if path.startswith(held_back) else full)
            for path, table in self._tables.items()
        }
        for path in self._tables.keys() & habits.SECTIONS:
            if self._scribes.count:
                own = self._tables[path].draw(scribes_of(self._scribes, self._seed, indices), full)
                own["key"], draws[path] = draws[path]["key"], own
            if self._taught:
                draws[f"teacher.{path}"] = self._tables[path].draw(np.zeros_like(indices), full)
        for field, parent in (("material", "materials"), ("relief", "surface")):
            kinds = [draws.pop(f"{parent}.{name}") for name in self._names[field]]
            draws[field] = _select(kinds, draws["surface"][field])
        return draws


def scribes_of(scribes: Scribes, seed: int, indices: np.ndarray) -> np.ndarray:
    """Who writes each sample. Unless they are the classes, it has nothing to do with its class."""
    return indices % scribes.count if scribes.label else pick_among(scribes.count, seed, indices)


def pick_among(count: int, seed: int, indices: np.ndarray) -> np.ndarray:
    return (uniforms(derive_key(seed, "pick"), indices) * count).astype(np.int64)


def derive_key(seed: int | str, purpose: str) -> np.uint64:
    """A key that is the same in every process, as `hash` is not."""
    digest = hashlib.blake2b(f"{seed}/{purpose}".encode(), digest_size=8).digest()
    return np.uint64(int.from_bytes(digest, "little"))


@kernel
def uniforms(key: np.uint64, indices: np.ndarray) -> np.ndarray:
    """A number in [0, 1) for each index."""
    numbers = np.empty(len(indices))
    for n, index in enumerate(indices):
        numbers[n] = uniform(key, index)
    return numbers


class _Table:
    """One section's fields, each as ranges with cumulative weights."""

    def __init__(self, section: Section, scope: str, names: dict[str, list[str]]) -> None:
        fields = {name: value for name, value in section if isinstance(value, Quantity | Choice)}
        self.names = {
            name: names.get(name, value.names)
            for name, value in fields.items()
            if isinstance(value, Choice)
        }
        pieces = [_pieces(value, self.names.get(name, ())) for name, value in fields.items()]
        self._pieces = np.concatenate([np.empty((0, 3)), *pieces])
        self._starts = np.cumsum([0, *map(len, pieces)])
        self._keys = np.array([derive_key(scope, name) for name in [*fields, ""]])
        self._is_effect = isinstance(section, Effect)
        columns = [("on" if name == "chance" else name, np.float32) for name in fields]
        self._dtype = np.dtype([*columns, ("key", np.uint64)], align=True)

    def draw(self, indices: np.ndarray, strength: np.ndarray) -> np.ndarray:
        """`strength` multiplies an effect's chance."""
        records = np.zeros(len(indices), self._dtype)
        rows = records.view(np.uint8).reshape(len(indices), self._dtype.itemsize)
        values, keys = rows.view(np.float32), rows.view(np.uint64)
        fixed = self._keys, self._starts, self._pieces, self._is_effect
        _draw(indices, strength, *fixed, values, keys)
        return records


@kernel
def _draw(
    indices: np.ndarray,
    strength: np.ndarray,
    field_keys: np.ndarray,
    starts: np.ndarray,
    pieces: np.ndarray,
    is_effect: bool,
    values: np.ndarray,
    keys: np.ndarray,
) -> None:
    for n, index in enumerate(indices):
        for field in range(len(starts) - 1):
            key, piece = derive(field_keys[field], index), starts[field]
            while piece < starts[field + 1] - 1 and pieces[piece, 0] <= uniform(key, 0):
                piece += 1
            low, high = pieces[piece, 1], pieces[piece, 2]
            values[n, field] = low + (high - low) * uniform(key, 1)
        keys[n, -1] = derive(field_keys[-1], index)
        if is_effect:
            values[n, 0] = uniform(derive(field_keys[0], index), 2) < values[n, 0] * strength[n]


def _pieces(value: Quantity | Choice, names: Sequence[str]) -> np.ndarray:
    if isinstance(value, Choice):
        ranges = np.repeat([[names.index(name)] for name in value.names], 2, axis=1)
    else:
        ranges = np.array(value.ranges)
    return np.column_stack([np.cumsum(value.weights), ranges])


def _random_sections(section: Section, path: str = "") -> Iterator[tuple[str, Section]]:
    if any(isinstance(value, Quantity | Choice) for _, value in section):
        yield path, section
    for name, value in section:
        if isinstance(value, Section):
            yield from _random_sections(value, f"{path}.{name}".lstrip("."))


def _select(kinds: list[np.ndarray], which: np.ndarray) -> np.ndarray:
    """Row n of `kinds[which[n]]`. As bytes, because NumPy is slow to copy records."""
    rows = np.stack([kind.view(np.uint8).reshape(len(which), kind.itemsize) for kind in kinds])
    return rows[which.astype(np.intp), np.arange(len(which))].view(kinds[0].dtype)[:, 0]
