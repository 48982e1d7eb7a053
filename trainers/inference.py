"""`evaluate` and `predict`: a trained run on a user's photographs."""

import os
from collections.abc import Callable, Iterable
from pathlib import Path

import numpy as np
from pydantic import BaseModel

from glyphstream.schemas import InputError
from glyphstream.schemas.run import Scores
from glyphstream.services.labelled import read_labelled
from glyphstream.services.photographs import find_pictures, read_photograph

from .predictor import Predictor
from .scoring import score

PathLike = str | os.PathLike[str]

_PICTURES_AT_ONCE = 256


class Guess(BaseModel):
    label: str
    """The class's character."""
    name: str
    confidence: float


class Prediction(Guess):
    path: str
    top3: list[Guess]


def evaluate(
    run: PathLike,
    photographs: PathLike,
    *,
    skip_unusable: bool = False,
    report: PathLike | None = None,
) -> Scores:
    """Score a run on class folders or a manifest, and write an HTML `report` if one is named."""
    if report and Path(report).exists():
        raise InputError(f"{report} already exists. Give the report another name.")
    predictor = Predictor(run)
    truth = read_labelled(photographs, predictor.classes, predictor.recipe.image, skip_unusable)
    scores = score(predictor.probabilities(truth.images), truth, predictor.classes)
    if report:
        from .report import Part, write_report  # matplotlib is slow to import

        write_report(Path(report), f"{run} on {photographs}", [Part("Photographs", scores, truth)])
    return scores


def predict(
    run: PathLike,
    images: Iterable[PathLike] | PathLike,
    *,
    on_unusable: Callable[[str], None] | None = None,
) -> list[Prediction]:
    """Say which letter each picture shows. A folder stands for the pictures below it.

    An unreadable picture is an error, unless `on_unusable` is there to be told why it is left out.
    """
    predictor, paths = Predictor(run), _expand(images)
    image, predictions = predictor.recipe.image, []
    problems: list[str] = []
    for start in range(0, len(paths), _PICTURES_AT_ONCE):
        pictures = {}
        for place, path in enumerate(paths[start : start + _PICTURES_AT_ONCE], start):
            try:
                pictures[place] = read_photograph(Path(path), image.size, image.channels)
            except InputError as error:
                (on_unusable or problems.append)(str(error))
        if pictures and not problems:
            rows = predictor.probabilities(np.stack(list(pictures.values())))
            for place, row in zip(pictures, rows, strict=True):
                guesses = _best_three(row, predictor)
                predictions.append(Prediction(path=paths[place], top3=guesses, **dict(guesses[0])))
    if problems:
        advice = "Put these right, or pass --skip-unusable to go on without them."
        raise InputError("\n".join([*problems, advice]))
    return predictions


def _expand(images: Iterable[PathLike] | PathLike) -> list[str]:
    paths: list[str] = []
    for given in [images] if isinstance(images, str | os.PathLike) else images:
        found = find_pictures(Path(given)) if Path(given).is_dir() else [given]
        if not found:
            raise InputError(f"{given} holds no pictures. Give pictures, or a folder of them.")
        paths += [os.fspath(path) for path in found]
    return paths


def _best_three(probabilities: np.ndarray, predictor: Predictor) -> list[Guess]:
    best = [(predictor.classes[c], probabilities[c]) for c in np.argsort(-probabilities)[:3]]
    return [Guess(label=sign.character, name=sign.name, confidence=share) for sign, share in best]
