"""The style of an alphabet's strokes, in the terms of a recipe's `hand`."""

from collections.abc import Sequence

import numpy as np
from pydantic import BaseModel


class Style(BaseModel):
    aspect_ratio: float
    """Median width of a form over its height, for `script.aspect_ratio`."""
    width: tuple[float, float]
    """Range of the forms' stroke widths, in line heights, without the outer tenths."""
    contrast: float
    """How much thinner the thinnest direction is."""
    pen_angle: float
    """That direction, in degrees anticlockwise from the line."""
    slant: float
    """Lean of the upright strokes to the right, in degrees."""

    def hand(self) -> dict[str, object]:
        """What makes another alphabet's strokes look like these."""
        return self.model_dump(mode="json", exclude={"aspect_ratio"})


def measure_style(forms: Sequence[Sequence[np.ndarray]]) -> Style:
    """Each form is a list of strokes, with rows of (x, y, width) in line heights."""
    extents = np.array([np.ptp(np.vstack(form)[:, :2], axis=0) for form in forms]).clip(0.05)
    pieces = [_pieces(form) for form in forms]
    widths = [np.average(width, weights=length) for _, length, width in pieces]
    angle, length, width = map(np.concatenate, zip(*pieces, strict=True))

    # A pen's width goes round twice as its direction goes round once.
    waves = np.column_stack([np.ones_like(angle), np.cos(2 * angle), np.sin(2 * angle)])
    root = np.sqrt(length)
    mean, cos, sin = np.linalg.lstsq(waves * root[:, None], width * root, rcond=0.05)[0]
    swing = np.hypot(cos, sin)
    lean = 90 - np.degrees(angle) % 180
    upright = length**2 * (np.abs(lean) < 35)  # stems, rather than the short pieces of bowls
    low, high = np.quantile(widths, [0.1, 0.9]).clip(0.01, 0.4).round(3)
    return Style(
        aspect_ratio=round(np.median(extents[:, 0] / extents[:, 1]).clip(0.1, 10), 2),
        width=(low, high),
        contrast=round(min(2 * swing / (mean + swing), 0.7), 2),
        pen_angle=round(np.degrees(np.arctan2(-sin, -cos) / 2) % 180),
        slant=round(lean @ upright / max(upright.sum(), 1e-9), 1),
    )


def _pieces(form: Sequence[np.ndarray]) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Each straight piece's angle, anticlockwise, and its length and width."""
    steps = np.concatenate([np.diff(points[:, :2], axis=0) for points in form])
    widths = np.concatenate([(points[1:, 2] + points[:-1, 2]) / 2 for points in form])
    return np.arctan2(-steps[:, 1], steps[:, 0]), np.hypot(*steps.T) + 1e-6, widths
