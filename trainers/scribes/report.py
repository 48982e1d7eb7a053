"""The report of a study of hands: its plots and pictures."""

from collections.abc import Iterator
from typing import Any

import matplotlib
import numpy as np
from PIL import Image

from glyphstream.schemas import Recipe
from glyphstream.schemas.findings import Findings

from ..charts import chart, chart_url, plain
from ..experiments.folder import Experiment
from .control import Control
from .fine_tuning import FineTuning
from .marking import colour_of, marked
from .patches import resize
from .weighing import Run

_MAP_PIXELS = 96
_PIECE_HEIGHT, _MOST_WIDTH = 64, 1000
_MOST_PIECES_SHOWN = 6  # of a class or a question


def write_report(
    experiment: Experiment,
    tuning: FineTuning,
    runs: list[Run],
    control: Control | None,
    findings: Findings,
) -> None:
    material, by_model = tuning.material, dict[str, list[Run]]()
    for run in runs:
        by_model.setdefault(run.setting.model, []).append(run)
    converged = {model: [r for r in own if r.outcome.converged] for model, own in by_model.items()}
    converged = {model: own for model, own in converged.items() if own}
    experiment.write_report(
        __package__,
        "report.html",
        title=material.study.title or "A study of hands",
        findings=findings,
        material=material,
        method=tuning.method,
        control=control,
        meaning=_meaning,
        largest=lambda habits: sorted(habits.items(), key=lambda each: -abs(each[1]))[:3],
        colours=[colour_of(label) for label in range(len(material.names))],
        marked={name: np.asarray(picture) for name, picture in marked(material).items()},
        examples=[[_small(p.pixels) for p in own[:_MOST_PIECES_SHOWN]] for own in material.classes],
        score_maps=[
            list(_score_maps(tuning, converged, control, q)) for q in range(len(material.questions))
        ],
        curves=_curves(by_model),
        activations={model: _activations(tuning, own[0]) for model, own in converged.items()},
    )


def _meaning(path: str) -> str:
    section, field = path.split(".")
    return str(type(getattr(Recipe(), section)).model_fields[field].description)


def _small(pixels: np.ndarray) -> np.ndarray:
    height, width = pixels.shape[:2]
    scale = min(_PIECE_HEIGHT / height, _MOST_WIDTH / width)
    return resize(pixels, max(round(width * scale), 1), max(round(height * scale), 1))


def _score_maps(
    tuning: FineTuning, runs: dict[str, list[Run]], control: Control | None, question: int
) -> Iterator[tuple[np.ndarray, dict[str, np.ndarray]]]:
    """Each piece, and by each judge a strip with classes as rows and patches as columns."""
    controlled = control.patch_scores(question) if control else []
    for number, piece in enumerate(tuning.material.questions[question][:_MOST_PIECES_SHOWN]):
        scores = {"control": controlled[number]} if controlled else {}
        for model, own in runs.items():
            alike = [
                r
                for r in own
                if (r.setting.stride, r.setting.zoom)
                == (own[0].setting.stride, own[0].setting.zoom)
            ]
            scores[model] = np.mean(
                [r.by_class(r.outcome.scores[question][number]) for r in alike], 0
            )
        yield _small(piece.pixels), {judge: _strip(each) for judge, each in scores.items()}


def _strip(scores: np.ndarray) -> np.ndarray:
    colours = np.array([matplotlib.colors.to_rgb(colour_of(k)) for k in range(scores.shape[1])])
    return (255 * (1 - scores.T[..., None].clip(0, 1) * (1 - colours[:, None]))).astype(np.uint8)


def _curves(runs: dict[str, list[Run]]) -> str:
    figure, panels = chart(len(runs), 2.6)
    for axes, (model, own) in zip(panels, runs.items(), strict=True):
        for _, outcome in own:
            style = {"color": "#1f6f8b"} if outcome.converged else {"color": "#c0392b", "ls": "--"}
            losses = np.array(outcome.losses, float)
            axes.plot(np.arange(len(losses)) + 1, losses, linewidth=1, **style)
        axes.set(title=plain(model), xlabel="epoch", ylabel="loss", ylim=(0, None))
        axes.locator_params("x", integer=True)
    return chart_url(figure)


def _activations(tuning: FineTuning, run: Run) -> dict[str, Any]:
    patches = tuning.middles(run.outcome.shown, run.setting, _MAP_PIXELS)
    rows = {"Patch": list(patches)}
    for name, maps in run.outcome.maps.items():
        sized = (
            Image.fromarray(np.array(each, np.float32)).resize(patches.shape[1:3]) for each in maps
        )
        heat = matplotlib.colormaps["jet"](np.stack(list(map(np.asarray, sized))).clip(0, 1))
        rows[name] = list(
            (0.6 * patches.mean(3, keepdims=True) + 100 * heat[..., :3]).astype(np.uint8)
        )
    names = [tuning.material.names[tuning.material.labels[n]] for n in run.outcome.shown]
    return {"run": run.setting, "classes": names, "rows": rows}
