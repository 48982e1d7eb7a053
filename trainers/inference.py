"""`evaluate`, `predict` and `segment`: a trained run on a user's photographs."""

import json
import os
from collections import Counter
from collections.abc import Callable, Iterable
from pathlib import Path

import numpy as np
from PIL import Image
from pydantic import BaseModel

from glyphstream.generators.sources.photographs import (
    crop_within,
    make_square,
    open_picture,
    pictures_at,
    read_photograph,
)
from glyphstream.schemas import InputError
from glyphstream.schemas.errors import none_usable, unusable
from glyphstream.schemas.run import Binarisation, Scores
from glyphstream.services.files import all_or_none, replacing, require_new
from glyphstream.services.labelled import read_labelled
from glyphstream.services.tables import write_csv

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
) -> Scores | Binarisation:
    """Score a run on class folders or a manifest, and write an HTML `report` if one is named.
    A restorer is scored on a folder that holds `images/` and `truth/`."""
    if report:
        require_new(report)
    predictor = Predictor(run)
    if predictor.recipe.train.task == "restore":
        from glyphstream.services.contests import score_pages  # scikit-image is slow to import

        from .restorer import Restorer

        if report:
            raise InputError("--report is for classifiers. `restore` reports a restorer's pages.")
        return score_pages(Restorer(predictor.saved, binarize=True), photographs, skip_unusable)
    predictor.require_task("classify")
    truth = read_labelled(photographs, predictor.classes, predictor.recipe.image, skip_unusable)
    scores = score(predictor.read(truth.names, truth.images), truth, predictor.classes)
    if report:
        from .report import Part, write_report  # matplotlib is slow to import

        write_report(Path(report), f"{run} on {photographs}", [Part("Photographs", scores, truth)])
    return scores


def predict(
    run: PathLike,
    images: Iterable[PathLike] | PathLike,
    *,
    out: PathLike | None = None,
    on_unusable: Callable[[str], None] | None = None,
) -> list[Prediction]:
    """Say which letter each picture shows. A folder stands for the pictures below it.
    `out` names a .csv or .json file to save the answers in.

    An unreadable picture is an error, unless `on_unusable` is there to be told why it is left out.
    """
    if out and require_new(out).suffix.lower() not in (".csv", ".json"):
        raise InputError(f"Cannot save predictions as {out}. End its name in .csv or .json.")
    predictor, paths = Predictor(run), _expand(images)
    predictor.require_task("classify")
    image, predictions = predictor.recipe.image, []
    problems: list[str] = []
    for start in range(0, len(paths), _PICTURES_AT_ONCE):
        pictures = {}
        for place, path in enumerate(paths[start : start + _PICTURES_AT_ONCE], start):
            try:
                pictures[place] = read_photograph(
                    Path(path), image.size, image.channels, image.padding
                )
            except InputError as error:
                (on_unusable or problems.append)(str(error))
        if pictures and not problems:
            rows = predictor.read([paths[at] for at in pictures], np.stack(list(pictures.values())))
            for place, row in zip(pictures, rows, strict=True):
                guesses = _best_three(row, predictor)
                predictions.append(Prediction(path=paths[place], top3=guesses, **dict(guesses[0])))
    if problems:
        raise unusable(problems)
    if paths and not predictions:
        raise none_usable()
    if out:
        _save(predictions, Path(out))
    return predictions


def segment(run: PathLike, images: Iterable[PathLike] | PathLike, out: PathLike) -> list[Path]:
    """Write each picture's mask into the folder `out`, at its own size: white on the letter."""
    predictor, paths = Predictor(run), [Path(path).absolute() for path in _expand(images)]
    predictor.require_task("segment")
    root = Path(os.path.commonpath([path.parent for path in paths]))
    targets = [require_new(Path(out, path.relative_to(root)).with_suffix(".png")) for path in paths]
    for target, count in Counter(targets).items():
        if count > 1:
            raise InputError(f"Two pictures would both have the mask {target}. Rename one.")
    for path in paths:
        open_picture(path)  # so that a bad one stops the job before it has written anything
    with all_or_none(*targets):
        for path, target in zip(paths, targets, strict=True):
            with replacing(target, durable=False) as partial:
                _mask_of(open_picture(path), predictor).save(partial, "PNG")
    return targets


def _mask_of(picture: Image.Image, predictor: Predictor) -> Image.Image:
    image = predictor.recipe.image
    square = make_square(picture, image.size, image.channels, image.padding)
    chances = Image.fromarray(predictor.probabilities(square[None])[0])
    box = crop_within(picture.size, image.size, image.padding)
    whole = chances.resize(picture.size, Image.Resampling.BILINEAR, box)
    return Image.fromarray(np.asarray(whole) > 0.5)


def _save(predictions: list[Prediction], out: Path) -> None:
    if out.suffix.lower() == ".json":
        with replacing(out) as partial:
            partial.write_text(json.dumps([each.model_dump() for each in predictions], indent=1))
        return
    rows = []
    for each in predictions:
        rows.append({"path": each.path, **each.top3[0].model_dump()})
        for place, guess in enumerate(each.top3[1:], 2):
            rows[-1] |= {f"name_{place}": guess.name, f"confidence_{place}": guess.confidence}
    write_csv(out, rows)


def _expand(images: Iterable[PathLike] | PathLike) -> list[str]:
    paths: list[str] = []
    for given in [images] if isinstance(images, str | os.PathLike) else images:
        found = pictures_at(Path(given)) if Path(given).is_dir() else [given]
        paths += [os.fspath(path) for path in found]
    return paths


def _best_three(probabilities: np.ndarray, predictor: Predictor) -> list[Guess]:
    best = [(predictor.classes[c], probabilities[c]) for c in np.argsort(-probabilities)[:3]]
    return [Guess(label=sign.character, name=sign.name, confidence=share) for sign, share in best]
