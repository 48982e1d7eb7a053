"""The one reader of users' pictures."""

import hashlib
import io
import os
import struct
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import IO, Any

import numpy as np
from PIL import ExifTags, Image, ImageCms, ImageOps, ImageSequence, ImageStat

from glyphstream.schemas import InputError
from glyphstream.schemas.file_names import composed

FORMATS = ("PNG", "JPEG", "TIFF", "WEBP", "BMP", "GIF", "JPEG2000", "PPM", "AVIF")
MAX_PICTURES = 1_000_000

_TRACING_SPREAD = 3
_BRIGHTEST_GLINT = 16  # in a picture of reflectances, where white is 1
_THUMBNAIL = 1  # a bit of a TIFF's NewSubfileType
_LITTER = {"thumbs.db", "desktop.ini", "__macosx", "icon\r", "@eadir", "license", "readme"}
_LITTER |= {"ehthumbs.db", "picasa.ini", "$recycle.bin", "system volume information", "lost+found"}
# Each of Pillow's decoders has its own way to fail.
_BROKEN = EOFError, LookupError, OSError, RuntimeError, SyntaxError, TypeError, ValueError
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
    picture = open_page(path, 0, content)
    if len(picture.getcolors(1) or ()) == 1:
        raise InputError(f"{path} is blank: all of it is one colour.")
    return picture


def open_page(path: Path, number: int, content: IO[bytes] | None = None) -> Image.Image:
    """One of a file's pages, as `open_picture` gives it. Its `info` has the file's, with `grey`
    for whether it had no colour."""
    with _opened(path, content) as opened:
        if next(islice(_pages(opened), number, None), None) is None:
            raise EOFError(f"it has no page {number + 1}")
        info: dict[Any, Any] = opened.info | {
            "grey": Image.getmodebase(opened.mode) == "L" and opened.mode != "P"
        }
        if opened.getexif().get(ExifTags.Base.Orientation) in (5, 6, 7, 8) and "dpi" in info:
            info["dpi"] = info["dpi"][::-1]
        opened.info.pop("exif", None)  # or Pillow writes it anew, and trips on cameras' odd tags
        ImageOps.exif_transpose(opened, in_place=True)
        picture = _eight_bit(opened)
        if picture.mode == "CMYK" and (profile := info.pop("icc_profile", None)):
            picture = _from_inks(picture, ImageCms.ImageCmsProfile(io.BytesIO(profile)))
        picture = _opaque(picture)
    picture.info = info
    return picture


def page_sizes(path: Path, content: IO[bytes] | None = None) -> list[tuple[int, int]]:
    """From the file's headers alone. Only a TIFF has more than one page."""
    with _opened(path, content) as opened:
        return [opened.size for _ in _pages(opened)]


def notes_in(path: Path) -> dict[Any, Any]:
    """What a picture's header says of it, or nothing if it cannot be read."""
    with suppress(InputError), _opened(path) as opened:
        return opened.info
    return {}


def _pages(opened: Image.Image) -> Iterator[int]:
    """Turn to each page. Scanners put thumbnails among them, and cameras' raw files, which are
    TIFF too, show nothing else."""
    count = 0
    for frame in ImageSequence.Iterator(opened) if opened.format == "TIFF" else [opened]:
        if not _tiff_tag(frame, ExifTags.Base.NewSubfileType, 0) & _THUMBNAIL:
            count += 1
            yield frame.tell()
    if not count:
        raise ValueError("it shows only a thumbnail, as raw files do. Export it as TIFF or JPEG")


def _tiff_tag(picture: Image.Image, tag: int, default: int) -> int:
    return getattr(picture, "tag_v2", {}).get(tag, default)


@contextmanager
def _opened(path: Path, content: IO[bytes] | None = None) -> Iterator[Image.Image]:
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(content or path, formats=FORMATS) as opened,
        ):
            yield opened
    except Image.UnidentifiedImageError as error:
        raise InputError(f"{path} is not a picture that can be read. Save it as PNG.") from error
    except Image.DecompressionBombError as error:
        most = 2 * int(Image.MAX_IMAGE_PIXELS or 0) // 10**6
        raise InputError(
            f"{path} has over {most} megapixels. Crop it, or scale it down."
        ) from error
    except MemoryError as error:
        raise InputError(f"{path} doesn't fit in memory. Crop it, or scale it down.") from error
    except (*_BROKEN, struct.error, ImageCms.PyCMSError) as error:
        cause = getattr(error, "strerror", None) or error
        raise InputError(f"{path} cannot be read: {cause}.") from error


def to_picture(pixels: np.ndarray) -> Image.Image:
    return Image.fromarray(pixels[..., 0] if pixels.shape[2] == 1 else pixels)


def to_png(picture: Image.Image, effort: int = 1) -> bytes:
    picture.save(content := io.BytesIO(), "PNG", compress_level=effort)
    return content.getvalue()


def shrunk(picture: Image.Image, side: int) -> Image.Image:
    """To at most `side` pixels each way. Pillow's `thumbnail` can leave a strip with none."""
    scale = min(side / max(picture.size), 1)
    width, height = (max(round(each * scale), 1) for each in picture.size)
    return picture.resize((width, height), reducing_gap=2)


def middle_of(pixels: np.ndarray, side: int) -> np.ndarray:
    """A view of at most `side` pixels each way."""
    top, left = (max(length - side, 0) // 2 for length in pixels.shape[:2])
    return pixels[top : top + side, left : left + side]


def hash_of(file: Path) -> str:
    return _hash(file, file.stat().st_mtime_ns, file.stat().st_size)


@lru_cache(maxsize=2**16)
def _hash(file: Path, *version: int) -> str:
    with file.open("rb") as content:
        return hashlib.file_digest(content, "sha256").hexdigest()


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
        # Opening a pipe would wait for ever.
        found += [file for file in files if not (file.suffix.lower() in _NOTES or file.is_fifo())]
        if len(found) > MAX_PICTURES:
            raise InputError(f"{folder} holds over {MAX_PICTURES:,} files. Give a part of it.")
    return sorted(found, key=lambda file: (composed(file).split(os.sep), file))  # noqa: PTH206


def _leads_back(folder: Path, parent: Path) -> bool:
    return folder.is_symlink() and any(map(folder.samefile, [parent, *parent.parents]))


def _refuse(error: OSError) -> None:
    raise InputError(f"{error.filename} cannot be listed: {error.strerror}.") from error


def _is_litter(name: str) -> bool:
    return name.startswith(".") or name.lower() in _LITTER


def _eight_bit(picture: Image.Image) -> Image.Image:
    """Pillow clips deep grey pictures at 255 where it should scale them, and shows a
    TIFF whose 0 is white as its negative."""
    if not picture.mode.startswith(("I", "F")):
        return picture
    values = np.nan_to_num(np.asarray(picture, np.float32))
    if picture.mode == "F" and values.max() < _BRIGHTEST_GLINT:
        values = values.clip(max=1)
    white = next((top for top in (1, 255, 4095, 65535) if values.max() <= top), values.max())
    grey = np.rint(values.clip(0) * (255 / white)).astype(np.uint8)
    zero_is_black = _tiff_tag(picture, ExifTags.Base.PhotometricInterpretation, 1)
    return Image.fromarray(grey if zero_is_black else 255 - grey)


def _from_inks(picture: Image.Image, profile: ImageCms.ImageCmsProfile) -> Image.Image:
    if profile.profile.xcolor_space != "CMYK":  # a converter has left the RGB original's
        return picture
    srgb = ImageCms.createProfile("sRGB")
    return ImageCms.profileToProfile(picture, profile, srgb, outputMode="RGB") or picture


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
