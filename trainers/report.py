"""One HTML file, with its pictures inside it, that shows how a model did."""

import base64
import io
from collections.abc import Sequence
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

import jinja2
import numpy as np
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from glyphstream.schemas import Recipe
from glyphstream.schemas.run import RunFolder, RunRecord, Scores
from glyphstream.services.labelled import Labelled
from glyphstream.services.sheets import to_picture

_MISTAKES_SHOWN = 24


class Part(NamedTuple):
    title: str
    scores: Scores
    truth: Labelled

    def worst_mistakes(self) -> list[tuple[object, str]]:
        images = dict(zip(self.truth.names, self.truth.images, strict=True))
        worst = self.scores.mistakes[:_MISTAKES_SHOWN]
        return [(mistake, _picture_url(images[mistake.path])) for mistake in worst]


def write_report(
    out: Path,
    title: str,
    parts: Sequence[Part],
    run: RunFolder | None = None,
    record: RunRecord | None = None,
) -> None:
    environment = jinja2.Environment(autoescape=True, undefined=jinja2.StrictUndefined)
    environment.filters["percent"] = lambda share: "–" if share is None else f"{share:.1%}"
    template = (files("glyphstream.trainers") / "report.html").read_text(encoding="utf-8")
    page = environment.from_string(template).render(
        title=title,
        parts=parts,
        record=record,
        recipe=run and Recipe.load(run.recipe),
        curves=run and _curves_url(run.metrics),
        samples=run and _data_url("png", run.samples.read_bytes()),
    )
    out.parent.mkdir(parents=True, exist_ok=True)
    out.write_text(page, encoding="utf-8", errors="replace")


def _curves_url(metrics: Path) -> str:
    from .loggers import read_metrics  # loads Lightning, which a report on photographs doesn't need

    rows = read_metrics(metrics)
    figure = Figure(figsize=(10, 3.2), layout="constrained")
    for axes, measure, title in zip(
        figure.subplots(1, 2), ("loss", "top1"), ("Loss", "Top-1"), strict=True
    ):
        for phase, label, style in (
            ("train", "training batch", {"color": "#c9b79c", "linewidth": 1}),
            ("val", "validation", {"color": "#8a3b12", "marker": "o", "markersize": 4}),
        ):
            column = f"{phase}_{measure}"
            points = [(row["step"] + 1, row[column]) for row in rows if column in row]
            axes.plot(*zip(*points, strict=True), label=label, **style)
        axes.set(title=title, xlabel="step")
        axes.spines[["top", "right"]].set_visible(False)
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.legend(frameon=False)
    drawing = io.BytesIO()
    figure.savefig(drawing, format="svg")
    return _data_url("svg+xml", drawing.getvalue())


def _picture_url(pixels: np.ndarray) -> str:
    encoded = io.BytesIO()
    to_picture(pixels).save(encoded, "PNG")
    return _data_url("png", encoded.getvalue())


def _data_url(kind: str, content: bytes) -> str:
    return f"data:image/{kind};base64,{base64.b64encode(content).decode()}"
