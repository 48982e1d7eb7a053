"""A model that measures habits. It was trained on rendered scribes in random light, and its run
records how far its measures of one scribe move between photographs."""

import os
from importlib.metadata import version
from pathlib import Path

import numpy as np

from glyphstream.schemas import InputError, Recipe
from glyphstream.services.run_store import open_store

from ..checkpoint import load_model
from ..experiments.folder import key_of
from ..experiments.news import News
from ..kept import kept_folder, kept_run
from ..predictor import apply
from .patches import cut, resize, windows
from .pieces import Piece

RECIPE = "cuneiform-scribes"
"""The default backbone's."""

_LINES = 2  # in a patch that it has learnt from
_OVERLAP = 4  # sliding squares to a side's length
_MOST_PATCHES = 96


def kept_backbone(recipe: Recipe, news: News) -> Path:
    """Trained on first use. Its folder is named by the recipe's values and glyphstream's version,
    so that a change to either trains a new one."""
    values = recipe.model_dump(mode="json", exclude={"description"})
    name = f"{RECIPE}-{key_of([values, version('glyphstream')])[:8]}"
    if not kept_run(name):
        from ..training import train  # loads Lightning, which using a backbone doesn't need

        news("Training the backbone. This takes about 7 minutes on two cores, once.")
        train(recipe, kept_folder(name), resume=True)
    return kept_folder(name)


class Backbone:
    def __init__(self, run: str | os.PathLike[str]) -> None:
        self.saved = load_model(run)
        if self.saved.recipe.train.task != "habits":
            raise InputError(f"{run} is no backbone. Train one with --set train.task=habits.")
        with open_store(run) as store:
            store.pull(store.run.record)
            scores = store.run.record.is_file() and store.run.load().habits
        if not scores:
            raise InputError(
                f"{run} is not a finished run. Give its folder, after `train --resume`."
            )
        self.scores = scores

    def measure(self, piece: Piece) -> tuple[np.ndarray, float]:
        """The habits of each sliding square, and how many separate squares they are worth."""
        size, (height, width, _) = self.saved.recipe.image.size, piece.pixels.shape
        scale = size / _LINES * piece.lines / height
        pixels = resize(piece.pixels, max(round(width * scale), 1), max(round(height * scale), 1))
        worth = pixels.shape[0] * pixels.shape[1] / size**2
        lack = [(0, max(size - length, 0)) for length in pixels.shape[:2]]
        pixels = np.pad(pixels, [*lack, (0, 0)], "wrap")  # a mirror would turn the slant round
        patches = cut(
            pixels, windows(pixels.shape, size, size // _OVERLAP, _MOST_PATCHES), size, size
        )
        if self.saved.recipe.image.channels == 1:
            patches = (patches @ np.array([[0.299], [0.587], [0.114]])).round().astype(np.uint8)
        return apply(self.saved.network, patches).double().numpy(), min(worth, len(patches))
