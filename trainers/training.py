"""`train`: from a recipe to a run folder with a model and a report."""

import os
import platform
from contextlib import ExitStack, nullcontext, suppress
from datetime import UTC, datetime
from importlib.metadata import version
from time import perf_counter

from glyphstream.generators.inputs import classes_of, pin
from glyphstream.schemas import InputError, Recipe
from glyphstream.schemas.release import release
from glyphstream.schemas.run import RunRecord
from glyphstream.services import Stream, capacity, preview, serving
from glyphstream.services.cluster import connect
from glyphstream.services.contests import check_pages, score_pages
from glyphstream.services.files import locked, replacing, require_writable
from glyphstream.services.labelled import Labelled, read_labelled
from glyphstream.services.run_store import RunStore, open_store

from . import fit, ranks
from .assessment import assess
from .checkpoint import is_complete
from .job import Job, settle
from .restorer import Restorer
from .tasks import TASKS

_TRIAL_PIXELS = 2**21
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
    """Train a model on the recipe's stream, as its `train` section says.

    `out` is a folder or an object store's URL, created only once everything has been checked.
    `resume` goes on with the run there, if there is one. The `real` photographs are scored once, at
    the end: they have no part in training, nor in the choice of the best checkpoint.
    """
    started, recipe = perf_counter(), pin(recipe)
    with open_store(out) as store, ExitStack() as held:
        _check_run(store, recipe, resume)
        if store.run.record.exists() and store.run.load().status == "finished" and not real:
            return store.run.load()
        require_writable(store.run.path)
        places = {"workers": workers, "address": address, "pool": pool}
        job = settle(recipe, store.location, devices=devices, nodes=nodes, **places)
        photographs = _read_real(recipe, real, skip_unusable)
        _check_cluster(job, held)
        if job.accelerator == "cpu" and recipe.train.precision == "16-mixed":
            raise InputError("train.precision: 16-mixed needs a GPU. Use 32-true or bf16-mixed.")
        TASKS[recipe.train.task](recipe, job.steps)  # a missing model is refused before the run
        # Compiles the kernels once, before every renderer would, and tries the augmentations.
        trial = _TRIAL_PIXELS // recipe.image.pixels if recipe.augment or recipe.mix else 0
        list(Stream(recipe, samples=max(trial, 1), workers=0))

        again = "Run it again to go on." if resume else "Run it again with --resume to go on."
        held.enter_context(locked(store.run.path, again))
        _check_run(store, recipe, resume)  # again, now that no other job can take the folder
        record = _begin(store, job)
        spent = record.seconds
        try:
            _fit(job, store)
            store.pull()
            record = store.run.load()
            record.seconds = spent + perf_counter() - started
            if real and recipe.train.task == "restore":
                restorer = Restorer(store.run.path, binarize=True)
                record.binarised = score_pages(restorer, real, skip_unusable)
            assess(recipe, store.run, record, photographs)
            record.status = "finished"
        except BaseException as error:
            record.status = "failed" if isinstance(error, Exception) else "interrupted"
            record.seconds = spent + perf_counter() - started
            with suppress(OSError):  # which must not hide the cause
                store.save(record)
            raise
        store.save(record)
    return record


def _read_real(
    recipe: Recipe, real: str | os.PathLike[str] | None, skip_unusable: bool
) -> Labelled | None:
    """Before training, so that a mistake in them doesn't come to light after it."""
    if real and recipe.train.task == "classify":
        return read_labelled(real, classes_of(recipe), recipe.image, skip_unusable)
    if real and (recipe.train.task in ("segment", "habits") or recipe.kind == "scan"):
        raise InputError("--real scores classes or a restorer's ink masks. Leave it out.")
    if real:
        check_pages(real, skip_unusable)
    return None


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


def _begin(store: RunStore, job: Job) -> RunRecord:
    run = store.run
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
        classes=classes_of(job.recipe),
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
