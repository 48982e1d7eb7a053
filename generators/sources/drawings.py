"""From a drawing or facsimile of one sign to clean ink, and to strokes that cover it."""

import io
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
import resvg_py
from PIL import Image

from glyphstream.schemas import InputError
from glyphstream.schemas.file_sizes import MAX_SVG_BYTES, within_limit

from ..kernels.distance import ROLE, TILE, draw_writing, tiled_grid, untile
from .photographs import open_picture, shrunk
from .shapes import fit_strokes

_PIXELS = 256  # along the ink's longer side, while it is fitted
_LARGEST = 1600  # a scan is shrunk to this first
_TOLERANCE = 1.0
_SPUR = 0.7
_SPECK = 0.012  # of the largest piece of ink's area


class Tracing(NamedTuple):
    strokes: list[np.ndarray]
    """Each has rows of (x, y, width), in heights of the whole drawing."""
    page_height: int
    """In pixels."""
    overlap: float
    """The strokes' intersection over union with the cleaned ink."""


def trace_drawing(path: Path) -> Tracing:
    picture = _open(path).convert("L")
    page_height = picture.height
    picture = shrunk(picture, _LARGEST)
    ink = _clean(np.asarray(picture))
    left, top, width, height = cv2.boundingRect(ink)
    zoom = _PIXELS / max(width, height)
    size = max(1, round(width * zoom)), max(1, round(height * zoom))
    crop = Image.fromarray(ink[top : top + height, left : left + width] * 255)
    large = np.asarray(crop.resize(size, Image.Resampling.BICUBIC)) > 127
    if not large.any():
        raise InputError(f"{path} has lines too thin to trace. Draw them thicker, or crop closer.")
    strokes = fit_strokes(large, _TOLERANCE, _SPUR)
    placed = [(points / zoom + [left, top, 0]) / picture.height for points in strokes]
    return Tracing(placed, page_height, _overlap(strokes, large))


def _open(path: Path) -> Image.Image:
    if path.suffix.lower() != ".svg":
        return open_picture(path)
    within_limit(path, MAX_SVG_BYTES)
    try:
        drawn = resvg_py.svg_to_bytes(svg_path=str(path), width=_LARGEST, height=_LARGEST, dpi=96)
    except ValueError as error:
        raise InputError(f"{path} cannot be read as SVG: {error}. Save it as PNG.") from error
    return open_picture(path, io.BytesIO(bytes(drawn)))


def _clean(grey: np.ndarray) -> np.ndarray:
    """1 on the ink, whether it is dark or light, without specks and pinholes."""
    smooth = cv2.GaussianBlur(grey, (0, 0), 0.6)
    _, ink = cv2.threshold(smooth, 0, 1, cv2.THRESH_BINARY_INV | cv2.THRESH_OTSU)
    border = np.concatenate([ink[0], ink[-1], ink[:, 0], ink[:, -1]])
    ink = 1 - ink if border.mean() > 0.5 and ink.mean() > 0.5 else ink
    least = _SPECK * _pieces(ink)[1].max(initial=0)
    return 1 - _without_specks(1 - _without_specks(ink, least), least / 2)


def _pieces(ink: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    _, numbers, figures, _ = cv2.connectedComponentsWithStats(ink)
    return numbers, figures[1:, cv2.CC_STAT_AREA]


def _without_specks(ink: np.ndarray, least: float) -> np.ndarray:
    numbers, areas = _pieces(ink)
    return np.array([0, *(areas >= least)], np.uint8)[numbers]


def _overlap(strokes: list[np.ndarray], ink: np.ndarray) -> float:
    """Drawn by the renderer's own kernel."""
    side = _PIXELS + 2 * TILE
    ends = np.concatenate([np.hstack([points[:-1], points[1:]]) for points in strokes])
    segments = np.zeros((len(ends), ROLE + 1), np.float32)
    segments[:, :ROLE] = np.column_stack([ends[:, [0, 1, 3, 4]] + TILE, ends[:, [2, 5]] / 2])
    x, y = (tiled_grid(side) + 1) * (side / 2)
    field, drawn = np.ones_like(x), np.empty(side * side, np.float32)
    draw_writing(segments, x, y, field, np.float32(1))
    untile(field, side, np.float32(1), drawn)
    again = drawn.reshape(side, side) < 0
    shared = (again[TILE:, TILE:][: len(ink), : ink.shape[1]] & ink).sum()
    return shared / (again.sum() + ink.sum() - shared)
