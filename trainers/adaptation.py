"""`adapt`: training on, with a few labelled photographs mixed into the stream."""

import os
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
import pytorch_lightning as pl
import torch

from glyphstream.generators import Generator
from glyphstream.schemas import InputError, Recipe
from glyphstream.schemas.errors import require_count
from glyphstream.schemas.run import Adaptation, RunFolder
from glyphstream.services.files import all_or_none, is_unused, locked, replacing
from glyphstream.services.labelled import Labelled, read_labelled

from .callbacks import save_whole
from .checkpoint import Saved, describe_model
from .confidence import TEMPERATURES, losses_by_temperature
from .jostling import jostle
from .predictor import Predictor, apply
from .quiet import plain_interrupts, quiet_lightning
from .report import Part, write_report
from .scoring import score
from .tasks import Classifier
from .tensors import Batch, to_tensors
from .views import as_read

_RENDERED, _REAL = 96, 48  # pictures in a step
_SHARE_OF_RATE = 0.25  # of the run's own peak learning rate


def adapt(
    run: str | os.PathLike[str],
    photographs: str | os.PathLike[str],
    out: str | os.PathLike[str],
    *,
    folds: int = 3,
    steps: int = 300,
    skip_unusable: bool = False,
    on_progress: Callable[[str], Any] = lambda stage: None,
) -> Adaptation:
    """Write a new run to `out`, adapted to all the photographs.

    First each photograph is read by models that were trained without its fold, which says what
    adapting is worth. `folds=0` leaves that out.
    """
    require_count("steps", steps, 1, 10**7)
    require_count("folds", folds, 0, 100)
    folder, predictor = RunFolder(Path(out)), Predictor(run)
    predictor.require_task("classify")
    predictor.recipe.require_letters("`adapt`")
    base = predictor.saved
    if base.adapted_to:
        raise InputError(f"{run} is already adapted. Adapt the first run, to all the photographs.")
    if not is_unused(folder.path):
        raise InputError(f"{out} already exists, and a run never overwrites anything.")
    real = read_labelled(photographs, base.classes, base.recipe.image, skip_unusable)
    fold_of, by = split(real, folds) if folds else (np.zeros(0, int), None)
    recipe = base.recipe.override({"outputs": [], "curriculum.samples": 0, "inputs": {}})
    lessons = _Lessons(base, Generator(recipe), steps)

    with locked(folder.path, again=""):
        record = Adaptation(
            source=str(run), photographs=real.names, skipped=real.skipped, steps=steps, split_by=by
        )
        temperature, parts = base.temperature, []
        if folds:
            logits = _cross_validate(lessons, real, fold_of, on_progress)
            losses = losses_by_temperature(logits["adapted"], torch.tensor(real.labels))
            temperature, record.folds = TEMPERATURES[int(losses.argmin())], int(fold_of.max()) + 1
            for name, each in logits.items():
                scale = {"adapted": temperature, "synthetic_only": base.temperature}.get(name, 1)
                scores = score((each / scale).softmax(1).numpy(), real, base.classes)
                setattr(record, name, scores)
                parts.append(Part(f"{name.replace('_', '-').capitalize()}", scores, real))
        on_progress("Adapting to all the photographs")
        checkpoint = {"state_dict": lessons.adapted(real).state_dict()}
        checkpoint |= describe_model(base.recipe, temperature, len(real.names))
        with all_or_none(folder.best, folder.report, folder.checkpoints):
            save_whole(checkpoint, folder.best)
            if parts:
                write_report(folder.report, f"{folder.path.name}, cross-validated by {by}", parts)
            with replacing(folder.adaptation) as partial:
                partial.write_text(record.model_dump_json(indent=1), encoding="utf-8")
    return record


def split(real: Labelled, folds: int) -> tuple[np.ndarray, str]:
    """Return each picture's fold, and what was kept together. Letters of one inscription are so
    alike that having them on both sides would flatter the model."""
    if folds == 1 or len(real.names) < 2:
        raise InputError("Cross-validation needs two folds and two pictures. Or pass --folds 0.")
    if any(real.groups) and not all(real.groups):
        lacking = real.names[real.groups.index("")]
        raise InputError(f"{lacking} has no group, though others do. Give all one, or none.")
    sizes = Counter(group.casefold() for group in real.groups)
    if len(sizes) < 2:
        places = np.argsort(np.argsort(real.labels, kind="stable"))
        return places % min(folds, len(places)), "picture"
    filled, fold_of = np.zeros(min(folds, len(sizes))), {}
    for group, size in sizes.most_common():
        fold_of[group] = filled.argmin()
        filled[fold_of[group]] += size
    return np.array([fold_of[group.casefold()] for group in real.groups]), "group"


class _Lessons:
    """The two ways to learn from photographs, which differ only in the start and in the stream."""

    def __init__(self, base: Saved, generator: Generator, steps: int) -> None:
        self.base, self._generator, self._steps = base, generator, steps

    def adapted(self, real: Labelled) -> Classifier:
        rate = _SHARE_OF_RATE * self.base.recipe.train.peak_learning_rate
        model = self._model(self.base.recipe.override({"train.learning_rate": rate}), False)
        model.network.load_state_dict(self.base.network.state_dict())
        return self._fit(model, self._batches(real, _RENDERED))

    def real_only(self, real: Labelled) -> Classifier:
        return self._fit(self._model(self.base.recipe, True), self._batches(real, 0))

    def _model(self, recipe: Recipe, download: bool) -> Classifier:
        torch.manual_seed(recipe.seed)
        return Classifier(
            recipe.override({"train.half_life": None}), self._steps, download=download
        )

    def _batches(self, real: Labelled, rendered: int) -> Iterator[Batch]:
        random = torch.Generator().manual_seed(self.base.recipe.seed)
        images, labels = torch.tensor(real.images), torch.tensor(real.labels)
        weights = labels.bincount()[labels] ** -0.5  # rare classes come up more than their share
        for step in range(self._steps):
            rows = torch.multinomial(weights, _REAL, replacement=True, generator=random)
            start = self.base.recipe.train.samples + step * rendered  # samples that are new to it
            fresh = to_tensors(self._generator.render(range(start, start + rendered)))
            yield {
                "image": torch.cat([fresh["image"], jostle(images[rows], random)]),
                "label": torch.cat([fresh["label"], labels[rows]]),
            }

    def _fit(self, model: Classifier, batches: Iterator[Batch]) -> Classifier:
        with quiet_lightning(), plain_interrupts():
            pl.Trainer(devices=1, max_epochs=1, limit_val_batches=0, barebones=True).fit(
                model, batches
            )
        return model.eval()


def _cross_validate(
    lessons: _Lessons, real: Labelled, fold_of: np.ndarray, on_progress: Callable[[str], Any]
) -> dict[str, torch.Tensor]:
    recipe, folds = lessons.base.recipe, fold_of.max() + 1
    untouched = apply(as_read(lessons.base.network, recipe), real.images).clone()
    logits = {"adapted": untouched.clone(), "synthetic_only": untouched}
    logits["real_only"] = untouched.clone()
    for fold in range(folds):
        on_progress(f"Cross-validating: fold {fold + 1} of {folds}")
        seen, held_out = real.subset(np.flatnonzero(fold_of != fold)), fold_of == fold
        for name, learn in (("adapted", lessons.adapted), ("real_only", lessons.real_only)):
            reader = as_read(learn(seen).network, recipe)
            logits[name][held_out] = apply(reader, real.images[held_out])
    return logits
