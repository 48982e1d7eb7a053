"""A user's pages, shared out among training, validation and the test, and where to crop them."""

from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image

from glyphstream.schemas import InputError, Recipe, Sign
from glyphstream.schemas.file_names import composed
from glyphstream.schemas.pages import Scans

from .photographs import make_square, open_page, page_sizes, pictures_at

MAX_BYTES = 2 * 2**30
STRIDE = 8
"""Crops are tried this many pixels apart, and a sample lies up to this much further on."""

_CROPS_READ = 32
_LEAST_PAGES = 4  # of each class, to split by page
_LEAST_DETAIL = 0.5  # of what the page's more detailed crops have


class ScannedPages(NamedTuple):
    pictures: list[np.ndarray]
    corners: list[list[np.ndarray]]
    """For training, validation and the test, and for each class: crops as (page, top, left)."""
    split_by: str
    """`page`, `region`, or `nothing` where none is held out."""


def classes_in(scans: Scans) -> dict[Sign, list[Path]]:
    if not scans.folder:
        raise InputError("This recipe crops your own pages. Name them: --set scans.folder=PAGES")
    folder, classes = Path(scans.folder), dict[str, list[Path]]()
    if not folder.is_dir():
        raise InputError(f"scans.folder: {folder} is not a folder. Check the path.")
    for path in pictures_at(folder):
        *above, _ = path.relative_to(folder).parts
        classes.setdefault(composed(above[0]) if above else "", []).append(path)
    if "" in classes and len(classes) > 1:
        raise InputError(f"{classes[''][0]} has no class. Move it into a folder like the others.")
    names = {name: name or composed(folder.name) for name in classes}
    return {Sign(name=names[key], character=names[key]): own for key, own in classes.items()}


def read_scans(scans: Scans, size: int) -> ScannedPages:
    classes = [
        [(path, frame, shape) for path in paths for frame, shape in enumerate(page_sizes(path))]
        for paths in classes_in(scans).values()
    ]
    whole = sum(3 * width * height for pages in classes for *_, (width, height) in pages)
    if whole * scans.scale**2 > MAX_BYTES:
        raise InputError(
            f"The pages in {scans.folder} would take over {MAX_BYTES >> 30} GiB in each renderer. "
            f"Give fewer, or --set scans.scale={int(1000 * (MAX_BYTES / whole) ** 0.5) / 1000}."
        )
    by_page = min(map(len, classes)) >= _LEAST_PAGES
    pictures: list[np.ndarray] = []
    shares: list[list[list[np.ndarray]]] = [[[] for _ in classes] for _ in range(3)]
    for label, pages in enumerate(classes):
        held = max(1, min(round(len(pages) * scans.held_out), (len(pages) - 1) // 2))
        parts = np.random.default_rng(0).permutation([0] * (len(pages) - 2 * held) + [1, 2] * held)
        for place, (path, frame, _) in enumerate(pages):
            picture = scaled(open_page(path, frame), scans.scale)
            detail = detail_of(picture, size, path)
            if not scans.held_out:
                own = dict.fromkeys(range(3), written_crops(detail))
            elif by_page:
                own = {parts[place]: written_crops(detail)}
            else:
                own = dict(_bands(detail, size, scans.held_out, place, path))
            for part, each in own.items():
                shares[part][label].append(np.insert(each, 0, len(pictures), axis=1))
            pictures.append(picture)
    split_by = "nothing" if not scans.held_out else "page" if by_page else "region"
    return ScannedPages(pictures, [list(map(np.vstack, each)) for each in shares], split_by)


def scaled(page: Image.Image, scale: float) -> np.ndarray:
    size = max(round(page.width * scale), 1), max(round(page.height * scale), 1)
    return np.asarray(page.resize(size, Image.Resampling.LANCZOS))


def detail_of(picture: np.ndarray, size: int, path: Path) -> np.ndarray:
    """For each crop, how much detail it has. Margins and borders have little."""
    cells = -(-size // STRIDE) + 1
    rows, columns = (side // STRIDE for side in picture.shape[:2])
    if min(rows, columns) < cells:
        raise InputError(
            f"{path} is too small for crops of {size} px. Take it out of the folder, or in a "
            "recipe lower image.size or raise scans.scale."
        )
    green = picture[: rows * STRIDE, : columns * STRIDE, picture.shape[2] // 2]
    green = green.reshape(rows, STRIDE, columns, STRIDE)
    detail = np.ptp(green, axis=(1, 3))
    sums = np.pad(detail.cumsum(0, np.int64).cumsum(1), (1, 0))
    strips = sums[cells:] - sums[:-cells]
    return strips[:, cells:] - strips[:, :-cells]


def written_crops(detail: np.ndarray, rows: slice = slice(0, None)) -> np.ndarray:
    """The top and left of the crops in these rows that show writing, or of the likeliest."""
    least, most = np.quantile(detail, (0.02, 0.9))
    enough = min(least + _LEAST_DETAIL * (most - least), np.quantile(detail[rows], 0.9))
    return (np.argwhere(detail[rows] >= enough) + np.array([rows.start, 0])) * STRIDE


def sample_crops(path: Path, recipe: Recipe) -> np.ndarray:
    """An even sample of a page's crops, as the recipe would take them."""
    size, page = recipe.image.size, open_page(path, 0)
    picture = scaled(page, recipe.scans.scale)
    if recipe.image.channels == 1:
        picture = np.asarray(Image.fromarray(picture).convert("L"))[..., None]
    if min(picture.shape[:2]) < size + 2 * STRIDE:  # a crop already
        return make_square(page, size, recipe.image.channels, 0)[None]
    corners = written_crops(detail_of(picture, size, path))
    chosen = np.random.default_rng(0).permutation(corners)[:_CROPS_READ]
    return np.array([picture[top : top + size, left : left + size] for top, left in chosen])


def _bands(
    detail: np.ndarray, size: int, held_out: float, turn: int, path: Path
) -> Iterator[tuple[int, np.ndarray]]:
    """Three level bands of the writing that share no pixel. Their order turns from page to page."""
    tops, span = written_crops(detail)[:, 0] // STRIDE, -(-size // STRIDE) + 1
    first, height = tops.min(), np.ptp(tops) + span
    if height < 3 * span:
        first, height = 0, len(detail) - 1 + span
    if height < 3 * span:
        raise InputError(
            f"{path} is too small for three bands of {size} px, which a class with so few pages "
            "is split into. Lower image.size, or add pages."
        )
    held, parts = max(min(round(height * held_out), height // 3), span), np.roll([1, 0, 2], turn)
    edges = first + np.cumsum([0, *(held if part else height - 2 * held for part in parts)])
    for part, (start, stop) in zip(parts, pairwise(edges), strict=True):
        yield part, written_crops(detail, slice(start, stop - span + 1))
