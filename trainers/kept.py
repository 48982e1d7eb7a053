"""Models of built-in recipes that are trained on first use, and kept in the user's data folder."""

from pathlib import Path

from platformdirs import user_data_path

from glyphstream.schemas import Recipe
from glyphstream.schemas.run import RunFolder


def kept_folder(recipe: str) -> Path:
    return user_data_path("glyphstream") / recipe


def kept_run(recipe: str) -> Path | None:
    run = RunFolder(kept_folder(recipe))
    return run.path if run.record.exists() and run.load().status == "finished" else None


def train_kept(recipe: str) -> Path:
    """An interrupted training goes on, with the recipe that began it."""
    from .training import train  # loads Lightning, which using a model doesn't need

    run = RunFolder(kept_folder(recipe))
    train(Recipe.load(run.recipe if run.recipe.exists() else recipe), run.path, resume=True)
    return run.path
