"""Commands that fit a recipe to a script and to photographs."""

from pathlib import Path

from .. import console, output
from ..options import (
    Json,
    Overrides,
    RecipeName,
    Unlabelled,
    load_recipe,
)


def trace(drawings: Path, /, *, out: Path = Path("alphabet.yaml"), json: Json = False) -> None:
    """Fit strokes to drawings of signs, and save them as an alphabet.

    Parameters
    ----------
    drawings
        A folder of pictures or SVG files, each named after its sign or in a folder that is.
    out
        A new file. A recipe to start from is saved beside it.
    """
    from glyphstream import services

    output.traced(services.trace(drawings, out), json)


def gap(
    recipe: RecipeName,
    photographs: Unlabelled,
    /,
    *,
    out: Path = Path("gap.html"),
    overrides: Overrides = None,
    json: Json = False,
) -> None:
    """Measure how a recipe's samples differ from your photographs.

    Parameters
    ----------
    out
        The page that shows each photograph beside its nearest samples.
    """
    from glyphstream import services

    loaded = load_recipe(recipe, overrides)
    console.first_use_notice()
    output.gap(services.gap(loaded, photographs, out), out, json)


def calibrate(
    recipe: RecipeName,
    photographs: Unlabelled,
    /,
    *,
    out: Path,
    overrides: Overrides = None,
    json: Json = False,
) -> None:
    """Fit a recipe's crop, light and camera to your photographs.

    Parameters
    ----------
    out
        A new file for the calibrated recipe.
    """
    from glyphstream import services

    loaded = load_recipe(recipe, overrides)
    console.first_use_notice()
    output.calibration(services.calibrate(loaded, photographs, out, on_progress=console.news), json)
