"""`compare`: several models, trained on the very same samples."""

import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from glyphstream.generators.inputs import classes_of
from glyphstream.schemas import InputError, Recipe
from glyphstream.services.tables import write_csv

from .networks import build_network, is_our_own
from .training import train


class Row(BaseModel):
    model: str
    pretrained: bool
    parameters: int
    trained_parameters: int
    minutes: float
    validation_top1: float
    real_top1: float | None
    real_top3: float | None
    real_mean_class_accuracy: float | None
    restored: str
    test_top1: float | None
    test_precision: float | None
    test_recall: float | None
    test_f1: float | None
    """These are of scans that were held out, and the last three are means over the classes."""
    split_note: str


def compare(
    recipe: Recipe,
    out: str | os.PathLike[str],
    models: Sequence[str],
    restored: str | None = None,
    **options: Any,
) -> list[Row]:
    """Train each model into a run below `out`, and write `comparison.csv` there. Called again, it
    goes on where it stopped. `options` are `train`'s. glyphnet always starts from random weights.

    With `restored`, a filter's name, each model is trained on the degraded samples and then on the
    same ones restored.
    """
    if recipe.train.task != "classify" or recipe.train.weights:
        raise InputError("`compare` is for classifiers, without train.weights. Use `train`.")
    folders = {re.sub(r"[^\w.-]", "-", model).lower(): model for model in models}
    if not models or len(folders) < len(models):
        raise InputError("Name each model once, as in --models glyphnet,resnet18.")
    if restored and not recipe.degradation.chance.written:
        raise InputError("There is nothing to restore. Add --set degradation.preset=technique-1.")
    recipes, sizes = {}, {}
    for folder, model in folders.items():  # all are checked before the first one trains
        pretrained = recipe.train.pretrained and not is_our_own(model)
        recipes[folder] = recipe.override({"train.model": model, "train.pretrained": pretrained})
        network = build_network(recipes[folder], len(classes_of(recipe)), pretrained=True)
        sizes[model] = [(each.numel(), each.requires_grad) for each in network.parameters()]
        if restored:
            both = (
                recipes[folder].override({"degradation.restored": each})
                for each in ("no", restored)
            )
            recipes[folder], recipes[f"{folder}+{restored}"] = both

    rows = []
    for folder, own in recipes.items():
        record = train(own, Path(out, folder), resume=True, **options)
        assert record.validation
        rows.append(
            Row(
                model=own.train.model,
                pretrained=own.train.pretrained,
                parameters=sum(count for count, _ in sizes[own.train.model]),
                trained_parameters=sum(
                    count for count, trained in sizes[own.train.model] if trained
                ),
                minutes=round(record.seconds / 60, 2),
                validation_top1=record.validation.top1,
                real_top1=record.real.top1 if record.real else None,
                real_top3=record.real.top3 if record.real else None,
                real_mean_class_accuracy=record.real.mean_class_accuracy if record.real else None,
                restored=own.degradation.restored,
                test_top1=record.test.top1 if record.test else None,
                test_precision=record.test.mean_of("precision") if record.test else None,
                test_recall=record.test.mean_of("recall") if record.test else None,
                test_f1=record.test.mean_of("f1") if record.test else None,
                split_note=record.split_note,
            )
        )
        write_csv(Path(out, "comparison.csv"), [row.model_dump() for row in rows])
    return rows
