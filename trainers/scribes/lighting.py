"""Whether classes can be told apart without looking at their writing."""

import numpy as np

from .patches import resize
from .pieces import Piece

_LINE_PIXELS = 32
_SORTED = 0.85  # of the pieces, for a warning
# Differences under these come with the writing itself, and so don't count.
_FLOORS = {
    "background": np.array([0.1, 0.015, 0.015]),
    "light": np.array([0.4, 0.75, 0.75]),
    "scale": np.array([0.15]),
}


def clues(piece: Piece) -> dict[str, np.ndarray]:
    """The ground's brightness and colour; the shadows' depth and side; and the pixels to a line."""
    height, width = piece.pixels.shape[:2]
    scale = min(_LINE_PIXELS * piece.lines / height, 1)
    pixels = resize(piece.pixels, max(round(width * scale), 4), max(round(height * scale), 4))
    red, green, blue = np.log(np.moveaxis(pixels, 2, 0) + 8.0)
    grey = (red + green + blue) / 3
    ground = np.quantile(grey, 0.6)
    colour = [ground, np.median(red - blue) / 2, np.median(green - grey)]
    # Shade begins sharply on the lamp's side of a hollow, and ends gently.
    slopes = np.gradient(np.exp(grey - ground))
    sides = [np.mean(slope**3) / (np.mean(slope**2) + 1e-9) ** 1.5 for slope in slopes]
    depth = np.log(ground - np.quantile(grey, 0.05) + 0.01)
    return {
        "background": np.array(colour),
        "light": np.array([depth, *sides]),
        "scale": np.log([height / piece.lines]),
    }


def told_apart_by(
    first: list[dict[str, np.ndarray]], second: list[dict[str, np.ndarray]]
) -> dict[str, float]:
    """Each kind of clue that sorts two classes' pieces, with the share that it sorts rightly when
    each in turn is left out and given to the class with the nearer mean."""
    found = {}
    for kind, floor in _FLOORS.items():
        groups = [np.array([each[kind] for each in own]) for own in (first, second)]
        spread = np.hypot(np.vstack([own - own.mean(0) for own in groups]).std(0), floor)
        a, b = (own / spread for own in groups)
        share = np.mean([_nearer_its_own(a, b), _nearer_its_own(b, a)])
        if share >= _SORTED and np.linalg.norm(a.mean(0) - b.mean(0)) > 1:
            found[kind] = float(share)
    return found


def _nearer_its_own(own: np.ndarray, other: np.ndarray) -> float:
    rest = (own.sum(0) - own) / (len(own) - 1)
    return np.mean(np.linalg.norm(own - rest, axis=1) < np.linalg.norm(own - other.mean(0), axis=1))
