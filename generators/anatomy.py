"""One sample, as it looks after each stage that changes it."""

from typing import NamedTuple

import numpy as np
import pyarrow as pa

from glyphstream.schemas import Recipe, to_numpy
from glyphstream.schemas.batch import OUTPUTS
from glyphstream.schemas.stages import Exposure, Light

from .draws import Draws
from .generator import Generator
from .kernels.canvas import Canvas
from .stages import Stage
from .stages.camera import develop

_FINISHING = ("relief", "pigment", "light")  # what any earlier stage needs, to be seen
_CHANGED_BY_THEM = ("height", "albedo", "warmth", "tint", "grey")


class Anatomy(NamedTuple):
    steps: list[tuple[str, np.ndarray]]
    """Each stage's name and picture. The last picture is the sample."""
    batch: pa.RecordBatch
    """The sample, with all its truth."""


def open_up(recipe: Recipe, index: int) -> Anatomy:
    """Until the light's own stage, a plain lamp shows what is there."""
    steps: list[tuple[str, np.ndarray]] = []

    def add(name: str, picture: np.ndarray) -> None:
        if not steps or not np.array_equal(picture, steps[-1][1]):
            steps.append((name, picture))

    def watch(stages: list[Stage], done: int, canvas: Canvas, draws: Draws) -> None:
        name, ahead = stages[done - 1].name, [stage.name for stage in stages[done:]]
        if name == "carving":
            relief = 1 - 0.8 * canvas.carving[0].clip(0, 1)
            form = (0.5 + 4 * canvas.writing[0]).clip(0, 1)
            for title, plane in [("letterform", form), ("carving", relief)][
                : 1 + canvas.carving[0].any()
            ]:
                add(title, (255 * plane).astype(np.uint8).reshape(*recipe.image.shape[:2], 1))
        elif "material" not in ahead:
            add(name, _picture(recipe, stages[done:], canvas, draws))

    truth = [name for name in OUTPUTS if name != "clean"]
    batch = Generator(recipe.override({"outputs": truth}), watch=watch).render([index])
    add(
        "augment" if recipe.augment else "crop" if recipe.image.padding else "degradation",
        to_numpy(batch["image"])[0],
    )
    return Anatomy(steps, batch)


def _picture(recipe: Recipe, ahead: list[Stage], canvas: Canvas, draws: Draws) -> np.ndarray:
    canvas = canvas._replace(
        **{name: getattr(canvas, name)[:1].copy() for name in _CHANGED_BY_THEM}
    )
    plain = {"light": _with_defaults(draws["light"], Light())}
    for stage in ahead:
        if stage.name in _FINISHING:
            stage.apply(canvas, *[(draws | plain)[path] for path in stage.sections])
    exposure, picture = draws["camera.exposure"], np.empty((1, *recipe.image.shape), np.uint8)
    exposed = all(stage.name != "exposure" for stage in ahead)
    develop(canvas, exposure if exposed else _with_defaults(exposure, Exposure()), picture)
    return picture[0]


def _with_defaults(records: np.ndarray, section: Light | Exposure) -> np.ndarray:
    records = records.copy()
    for name, value in section:
        records[name] = value.written
    return records
