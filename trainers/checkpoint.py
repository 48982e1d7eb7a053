"""What a checkpoint says about its model, beside Lightning's own keys. It is all plain data."""

import os
from pathlib import Path
from typing import Any

import torch

from glyphstream.schemas import InputError, Recipe, Sign
from glyphstream.services.run_store import open_store

from .networks import Network, build_network

FORMAT = 1


def describe_model(recipe: Recipe) -> dict[str, Any]:
    classes = [letter.sign().model_dump(mode="json") for letter in recipe.script.letters()]
    recipe_data = recipe.model_dump(mode="json")
    return {"glyphstream": {"format": FORMAT, "recipe": recipe_data, "classes": classes}}


def load_model(run: str | os.PathLike[str]) -> tuple[Network, Recipe, list[Sign]]:
    """Load the best checkpoint of a run in a folder or at a URL, or the file that is named."""
    with open_store(run) as store:
        store.pull(store.run.best)
        file = store.run.best if store.run.path.is_dir() else store.run.path
        if not file.is_file():
            raise InputError(
                f"{run} has no checkpoint. Give a folder that `train` wrote, or a .ckpt in it."
            )
        checkpoint = _read(file)
    about, weights = checkpoint["glyphstream"], checkpoint["state_dict"]
    recipe = Recipe.model_validate(about["recipe"])
    classes = [Sign.model_validate(sign) for sign in about["classes"]]
    network = build_network(recipe, len(classes), pretrained=False)
    network.load_state_dict({key.removeprefix("network."): each for key, each in weights.items()})
    return network.eval(), recipe, classes


def steps_saved(file: Path) -> int:
    return _read(file)["global_step"] if file.exists() else 0


def is_complete(file: Path, recipe: Recipe) -> bool:
    """Whether the checkpoint has been trained on every sample of every epoch."""
    end = recipe.train.samples * recipe.train.epochs
    return file.exists() and _read(file)["StreamDataModule"]["position"] >= end


def _read(file: Path) -> dict[str, Any]:
    """No pickled code is run."""
    try:
        checkpoint = torch.load(file, map_location="cpu", weights_only=True)
        found = checkpoint["glyphstream"]["format"]
    except Exception as error:
        raise InputError(
            f"{file} is not a glyphstream checkpoint: it is damaged, or holds more than weights "
            "and plain data. Give a folder that `train` wrote, or a .ckpt in it."
        ) from error
    if found != FORMAT:
        raise InputError(f"{file} has format {found}. Upgrade glyphstream to read it.")
    return checkpoint
