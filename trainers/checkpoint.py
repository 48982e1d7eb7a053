"""What a checkpoint says about its model, beside Lightning's own keys. It is all plain data."""

import os
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import torch

from glyphstream.schemas import InputError, Recipe, Sign
from glyphstream.services.run_store import open_store

from .networks import Network, build_network

FORMAT = 1


class Saved(NamedTuple):
    network: Network
    recipe: Recipe
    classes: list[Sign]
    temperature: float
    adapted_to: int
    """How many real photographs it has been trained on."""


def describe_model(recipe: Recipe, temperature: float, adapted_to: int = 0) -> dict[str, Any]:
    classes = [sign.model_dump(mode="json") for sign in _classes(recipe.model_dump_json())]
    about = {"format": FORMAT, "recipe": recipe.model_dump(mode="json"), "classes": classes}
    return {"glyphstream": about | {"temperature": temperature, "adapted_to": adapted_to}}


@lru_cache(maxsize=1)
def _classes(recipe_json: str) -> list[Sign]:
    """A run's recipe pins its files, so a folder of scans is listed once for all checkpoints."""
    from glyphstream.generators.inputs import classes_of  # loads numba, which reading needn't

    return classes_of(Recipe.model_validate_json(recipe_json))


def load_model(run: str | os.PathLike[str]) -> Saved:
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
    temperature, adapted_to = about.get("temperature", 1.0), about.get("adapted_to", 0)
    return Saved(network.eval(), recipe, classes, temperature, adapted_to)


def require_task(run: str | os.PathLike[str], recipe: Recipe, task: str) -> None:
    if (own := recipe.train.task) != task:
        command = {"classify": "predict", "habits": "hands --backbone"}.get(own, own)
        purpose = "measure habits" if own == "habits" else own
        raise InputError(f"{run} was trained to {purpose}. Use `glyphstream {command}`.")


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
