"""From a picture of a sign, which is True on its ink, to polygons, centre lines or wedges."""

from collections.abc import Iterator
from itertools import pairwise, product

import cv2
import numpy as np

Pixel = tuple[int, int]

_SMOOTHING = 3  # pixels to each side
_LARGEST_WEDGE = 0.65  # in the hand's widths, since fonts draw more and finer wedges than scribes
_LEAST_WEDGE = 0.4  # of the largest one's size


def fit_outlines(ink: np.ndarray, tolerance: float) -> Iterator[tuple[str, np.ndarray]]:
    """Yield each edge's kind and its corners as (x, y). An edge follows the one that holds it."""
    edges, family = cv2.findContours(ink.astype(np.uint8), cv2.RETR_TREE, cv2.CHAIN_APPROX_NONE)
    pending = [(0, 0)] if edges else []
    while pending:
        edge, depth = pending.pop()
        sibling, _, child, _ = family[0, edge]
        pending += [each for each in ((sibling, depth), (child, depth + 1)) if each[0] >= 0]
        corners = cv2.approxPolyDP(edges[edge], tolerance, closed=True)[:, 0]
        if len(corners) < 3:  # a hairline or a speck
            corners = cv2.approxPolyDP(edges[edge], 0.3, closed=True)[:, 0]
        kind = ("outline", "counter", "inner")[min(depth, 2)]
        yield kind, np.vstack([corners, corners[:1]]) + 0.5


def fit_strokes(ink: np.ndarray, tolerance: float, spur: float) -> list[np.ndarray]:
    """Return each stroke's control points as (x, y, width), within `tolerance` pixels of the ink's
    centre line. Branches shorter than `spur` times the width at their root are left out."""
    from skimage.morphology import skeletonize  # slow to import, and outlines don't need it

    padded = np.pad(ink, 1)
    radii = cv2.distanceTransform(padded.astype(np.uint8), cv2.DIST_L2, cv2.DIST_MASK_PRECISE)
    links = _links({(row, column) for row, column in np.argwhere(skeletonize(padded)).tolist()})

    def is_spur(path: list[Pixel]) -> bool:
        degrees = sorted(len(links[end]) for end in (path[0], path[-1]))
        root = max(radii[path[0]], radii[path[-1]])
        return degrees[0] == 1 and degrees[1] > 2 and len(path) < spur * 2 * root

    paths = sorted(_paths(links), key=len)
    for path in paths:  # the shortest first, so that the longer arm of a fork stays
        if is_spur(path):
            for pixel, following in pairwise(path):
                links[pixel].remove(following)
                links[following].remove(pixel)
    dots = [path for path in paths if len(path) == 1]
    strokes = []
    for path in [*_paths({pixel: near for pixel, near in links.items() if near}), *dots]:
        rows, columns = np.array(path).T
        points = np.column_stack([columns - 0.5, rows - 0.5, radii[rows, columns] - 0.25])
        strokes.append(_simplify(_smooth(points), tolerance) * [1, 1, 2])
    return strokes


def fit_wedges(ink: np.ndarray) -> np.ndarray:
    """Return (x, y, size) of each wedge's deepest point and then of its tip, from the left. The
    thickest ink that no wedge explains yet is a head, whose tail is its longest run of such ink."""
    padded = np.pad(ink, 1).astype(np.uint8)
    radii = cv2.distanceTransform(padded, cv2.DIST_L2, cv2.DIST_MASK_PRECISE)
    left, found, largest = padded.copy(), [], radii.max()
    rays = np.exp(1j * np.radians(np.arange(0, 360, 3)))[:, None] * np.arange(sum(ink.shape))
    while (radius := (radii * left).max()) >= _LEAST_WEDGE * largest:
        row, column = np.unravel_index((radii * left).argmax(), left.shape)
        head = complex(column, row)
        rows = np.rint(rays.imag + row).astype(int).clip(0, left.shape[0] - 1)
        columns = np.rint(rays.real + column).astype(int).clip(0, left.shape[1] - 1)
        runs = padded[rows, columns].cumprod(1)
        ray = (runs * (left[rows, columns] + 0.2)).sum(1).argmax()
        tail = rays[ray, max(runs[ray].sum(), 1)]
        back = radius * tail / abs(tail)
        corners = head + np.array([tail * 1.1, back * (-1.5 + 2j), back * (-1.5 - 2j)])
        outline = np.column_stack([corners.real, corners.imag]).round().astype(np.int32)
        cv2.fillConvexPoly(left, outline, 0)
        left[row, column] = 0
        found.append(
            (
                column,
                row,
                _LARGEST_WEDGE * radius / largest,
                (head + tail).real,
                (head + tail).imag,
                1,
            )
        )
    return np.array(sorted(found)).reshape(-1, 3)


def _links(pixels: set[Pixel]) -> dict[Pixel, list[Pixel]]:
    """Each pixel's neighbours. A diagonal counts only where no way leads round its corner."""
    return {
        (row, column): [
            (row + down, column + right)
            for down, right in product((-1, 0, 1), repeat=2)
            if (down or right)
            and (row + down, column + right) in pixels
            and not (down and right and {(row + down, column), (row, column + right)} & pixels)
        ]
        for row, column in sorted(pixels)
    }


def _paths(links: dict[Pixel, list[Pixel]]) -> Iterator[list[Pixel]]:
    """The runs between ends and junctions, and then the closed loops that have neither."""
    walked: set[tuple[Pixel, Pixel]] = set()
    for start in sorted(links, key=lambda pixel: len(links[pixel]) == 2):
        if not links[start]:
            yield [start]
        for step in links[start]:
            if (start, step) in walked:
                continue
            path = [start, step]
            while len(links[path[-1]]) == 2 and path[-1] != start:
                path.append(next(pixel for pixel in links[path[-1]] if pixel != path[-2]))
            walked.update(pairwise(path), pairwise(path[::-1]))
            yield path


def _smooth(points: np.ndarray) -> np.ndarray:
    """Even out the steps of the pixel grid. The ends stay, so that strokes still meet."""
    if len(points) <= 2 * _SMOOTHING:
        return points
    padded = np.pad(points, [(_SMOOTHING, _SMOOTHING), (0, 0)], "reflect", reflect_type="odd")
    smooth = np.lib.stride_tricks.sliding_window_view(padded, 2 * _SMOOTHING + 1, axis=0).mean(2)
    return np.vstack([points[0], smooth[1:-1], points[-1]])


def _simplify(points: np.ndarray, tolerance: float) -> np.ndarray:
    """Douglas and Peucker's method. The libraries' versions leave out the third axis."""
    offsets, chord = points - points[0], points[-1] - points[0]
    along = np.clip(offsets @ chord / max(chord @ chord, 1e-9), 0, 1)
    errors = np.linalg.norm(offsets - along[:, None] * chord, axis=1)
    if errors[worst := errors.argmax()] <= tolerance:
        return points[[0, -1]]
    before, after = _simplify(points[: worst + 1], tolerance), _simplify(points[worst:], tolerance)
    return np.vstack([before[:-1], after])
