"""Finding a font by its path or its name, and saying where to get one that is missing."""

import re
import unicodedata
from contextlib import suppress
from functools import cache
from importlib.metadata import entry_points
from importlib.resources import files
from pathlib import Path

from PIL import ImageFont

from glyphstream.schemas import InputError
from glyphstream.schemas.file_sizes import MAX_FONT_BYTES, within_limit

_DEBIAN = {
    "noto": "fonts-noto-core",
    "aegyptus|abydos|gardiner|aegean|akkadian|assyrian|anatolian": "fonts-ancient-scripts",
}


@cache
def find_font(name: str) -> Path:
    """Font packages come before the system's fonts, since they are the same on every machine."""
    if Path(name).is_absolute():
        return within_limit(Path(name), MAX_FONT_BYTES)
    installed = _installed()
    for names_of in (_file_names, _family_names):
        for file in installed:
            if _fold(name) in map(_fold, names_of(file)):
                return file
    for pattern, package in _DEBIAN.items():
        if re.match(pattern, name, re.IGNORECASE):
            raise InputError(
                f"The font '{name}' is not installed. On Debian or Ubuntu, run: apt install "
                f"{package}. Elsewhere, download the font and give its path."
            )
    raise InputError(
        f"The font '{name}' is not installed. Give the path of a .ttf or .otf file, or see "
        "whether PyPI has the family among its fontpkg packages, as it has fontpkg-cardo."
    )


def where_to_get(character: str, field: str = "script.fonts") -> str:
    script = unicodedata.name(character, "its script").split()[0].title()
    return (
        f"Add a font that has it to {field}. Noto has one for most scripts: look for {script} "
        "at fonts.google.com/noto, or run: apt install fonts-noto-core fonts-ancient-scripts"
    )


@cache
def _installed() -> list[Path]:
    import matplotlib.font_manager  # slow to import, and a path doesn't need it

    folders = [str(files(entry.module)) for entry in entry_points(group="fontpkg.family")]
    packaged = matplotlib.font_manager.findSystemFonts([*folders, matplotlib.get_data_path()])
    return [*map(Path, sorted(packaged) + sorted(matplotlib.font_manager.findSystemFonts()))]


def _file_names(file: Path) -> list[str]:
    return [file.stem, file.stem.removesuffix("-Regular")]


def _family_names(file: Path) -> list[str]:
    with suppress(OSError):
        family, style = ImageFont.truetype(file).getname()
        return [f"{family} {style}", *[str(family)] * (style in ("Regular", "Book", "Roman"))]
    return []


def _fold(name: str) -> str:
    return re.sub(r"[\W_]", "", name.casefold())
