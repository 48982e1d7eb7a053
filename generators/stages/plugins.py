"""Stages from users' own packages.

A package offers them as entry points. A recipe can only name those, so no recipe, and no run that
holds one, can make glyphstream import other code.
"""

from collections.abc import Callable
from importlib.metadata import entry_points
from typing import Any, NamedTuple

import numpy as np
from pydantic import ValidationError

from glyphstream.schemas import InputError
from glyphstream.schemas.errors import explain, suggest
from glyphstream.schemas.fields import Section

from ..kernels.canvas import Canvas

GROUP = "glyphstream.stages"


class UserStage(NamedTuple):
    apply: Callable[[Canvas, np.ndarray], None]
    """Changes the canvas in place. Sample n on it has the values of record n."""
    settings: type[Section]
    """What a recipe may set. Its `Quantity` and `Choice` fields are drawn for each sample."""
    after: str
    """The stage that it follows, as `glyphstream bench` names them."""


def load_stage(name: str, values: dict[str, Any]) -> tuple[UserStage, Section]:
    offered = entry_points(group=GROUP)
    if name not in offered.names:
        hint = suggest(name, offered.names) if offered else ""
        raise InputError(
            f"stages.{name}: no installed package has this entry point in {GROUP}. Install the "
            f"package on every machine that renders. {hint}"
        )
    stage = offered[name].load()
    if not isinstance(stage, UserStage):
        raise InputError(f"stages.{name}: {offered[name].value} must be a UserStage.")
    try:
        return stage, stage.settings.model_validate(values)
    except ValidationError as error:
        raise explain(error, f"stages.{name}") from None
