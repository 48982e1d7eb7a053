"""`train`: from a recipe to a run folder with a model and a report."""

import os
import platform
from contextlib import nullcontext
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path
from time import perf_counter

import torch

from glyphstream.generators import Generator
from glyphstream.schemas import VALIDATION_START, InputError, Recipe, to_numpy
from glyphstream.schemas.errors import require_count
from glyphstream.schemas.run import RunFolder, RunRecord
from glyphstream.services import Stream, preview
from glyphstream.services.labelled import Labelled, read_labelled

from . import fit, ranks
from .classifier import Classifier
from .datamodule import default_validation_samples
from .loggers import require_logger
from .predictor import Predictor
from .report import Part, write_report
from .scoring import score

_PACKAGES = "glyphstream numpy numba albumentations pyarrow ray torch pytorch-lightning timm"
_MOST_DEFAULT_WORKERS = 16
_MOST_DEVICES = 64


def train(
    recipe: Recipe,
    out: str | os.PathLike[str],
    *,
    workers: int | None = None,
    devices: int = 1,
    real: str | os.PathLike[str] | None = None,
    skip_unusable: bool = False,
    address: str | None = None,
) -> RunRecord:
    """Train a classifier on the recipe's stream, as its `train` section says, into `out`.

    The `real` photographs are scored once, at the end. They have no part in training, nor in the
    choice of the best checkpoint. Everything is checked before `out` is created.
    """
    started, run = perf_counter(), RunFolder(Path(out))
    run.require_unused()
    record = _new_record(recipe, workers, devices)
    photographs = read_labelled(real, record.classes, recipe.image, skip_unusable) if real else None
    torch.manual_seed(recipe.seed)
    model = Classifier(recipe)
    Generator(recipe).render([0])  # compiles the kernels once, before every renderer would

    run.claim(recipe.to_yaml())
    try:
        run.save(record)
        preview(recipe, run.samples)
        others = ranks.lead(fit.__name__, [str(run.path)], devices, record.accelerator)
        with others if devices > 1 else nullcontext():
            pace = fit.fit(model, run, record, address)
        record.samples_per_second, record.data_wait = pace.samples_per_second, pace.data_wait
        record.seconds = perf_counter() - started
        _score_and_report(recipe, run, record, photographs)
        record.status = "finished"
    except BaseException as error:
        record.status = "failed" if isinstance(error, Exception) else "interrupted"
        raise
    finally:
        run.save(record)
    return record


def _new_record(recipe: Recipe, workers: int | None, devices: int) -> RunRecord:
    """Settle where the run will train, and refuse settings that cannot work together."""
    settings = recipe.train
    accelerator = "cuda" if torch.cuda.is_available() else "cpu"
    if devices == 1 and torch.backends.mps.is_available():
        accelerator = "mps"
    require_count("devices", devices, 1, torch.cuda.device_count() or _MOST_DEVICES)
    if settings.batch_size % devices or min(settings.batch_size, settings.samples) < 2 * devices:
        raise InputError(
            f"{settings.samples} samples in batches of {settings.batch_size} cannot give {devices} "
            f"devices the same share of two or more. Make both at least {2 * devices}, and the "
            f"batch size a multiple of {devices}."
        )
    if accelerator == "cpu" and settings.precision == "16-mixed":
        raise InputError("train.precision: 16-mixed needs a GPU. Use 32-true or bf16-mixed.")
    require_logger(settings.logger)
    if workers is None:  # one renderer outruns training on a CPU many times over
        spare = min((os.cpu_count() or 1) - devices, _MOST_DEFAULT_WORKERS)
        workers = 1 if accelerator == "cpu" else max(1, spare)
    Stream(recipe, samples=settings.samples, batch_size=settings.batch_size, workers=workers)

    versions = {name: version(name) for name in _PACKAGES.split()}
    return RunRecord(
        started=datetime.now(UTC).isoformat(timespec="seconds"),
        versions=versions | {"python": platform.python_version(), "machine": platform.machine()},
        classes=[letter.sign() for letter in recipe.script.letters()],
        accelerator=accelerator,
        devices=devices,
        workers=workers,
    )


def _score_and_report(
    recipe: Recipe, run: RunFolder, record: RunRecord, photographs: Labelled | None
) -> None:
    predictor, parts = Predictor(run.path), []
    if photographs:
        record.real = score(
            predictor.probabilities(photographs.images), photographs, record.classes
        )
        parts.append(Part("Real photographs", record.real, photographs))
    held_out = _validation_set(recipe)
    record.validation = score(predictor.probabilities(held_out.images), held_out, record.classes)
    parts.append(Part("Synthetic validation", record.validation, held_out))
    write_report(run.report, run.path.resolve().name, parts, run, record)


def _validation_set(recipe: Recipe) -> Labelled:
    count = default_validation_samples(recipe, recipe.train.samples)
    indices = range(VALIDATION_START, VALIDATION_START + count)
    batch = Generator(recipe.override({"outputs": []})).render(indices)
    names = [f"index {index}" for index in indices]
    return Labelled(names, to_numpy(batch["image"]), to_numpy(batch["label"]))
