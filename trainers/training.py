"""`train`: from a recipe to a run folder with a model and a report."""

import os
import platform
from contextlib import ExitStack, nullcontext
from datetime import UTC, datetime
from importlib.metadata import version
from time import perf_counter

import numpy as np
import pyarrow as pa
import torch

from glyphstream.generators import Generator
from glyphstream.generators.inputs import pin
from glyphstream.schemas import VALIDATION_START, InputError, Recipe, to_numpy
from glyphstream.schemas.batch import MAX_BATCH_BYTES
from glyphstream.schemas.release import release
from glyphstream.schemas.run import RunFolder, RunRecord
from glyphstream.services import Stream, capacity, preview, serving
from glyphstream.services.cluster import connect
from glyphstream.services.files import locked, replacing
from glyphstream.services.labelled import Labelled, read_labelled
from glyphstream.services.run_store import RunStore, open_store

from . import fit, ranks
from .checkpoint import is_complete
from .datamodule import default_validation_samples
from .job import Job, settle
from .networks import build_network
from .predictor import Predictor
from .report import Part, write_report
from .scoring import score
from .tasks import TASKS, overlap

_TRIAL_SAMPLES = 512
_PACKAGES = "glyphstream numpy numba albumentations pyarrow ray torch pytorch-lightning timm"


def train(
    recipe: Recipe,
    out: str | os.PathLike[str],
    *,
    real: str | os.PathLike[str] | None = None,
    skip_unusable: bool = False,
    resume: bool = False,
    devices: int = 1,
    nodes: int | None = None,
    workers: int | None = None,
    address: str | None = None,
    pool: str | None = None,
) -> RunRecord:
    """Train a classifier on the recipe's stream, as its `train` section says.

    `out` is a folder or an object store's URL, created only once everything has been checked.
    `resume` goes on with the run there, if there is one. The `real` photographs are scored once, at
    the end: they have no part in training, nor in the choice of the best checkpoint.
    """
    started, recipe = perf_counter(), pin(recipe)
    with open_store(out) as store, ExitStack() as held:
        _check_run(store, recipe, resume)
        if store.run.record.exists() and store.run.load().status == "finished" and not real:
            return store.run.load()
        places = {"workers": workers, "address": address, "pool": pool}
        job = settle(recipe, store.location, devices=devices, nodes=nodes, **places)
        classes = recipe.script.letters()
        if real and recipe.train.task == "segment":
            raise InputError("--real scores classes, and this run segments. Leave it out.")
        photographs = read_labelled(real, classes, recipe.image, skip_unusable) if real else None
        _check_cluster(job, held)
        if job.accelerator == "cpu" and recipe.train.precision == "16-mixed":
            raise InputError("train.precision: 16-mixed needs a GPU. Use 32-true or bf16-mixed.")
        build_network(recipe, len(classes), pretrained=True)
        # Compiles the kernels once, before every renderer would, and tries the augmentations.
        list(
            Stream(recipe, samples=_TRIAL_SAMPLES if recipe.augment or recipe.mix else 1, workers=0)
        )

        held.enter_context(locked(store.run.path))
        record = _begin(store, job, resume)
        spent = record.seconds
        try:
            _fit(job, store)
            store.pull()
            record = store.run.load()
            record.seconds = spent + perf_counter() - started
            _score_and_report(recipe, store.run, record, photographs)
            record.status = "finished"
        except BaseException as error:
            record.status = "failed" if isinstance(error, Exception) else "interrupted"
            record.seconds = spent + perf_counter() - started
            raise
        finally:
            store.save(record)
    return record


def _check_run(store: RunStore, recipe: Recipe, resume: bool) -> None:
    if store.is_unused():
        return
    if not resume:
        raise InputError(
            f"{store.location} already exists, and a run never overwrites anything. "
            "Choose another --out, or pass --resume to go on with the run that is there."
        )
    store.pull()
    if not store.run.recipe.is_file():
        raise InputError(f"{store.location} exists but holds no run to resume. Check --out.")
    stored = Recipe.load(store.run.recipe)
    if changed := stored.differences(recipe, ignore={"description", "outputs"}):
        raise InputError(
            f"The run in {store.location} has other values for {', '.join(changed)}. To resume it, "
            "give the recipe and options that began it, or its own recipe.yaml."
        )


def _check_cluster(job: Job, held: ExitStack) -> None:
    """Connect for as long as `held` lasts, and see that the cluster has what the job asks for."""
    if where := serving.locate(job.pool, job.address) if job.pool else job.address:
        held.enter_context(connect(where, show_logs=bool(job.nodes)))
    if job.pool:
        serving.require_manager(job.pool)
    if job.nodes:
        from .ray_train import place  # Ray Train takes seconds to import

        place(job)
    elif job.address not in (None, "local") and job.workers:
        capacity.require("The pool", "CPU", job.workers)


def _begin(store: RunStore, job: Job, resume: bool) -> RunRecord:
    run = store.run
    _check_run(store, job.recipe, resume)  # again, now that no other job can take the folder
    if not run.recipe.exists():
        with replacing(run.recipe) as partial:
            partial.write_text(job.recipe.to_yaml(), encoding="utf-8")
    preview(job.recipe, run.samples)
    machine = {
        "glyphstream": release(),
        "python": platform.python_version(),
        "machine": platform.machine(),
    }
    record = RunRecord(
        started=datetime.now(UTC).isoformat(timespec="seconds"),
        versions={name: version(name) for name in _PACKAGES.split()} | machine,
        classes=[letter.sign() for letter in job.recipe.script.letters()],
        **job.model_dump(include={"accelerator", "devices", "nodes", "workers"}),
    )
    if run.record.exists():
        earlier = run.load()
        for name, now in record.versions.items():
            before = earlier.versions.get(name, now)
            record.versions[name] = before if before.endswith(now) else f"{before}, then {now}"
        kept = ("started", "seconds", "epochs", "samples_per_second", "data_wait")
        record = record.model_copy(update={name: getattr(earlier, name) for name in kept})
    store.save(record)
    return record


def _fit(job: Job, store: RunStore) -> None:
    if store.run.load().epochs or is_complete(store.run.last, job.recipe):  # it may stop early
        return
    if job.nodes:
        from .ray_train import fit_on_cluster

        fit_on_cluster(job)
        return
    shared = job.model_copy(update={"location": str(store.run.path)}).model_dump_json()
    others = ranks.lead(fit.__name__, [shared], job.devices, job.accelerator)
    with others if job.devices > 1 else nullcontext():
        fit.fit_here(job, store, rank=0)


def _score_and_report(
    recipe: Recipe, run: RunFolder, record: RunRecord, photographs: Labelled | None
) -> None:
    predictor, parts, masks = Predictor(run.path), [], []
    if photographs:
        record.real = score(
            predictor.probabilities(photographs.images), photographs, record.classes
        )
        parts.append(Part("Real photographs", record.real, photographs))
    batch = _validation_set(recipe)
    images = to_numpy(batch["image"])
    if recipe.train.task == "segment":
        found, truth = predictor.probabilities(images) > 0.5, to_numpy(batch["mask"]) > 0
        record.validation_iou = float(overlap(torch.tensor(found), torch.tensor(truth)).mean())
        masks = list(zip(images, *(each * np.uint8(255) for each in (truth, found)), strict=True))
    else:
        names = [f"validation {number}" for number in range(len(images))]
        held_out = Labelled(names, images, to_numpy(batch["label"]))
        record.validation = score(predictor.probabilities(images), held_out, record.classes)
        parts.append(Part("Synthetic validation", record.validation, held_out))
    write_report(run.report, run.path.resolve().name, parts, run, record, masks)


def _validation_set(recipe: Recipe) -> pa.RecordBatch:
    """All of it, or as many of its first samples as one batch holds."""
    settings = recipe.train
    count = settings.validation_samples or default_validation_samples(recipe, settings.samples)
    count = min(count, MAX_BATCH_BYTES // recipe.image.sample_bytes)
    generator = Generator(recipe.override({"outputs": TASKS[settings.task].outputs}))
    return generator.render(range(VALIDATION_START, VALIDATION_START + count))
