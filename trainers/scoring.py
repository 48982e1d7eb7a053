"""From predictions and true labels to figures."""

import math
from collections.abc import Sequence

import numpy as np

from glyphstream.schemas import Sign
from glyphstream.schemas.run import ClassScore, Mistake, Scores
from glyphstream.services.labelled import Labelled

_Z_95 = 1.959964


def score(probabilities: np.ndarray, truth: Labelled, classes: Sequence[Sign]) -> Scores:
    ranking = np.argsort(-probabilities, axis=1, kind="stable")
    predicted, labels, count = ranking[:, 0], truth.labels, len(truth.labels)
    confusion = np.zeros((len(classes), len(classes)), int)
    np.add.at(confusion, (labels, predicted), 1)
    right, present, claimed = confusion.diagonal(), confusion.sum(1), confusion.sum(0)
    top1, top3 = int(right.sum()), int((ranking[:, :3] == labels[:, None]).sum())
    confidence, wrong = probabilities.max(1), np.flatnonzero(predicted != labels)
    bins = np.minimum(confidence * 10, 9).astype(int)
    return Scores(
        count=count,
        top1=top1 / count,
        top1_interval=wilson_interval(top1, count),
        top3=top3 / count,
        top3_interval=wilson_interval(top3, count),
        mean_class_accuracy=np.mean(right[present > 0] / present[present > 0]),
        calibration_error=np.abs(np.bincount(bins, confidence - (predicted == labels))).sum()
        / count,
        classes=[
            ClassScore(
                name=sign.name,
                character=sign.character,
                count=present[c],
                precision=_ratio(right[c], claimed[c]),
                recall=_ratio(right[c], present[c]),
                f1=_ratio(2 * right[c], present[c] + claimed[c]),
            )
            for c, sign in enumerate(classes)
        ],
        confusion=confusion.tolist(),
        mistakes=[
            Mistake(
                path=truth.names[i],
                label=classes[labels[i]].character,
                name=classes[labels[i]].name,
                predicted_label=classes[predicted[i]].character,
                predicted_name=classes[predicted[i]].name,
                confidence=confidence[i],
            )
            for i in wrong[np.argsort(-confidence[wrong], kind="stable")]
        ],
        skipped=truth.skipped,
    )


def wilson_interval(right: float, count: int) -> tuple[float, float]:
    centre = right + _Z_95**2 / 2
    half = _Z_95 * math.sqrt(right * (count - right) / count + _Z_95**2 / 4)
    total = count + _Z_95**2
    return max(0.0, (centre - half) / total), min(1.0, (centre + half) / total)


def _ratio(part: int, whole: int) -> float | None:
    return part / whole if whole else None
