"""Which pages `restore` reads, and a name of its own for each result."""

import os
from collections import Counter
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from glyphstream.generators.sources.photographs import notes_in, page_sizes, pictures_at
from glyphstream.schemas import InputError
from glyphstream.schemas.file_names import folded

from .pairing import by_stem

PathLike = str | os.PathLike[str]

STAMP = "glyphstream"
_MOST_SHOWN = 40


class PlannedPage(NamedTuple):
    source: Path
    number: int
    target: Path
    reference: Path | None
    shown: bool


def stamp_of(file: Path) -> str | None:
    """What `restore` noted in a file that it made."""
    return notes_in(file).get(STAMP)


def plan_pages(
    images: Iterable[PathLike] | PathLike,
    out: Path,
    reference: PathLike | None,
    on_unusable: Callable[[str], None],
) -> list[PlannedPage]:
    found: list[tuple[Path, int, Path]] = []
    for source, name in _sources(images, out).items():
        try:
            count = len(page_sizes(source))
        except InputError as error:
            on_unusable(str(error))
            continue
        numbers = [f"-{n:0{len(str(count))}}" * (count > 1) for n in range(1, count + 1)]
        found += [(source, n, name.with_name(name.stem + each)) for n, each in enumerate(numbers)]
    # Folders on macOS and Windows ignore case.
    uses, pages, taken = Counter(folded(name) for *_, name in found), [], dict[str, Path]()
    for place, (source, number, name) in enumerate(found):
        kind = f"-{source.suffix[1:]}" * (uses[folded(name)] > 1)
        target = out / f"{name}{kind}.png"
        if (other := taken.setdefault(folded(target), source)) != source:
            raise InputError(f"{other} and {source} would both become {target}. Rename one.")
        pages.append(PlannedPage(source, number, target, None, place < _MOST_SHOWN))
    return _with_references(pages, Path(reference), out) if reference else pages


def _sources(images: Iterable[PathLike] | PathLike, out: Path) -> dict[Path, Path]:
    """Each file, and its place below the output: as below the folder that it was found in."""
    given = [Path(each) for each in ([images] if isinstance(images, str | os.PathLike) else images)]
    folders, sources = sum(path.is_dir() for path in given), dict[Path, tuple[Path, Path]]()
    for path in given:
        if not path.is_dir():
            sources.setdefault(path.resolve(), (path, Path(path.name)))
            continue
        if path.resolve() == out.resolve():
            raise InputError(f"{out} holds the pages themselves. Choose another --out.")
        ours = out.resolve() if out.resolve().is_relative_to(path.resolve()) else None
        top, found = Path(path.resolve().name if folders > 1 else ""), pictures_at(path)
        # Earlier results among the originals are passed over. A folder of results alone is meant.
        for file in [file for file in found if not stamp_of(file)] or found:
            if ours and file.resolve().is_relative_to(ours):
                raise InputError(
                    f"{out} holds {file.name}, one of the pages. Choose another --out."
                )
            sources.setdefault(file.resolve(), (file, top / file.relative_to(path)))
    if not sources:
        raise InputError("There are no pages to restore. Give pictures, or a folder of them.")
    return dict(sources.values())


def _with_references(pages: list[PlannedPage], reference: Path, out: Path) -> list[PlannedPage]:
    if not reference.is_dir():
        if len({page.source for page in pages}) > 1 or not reference.exists():
            raise InputError(f"{reference} is not a folder of references, named as the pages are.")
        return [page._replace(reference=reference) for page in pages]
    known, paired = by_stem(reference), []
    for page in pages:
        name = page.target.parent.relative_to(out) / page.source.stem
        if not (files := known.get(folded(name))):
            raise InputError(f"{reference} has no reference for {page.source}. Name it {name}.png.")
        if len(files) > 1:
            raise InputError(f"{files[0]} and {files[1]} both match {page.source}. Keep one.")
        paired.append(page._replace(reference=files[0]))
    return paired
