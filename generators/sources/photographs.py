"""The one reader of users' pictures."""

import os
import warnings
from pathlib import Path
from typing import IO

import numpy as np
from PIL import Image, ImageOps, ImageStat

from glyphstream.schemas import InputError

FORMATS = ("PNG", "JPEG", "TIFF", "WEBP", "BMP", "GIF", "JPEG2000", "PPM", "AVIF")

_TRACING_SPREAD = 3
_LITTER = {"thumbs.db", "desktop.ini", "__macosx", "icon\r", "@eadir", "license", "readme"}
_NOTES = {".txt", ".md", ".csv", ".tsv", ".json", ".yaml", ".xml", ".xmp", ".xlsx", ".html"}
_NOTES |= {".aae", ".docx", ".ods", ".odt", ".rtf", ".xls", ".yml"}


def read_photograph(path: Path, size: int, channels: int, padding: float = 0) -> np.ndarray:
    return make_square(open_picture(path), size, channels, padding)


def make_square(picture: Image.Image, size: int, channels: int, padding: float) -> np.ndarray:
    """Return (size, size, channels) uint8, stretched or padded as a recipe's `image` says."""
    left, top, right, bottom = crop_within(picture.size, size, padding)
    picture = picture.resize((right - left, bottom - top), Image.Resampling.BICUBIC)
    if left or top:
        mean = tuple(map(round, ImageStat.Stat(picture).mean))
        picture = ImageOps.expand(picture, (left, top), mean)
    return np.atleast_3d(np.asarray(picture.convert("L") if channels == 1 else picture))


def crop_within(shape: tuple[int, int], size: int, padding: float) -> tuple[int, int, int, int]:
    """The edges of the part of the square that a picture of this width and height takes."""
    shares = [(side / max(shape)) ** padding for side in shape]
    left, top = (min(round(size * (1 - share) / 2), size // 2 - 1) for share in shares)
    return left, top, size - left, size - top


def open_picture(path: Path, content: IO[bytes] | None = None) -> Image.Image:
    """Return it upright, opaque and in RGB. `content` stands for the file's, if it is given."""
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(content or path, formats=FORMATS) as opened,
        ):
            picture = _opaque(_eight_bit(ImageOps.exif_transpose(opened)))
    except Image.UnidentifiedImageError as error:
        raise InputError(f"{path} is not a picture that can be read. Save it as PNG.") from error
    except Image.DecompressionBombError as error:
        raise InputError(f"{path} is too large: {error} Crop it to the letter.") from error
    except (OSError, SyntaxError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise InputError(f"{path} cannot be read: {cause}.") from error
    if len(picture.getcolors(1) or ()) == 1:
        raise InputError(f"{path} is blank: all of it is one colour.")
    return picture


def pictures_at(source: Path) -> list[Path]:
    """The file itself, or the pictures below the folder."""
    if not (found := find_pictures(source) if source.is_dir() else [source]):
        raise InputError(f"{source} holds no pictures. Give pictures, or a folder of them.")
    return found


def find_pictures(folder: Path) -> list[Path]:
    """Every file below `folder` but notes and system litter, so that none is passed over because
    its format is unknown."""
    found: list[Path] = []
    for parent, folders, names in os.walk(folder, onerror=_refuse, followlinks=True):
        folders[:] = [
            name
            for name in folders
            if not _is_litter(name) and not _leads_back(Path(parent, name), Path(parent))
        ]
        files = [Path(parent, name) for name in names if not _is_litter(name)]
        found += [file for file in files if file.suffix.lower() not in _NOTES]
    return sorted(found)


def _leads_back(folder: Path, parent: Path) -> bool:
    return folder.is_symlink() and any(map(folder.samefile, [parent, *parent.parents]))


def _refuse(error: OSError) -> None:
    raise InputError(f"{error.filename} cannot be listed: {error.strerror}.") from error


def _is_litter(name: str) -> bool:
    return name.startswith(".") or name.lower() in _LITTER


def _eight_bit(picture: Image.Image) -> Image.Image:
    """Pillow clips deep grey pictures at 255 where it should scale them."""
    if not picture.mode.startswith(("I", "F")):
        return picture
    values = np.nan_to_num(np.asarray(picture, np.float32))
    white = next((top for top in (1, 255, 4095, 65535) if values.max() <= top), values.max())
    return Image.fromarray(np.rint(values.clip(0) * (255 / white)).astype(np.uint8))


def _opaque(picture: Image.Image) -> Image.Image:
    """Transparent parts take the mean colour of the rest, as if the stone went on. A tracing is all
    of one colour, so it gets a ground that it shows on."""
    if not picture.has_transparency_data:
        return picture.convert("RGB")
    picture = picture.convert("RGBA")
    colours, alpha = picture.convert("RGB"), picture.getchannel("A")
    if not alpha.getbbox():
        return Image.new("RGB", picture.size)
    shown = ImageStat.Stat(colours, alpha)
    ground = tuple(map(round, shown.mean))
    if max(shown.stddev) < _TRACING_SPREAD:
        ground = (255, 255, 255) if sum(ground) < 3 * 128 else (64, 64, 64)
    return Image.composite(colours, Image.new("RGB", picture.size, ground), alpha)
