"""The plots of `scale` and `search`."""

from typing import Any

import numpy as np
from matplotlib.figure import Figure
from matplotlib.ticker import EngFormatter, PercentFormatter

from glyphstream.schemas.run import MEASURES
from glyphstream.schemas.sweeps import Estimate, Search, Sweep

from ..charts import COLOURS, chart, plain
from ..genetic_net import parse_links, wiring
from .arms import FRESH

_TESTS = {"synthetic": COLOURS[1], "real": COLOURS[0]}


def sweep_plot(sweep: Sweep) -> Figure:
    if sweep.by == "stage":
        return _losses(sweep)
    figure, panels = chart(3 if sweep.by == "workers" else 1, 4)
    axes, names = panels[-1], [plain(point.value) for point in sweep.points]
    places = [p.distinct for p in sweep.points] if sweep.by == "size" else list(range(len(names)))
    for test, colour in _TESTS.items():
        if not getattr(sweep.points[0], test):
            continue
        means, errors = _bars([getattr(point, test) for point in sweep.points])
        axes.errorbar(places, means, errors, fmt="o", capsize=3, color=colour, label=test)
        if fit := sweep.fits.get(test):
            sizes = np.geomspace(min(places), 2 * max(places))
            axes.plot(sizes, fit.law.at(sizes), color=colour, linewidth=1)
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.set(ylabel="top-1", xlabel=plain(sweep.by))
    axes.legend(frameon=False, loc="lower right")
    if sweep.by == "size":
        axes.set(xscale="log", xlabel="distinct samples")
        axes.minorticks_off()
        names = [
            EngFormatter(sep="")(p.distinct) + f"\n{FRESH}" * (p.value == FRESH)
            for p in sweep.points
        ]
    axes.set_xticks(places, names)
    for other, field, title in zip(
        panels[:-1], ("distinct", "wait"), ("distinct samples", "trainer's wait"), strict=False
    ):
        other.bar(names, [getattr(point, field) for point in sweep.points], color=COLOURS[1])
        other.set(xlabel="workers", ylabel=title)
        other.yaxis.set_major_formatter(
            PercentFormatter(1) if field == "wait" else EngFormatter(sep="")
        )
    return figure


def _losses(sweep: Sweep) -> Figure:
    lost = {plain(point.value): point.lost for point in sweep.points[::-1] if point.lost}
    figure, (axes,) = chart(1, 1 + 0.24 * len(lost))
    means, errors = _bars(list(lost.values()))
    axes.barh(list(lost), 100 * means, xerr=100 * errors, color="#c9b79c", ecolor="#6d645b")
    axes.axvline(0, color="#2b2622", linewidth=1)
    axes.set_xlabel(
        f"points of {'real' if sweep.points[0].real else 'synthetic'} top-1 lost without it"
    )
    return figure


def _bars(estimates: list[Estimate]) -> tuple[np.ndarray, np.ndarray]:
    means, lows, highs = np.array([(e.mean, e.low, e.high) for e in estimates]).reshape(-1, 3).T
    return means, np.array([means - lows, highs - means]).clip(0)


def search_plot(found: Search) -> Figure:
    figure, (axes,) = chart(1, 3.8)
    for shift, name, colour in ((-0.06, "genetic", COLOURS[0]), (0.06, "random", COLOURS[1])):
        steps, scores = np.array(
            [(each.generation, each.fitness) for each in getattr(found, name)]
        ).T
        axes.plot(steps + shift, scores, ".", color=colour, alpha=0.5)
        best = [scores[steps <= step].max() for step in np.unique(steps)]
        axes.plot(np.unique(steps), best, color=colour, label=f"{name}, best so far")
    axes.axhline(found.unchanged, color="#6d645b", linestyle="--", label="the recipe's own model")
    title, form = MEASURES[found.measure]
    axes.set(xlabel="generation", ylabel=f"validation {title}")
    axes.yaxis.set_major_formatter(lambda value, _: form.format(value))
    axes.locator_params("x", integer=True)
    axes.legend(frameon=False)
    return figure


def network_drawing(links: str) -> Figure:
    stages = parse_links(links)
    figure, panels = chart(len(stages), 2.4)
    for number, (axes, stage) in enumerate(zip(panels, stages, strict=True), 1):
        (linked, ends), out = wiring(stage), len(stage)
        arrows = [(source, node) for node in linked for source in stage[node] or [-1]]
        for start, stop in arrows + [(end, out) for end in ends or [-1]]:
            bow = 0 if stop == start + 1 else 0.45 * (-1) ** stop
            style: dict[str, Any] = {"arrowstyle": "->", "shrinkA": 12, "shrinkB": 12}
            axes.annotate(
                "", (stop, 0), (start, 0), arrowprops=style | {"connectionstyle": f"arc3,rad={bow}"}
            )
        for node in [-1, *linked, out]:
            inner = 0 <= node < out
            axes.plot(node, 0, "o", markersize=22, color="#e8c9a8" if inner else "#e4e0da")
            axes.text(
                node,
                0,
                node + 1 if inner else "in" if node < 0 else "out",
                ha="center",
                va="center",
            )
        axes.set(xlim=(-1.5, out + 0.5), ylim=(-1, 1), title=f"stage {number}")
        axes.axis("off")
    return figure
