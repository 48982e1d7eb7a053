"""Matching the pictures of two folders by name."""

from collections import defaultdict
from pathlib import Path

from glyphstream.generators.sources.photographs import pictures_at
from glyphstream.schemas.file_names import folded


def by_stem(folder: Path, ending: str = "") -> dict[str, list[Path]]:
    """The pictures under each folded path from `folder`, without the extension or that `ending`."""
    found = defaultdict(list)
    for file in pictures_at(folder):
        found[folded(file.relative_to(folder).with_suffix("")).removesuffix(ending)].append(file)
    return dict(found)
