"""A user's labelled photographs, from class folders or from a manifest."""

import os
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from PIL.Image import registered_extensions

from glyphstream.generators.sources.photographs import find_pictures, pictures_at, read_photograph
from glyphstream.schemas import InputError, Sign, SignNames
from glyphstream.schemas.errors import abridged, unusable
from glyphstream.schemas.file_names import path_from
from glyphstream.schemas.recipe import Image

from .manifest import Entry, read_manifest

MAX_BYTES = 8 * 2**30

_MOST_UNLABELLED = 3000

_Found = tuple[Path, str, str, str]  # a picture, its class, its group, and where it is listed


@dataclass(frozen=True)
class Labelled:
    """Pictures as a model sees them, with their true classes."""

    names: list[str]
    images: np.ndarray
    labels: np.ndarray
    skipped: list[str] = field(default_factory=list)
    """What was left out, each with its reason."""
    groups: list[str] = field(default_factory=list)
    """Each picture's inscription, from a manifest's `group` column, or else empty text."""

    def subset(self, rows: np.ndarray) -> "Labelled":
        names, groups = ([each[row] for row in rows] for each in (self.names, self.groups))
        return Labelled(names, self.images[rows], self.labels[rows], self.skipped, groups)


def read_labelled(
    source: str | os.PathLike[str], signs: Sequence[Sign], image: Image, skip_unusable: bool = False
) -> Labelled:
    """Read a manifest, a folder that holds `manifest.csv`, or a folder of class folders.

    An unknown class or unreadable picture is an error, unless `skip_unusable` is set.
    """
    source = Path(source)
    if not source.exists():
        raise InputError(f"{source} doesn't exist. Give a folder of class folders, or a manifest.")
    problems: list[str] = []
    manifest = _manifest_of(source)
    files = _by_file(manifest, problems) if manifest else {}
    entries = list(
        _listed(manifest, files, problems) if manifest else _in_folders(source, problems)
    )

    images = _room_for(len(entries), image, source)
    known, unknown = _labels_of({name for _, name, _, _ in entries}, SignNames(signs))
    names, labels, groups = list[str](), [], []
    for path, name, group, where in entries:
        if name in unknown:
            problems.append(f"{where}: {unknown[name]}")
            continue
        try:
            images[len(names)] = read_photograph(path, image.size, image.channels, image.padding)
        except InputError as error:
            problems.append(f"{where}: {error}")
        else:
            names.append(str(path))
            labels.append(known[name])
            groups.append(group)

    problems = list(dict.fromkeys(problems))
    listing = "".join(f"\n  {problem}" for problem in abridged(problems))
    if not names:
        raise InputError(
            f"{source} has no labelled pictures that can be used. Put each class in a folder named "
            f"after it, or add a manifest.csv with the columns path,label.{listing}"
        )
    if problems and not skip_unusable:
        raise unusable([f"Some of {source} cannot be used:{listing}"])
    if manifest and source.is_dir():
        unlisted = [path for path in find_pictures(source) if os.path.normpath(path) not in files]
        problems += [f"{path} is not in {manifest.name}." for path in unlisted]
    return Labelled(names, images[: len(names)], np.array(labels), problems, groups)


def read_unlabelled(source: str | os.PathLike[str], image: Image) -> tuple[list[str], np.ndarray]:
    """The paths and pixels of the pictures below a folder, or of an even sample of a great many."""
    paths = pictures_at(Path(source))
    paths = paths[:: -(-len(paths) // _MOST_UNLABELLED)]
    images = [read_photograph(path, image.size, image.channels, image.padding) for path in paths]
    return list(map(str, paths)), np.stack(images)


def _room_for(count: int, image: Image, source: Path) -> np.ndarray:
    if count > (most := MAX_BYTES // (image.size**2 * image.channels)):
        raise InputError(
            f"{source} has {count:,} pictures, and {MAX_BYTES >> 30} GiB hold {most:,} of "
            f"{image.size} px. Give fewer at a time."
        )
    return np.empty((count, image.size, image.size, image.channels), np.uint8)


def _labels_of(names: set[str], classes: SignNames) -> tuple[dict[str, int], dict[str, str]]:
    """Those that are known, and what is wrong with each of the others."""
    known, unknown = {}, {}
    for name in names:
        try:
            known[name] = classes.label(name)
        except InputError as error:
            unknown[name] = str(error)
    return known, unknown


def _manifest_of(source: Path) -> Path | None:
    if source.is_dir():
        return next(
            (file for file in source.iterdir() if file.name.lower() == "manifest.csv"), None
        )
    if source.suffix.lower() in registered_extensions():
        raise InputError(f"{source} is one picture. Give a labelled folder, or use `predict`.")
    return source


def _by_file(manifest: Path, problems: list[str]) -> dict[str, list[Entry]]:
    files = defaultdict(list)
    for entry in read_manifest(manifest):
        if entry.path and entry.label:
            files[os.path.normpath(path_from(manifest.parent, entry.path))].append(entry)
        else:
            lack = f"{entry.path} has no label" if entry.path else f"{entry.label} has no path"
            problems.append(f"{manifest.name} line {entry.line}: {lack}.")
    return files


def _listed(manifest: Path, files: dict[str, list[Entry]], problems: list[str]) -> Iterator[_Found]:
    for first, *again in files.values():
        where = f"{manifest.name} line {first.line}"
        if again:
            others = ", ".join(f"as {entry.label} on line {entry.line}" for entry in again)
            problems.append(
                f"{where}: {first.path} is listed as {first.label}, and again {others}."
            )
        else:
            yield path_from(manifest.parent, first.path), first.label, first.group, where


def _in_folders(folder: Path, problems: list[str]) -> Iterator[_Found]:
    for path in find_pictures(folder):
        if path.parent == folder:
            problems.append(f"{path} has no class. Move it into a folder named after its letter.")
        else:
            name = path.relative_to(folder).parts[0]
            yield path, name, "", f"folder {name}"
