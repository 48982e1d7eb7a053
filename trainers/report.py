"""One HTML file, with its pictures inside it, that shows how a model did."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from glyphstream.schemas import Recipe
from glyphstream.schemas.run import MEASURES, RunFolder, RunRecord, Scores
from glyphstream.services.html import data_url, write_page
from glyphstream.services.labelled import Labelled

from .charts import chart, chart_url

_MISTAKES_SHOWN = 24


class Part(NamedTuple):
    title: str
    scores: Scores
    truth: Labelled

    def worst_mistakes(self) -> list[tuple[object, np.ndarray]]:
        images = dict(zip(self.truth.names, self.truth.images, strict=True))
        worst = self.scores.mistakes[:_MISTAKES_SHOWN]
        return [(mistake, images[mistake.path]) for mistake in worst]


def write_report(
    out: Path,
    title: str,
    parts: Sequence[Part],
    run: RunFolder | None = None,
    record: RunRecord | None = None,
    strips: Sequence[tuple[np.ndarray, ...]] = (),
) -> None:
    """`strips` has a picture, its truth and the model's, where that is a picture too."""
    write_page(
        out,
        __package__,
        "report.html",
        title=title,
        parts=parts,
        strips=strips[:_MISTAKES_SHOWN],
        record=record,
        recipe=run and Recipe.load(run.recipe),
        curves=run and _curves_url(run),
        samples=run and data_url("png", run.samples.read_bytes()),
    )


def _curves_url(run: RunFolder) -> str:
    # These load Lightning, which a report on photographs doesn't need.
    from .loggers import read_metrics
    from .tasks import TASKS

    rows, watched = read_metrics(run.metrics), TASKS[Recipe.load(run.recipe).train.task].measure
    figure, panels = chart(2)
    for axes, measure, title in zip(
        panels, ("loss", watched), ("loss", MEASURES[watched][0]), strict=True
    ):
        for phase, label, style in (
            ("train", "training batch", {"color": "#c9b79c", "linewidth": 1}),
            ("val", "validation", {"color": "#8a3b12", "marker": "o", "markersize": 4}),
        ):
            column = f"{phase}_{measure}"
            points = [(row["step"] + 1, row[column]) for row in rows if column in row]
            axes.plot(*zip(*points, strict=True), label=label, **style)
        axes.set(title=title, xlabel="step")
    axes.yaxis.set_major_formatter(lambda value, _: MEASURES[watched][1].format(value))
    axes.legend(frameon=False)
    return chart_url(figure)
