"""Plots for reports."""

import io
from typing import Any

import matplotlib
from matplotlib.figure import Figure

from glyphstream.services.html import data_url

COLOURS = ("#8a3b12", "#1f6f8b", "#4a8c3f", "#b8860b", "#7a4b94", "#c2456b", "#3d3d3d", "#2a9d8f")


def chart(panels: int = 1, height: float = 3.2) -> tuple[Figure, list[Any]]:
    figure = Figure(figsize=(10, height), layout="constrained")
    row = list(figure.subplots(1, panels, squeeze=False)[0])
    for axes in row:
        axes.spines[["top", "right"]].set_visible(False)
        axes.set_prop_cycle(color=COLOURS)
    return figure, row


def chart_url(figure: Figure) -> str:
    drawing = io.BytesIO()
    with matplotlib.rc_context({"svg.fonttype": "none"}):  # the browser has fonts for any script
        figure.savefig(drawing, format="svg")
    return data_url("svg+xml", drawing.getvalue())


def plain(text: object) -> str:
    """Matplotlib would read what is between dollars as mathematics."""
    return str(text).replace("$", r"\$")
