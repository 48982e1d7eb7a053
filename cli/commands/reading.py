"""Commands that use a trained model."""

from pathlib import Path

from .. import console, output
from ..options import (
    Json,
    Labelled,
    Run,
    SkipUnusable,
)


def evaluate(
    run: Run,
    photographs: Labelled,
    /,
    *,
    report: Path | None = None,
    skip_unusable: SkipUnusable = False,
    json: Json = False,
) -> None:
    """Score a run on labelled photographs, or a restorer on a folder with images/ and truth/.

    Parameters
    ----------
    report
        Also write a classifier's confusion matrix and mistakes to this HTML file.
    """
    from glyphstream import trainers
    from glyphstream.schemas.run import Scores

    scores = trainers.evaluate(run, photographs, skip_unusable=skip_unusable, report=report)
    if isinstance(scores, Scores):
        output.scores(scores, json)
    else:
        output.binarisation(scores, json)


def predict(
    run: Run,
    images: list[str],
    /,
    *,
    out: Path | None = None,
    skip_unusable: SkipUnusable = False,
    json: Json = False,
) -> None:
    """Say which letter each picture shows.

    Parameters
    ----------
    images
        Crops of one letter each, or folders of them.
    out
        Save the answers in this .csv or .json file.
    """
    from glyphstream import trainers

    on_unusable = console.left_out if skip_unusable else None
    found = trainers.predict(run, images, out=out, on_unusable=on_unusable)
    if out and not json:
        print(out)
    else:
        output.predictions(found, json)


def segment(run: Run, images: list[str], /, *, out: Path) -> None:
    """Tell each picture's letter from its ground, with a run whose `train.task` is `segment`.

    Parameters
    ----------
    images
        Pictures, or folders of them.
    out
        The folder for the masks.
    """
    from glyphstream import trainers

    print(*trainers.segment(run, images, out), sep="\n")


def onnx(run: Run, /, *, out: Path = Path("model.onnx")) -> None:
    """Save a run's model as ONNX, with its class names.

    Parameters
    ----------
    out
        A new file.
    """
    from glyphstream import trainers

    with console.results_only():
        trainers.export_onnx(run, out)
    print(out)
