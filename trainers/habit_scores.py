"""How far a model's measures of one scribe's habits move from photograph to photograph."""

import numpy as np
from torch import nn

from glyphstream.generators import Generator
from glyphstream.schemas import VALIDATION_START, Recipe, to_numpy
from glyphstream.schemas.habits import habits_of
from glyphstream.schemas.run import HabitScores

from .held_out import validation_samples
from .predictor import apply

_PATCHES, _PHOTOGRAPHS = 16, 4  # in a photograph, and of a scribe
_LEAST_SCRIBES, _MOST_SCRIBES = 120, 400  # with fewer, a covariance of a dozen habits is too loose


def score_habits(recipe: Recipe, network: nn.Module) -> HabitScores:
    """A photograph is a strip of patches under one light, by a scribe whom training never met."""
    size, habits = recipe.image.size, habits_of(recipe)
    scribes = min(max(validation_samples(recipe) // _PHOTOGRAPHS, _LEAST_SCRIBES), _MOST_SCRIBES)
    changes = {"image.width": _PATCHES * size, "outputs": "parameters", "seed": recipe.seed ^ 1}
    generator = Generator(recipe.override(changes | {"scribes": {"count": scribes, "label": True}}))
    measures = []
    for photograph in range(_PHOTOGRAPHS):
        start = (VALIDATION_START // scribes + 1 + photograph) * scribes
        batch = generator.render(range(start, start + scribes))
        patches = np.stack(np.split(to_numpy(batch["image"]), _PATCHES, axis=2), axis=1)
        found = apply(network, patches.reshape(-1, *patches.shape[2:]))
        measures.append(found.double().numpy().reshape(scribes, _PATCHES, len(habits)))
    drawn = batch["parameters"]
    truth = np.column_stack([(drawn.field(h.path).to_numpy() - h.mean) / h.spread for h in habits])

    means = np.mean(measures, 2)
    within = _covariance(np.array(measures) - means[:, :, None]) * _PATCHES / (_PATCHES - 1)
    first, second = np.triu_indices(_PHOTOGRAPHS, 1)
    differences = (means[first] - means[second]).reshape(-1, len(habits))
    apart = _covariance(differences)
    values, vectors = np.linalg.eigh(apart / 2 - within / _PATCHES)
    explained = 1 - np.square(means - truth).mean((0, 1)) / truth.var(0)
    return HabitScores(
        explained=dict(zip((habit.path for habit in habits), explained, strict=True)),
        within=within.tolist(),
        between=(vectors * values.clip(0) @ vectors.T).tolist(),
        same_scribe=np.sort(squared_distances(differences, apart)).round(2).tolist(),
    )


def squared_distances(differences: np.ndarray, covariance: np.ndarray) -> np.ndarray:
    """Mahalanobis's, along the last axis."""
    return (differences @ np.linalg.pinv(covariance, hermitian=True) * differences).sum(-1)


def _covariance(deviations: np.ndarray) -> np.ndarray:
    rows = deviations.reshape(-1, deviations.shape[-1])
    return rows.T @ rows / len(rows)
