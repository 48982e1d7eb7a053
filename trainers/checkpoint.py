"""What a checkpoint says about its model, beside Lightning's own keys. It is all plain data."""

import os
from pathlib import Path
from typing import Any

import torch

from glyphstream.schemas import InputError, Recipe, Sign
from glyphstream.schemas.run import RunFolder

from .networks import Network, build_network

FORMAT = 1


def describe_model(recipe: Recipe) -> dict[str, Any]:
    classes = [letter.sign().model_dump(mode="json") for letter in recipe.script.letters()]
    recipe_data = recipe.model_dump(mode="json")
    return {"glyphstream": {"format": FORMAT, "recipe": recipe_data, "classes": classes}}


def load_model(run: str | os.PathLike[str]) -> tuple[Network, Recipe, list[Sign]]:
    """Load a run's best checkpoint, or the one named. No pickled code is run."""
    file = RunFolder(Path(run)).best if Path(run).is_dir() else Path(run)
    if not file.is_file():
        raise InputError(
            f"{file} doesn't exist. Give a folder that `train` wrote, or a .ckpt in it."
        )
    try:
        checkpoint = torch.load(file, map_location="cpu", weights_only=True)
        about, weights = checkpoint["glyphstream"], checkpoint["state_dict"]
    except Exception as error:
        raise InputError(
            f"{file} is not a glyphstream checkpoint: it is damaged, or holds more than weights "
            "and plain data. Give a folder that `train` wrote, or a .ckpt in it."
        ) from error
    if about["format"] != FORMAT:
        raise InputError(f"{file} has format {about['format']}. Upgrade glyphstream to read it.")
    recipe = Recipe.model_validate(about["recipe"])
    classes = [Sign.model_validate(sign) for sign in about["classes"]]
    network = build_network(recipe, len(classes), pretrained=False)
    network.load_state_dict({key.removeprefix("network."): each for key, each in weights.items()})
    return network.eval(), recipe, classes
