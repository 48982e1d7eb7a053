"""One rank's share of a training run. Run as a module, it is one of the ranks after the first."""

import sys

import pytorch_lightning as pl
import torch
from pytorch_lightning.callbacks import EarlyStopping
from pytorch_lightning.plugins.environments import ClusterEnvironment
from pytorch_lightning.strategies import Strategy

from glyphstream.services.allocator import keep_freed_memory
from glyphstream.services.run_store import RunStore, open_store

from .callbacks import MovableCheckpoint, SeedEachStep, ValidateLastStep, WholeCheckpoints
from .checkpoint import steps_saved
from .datamodule import StreamDataModule
from .job import Job
from .loggers import build_loggers
from .progress import Pace
from .quiet import plain_interrupts, quiet_lightning
from .rank_streams import rank_and_world
from .ranks import LocalRank, follow
from .tasks import TASKS

_VALIDATIONS = 10
_MOST_STEPS_BETWEEN_VALIDATIONS = 2000
_LOGGED_POINTS = 200


def fit(
    job: Job, store: RunStore, environment: ClusterEnvironment, strategy: Strategy | str
) -> None:
    """Train to the end, from the run's last checkpoint if it has one."""
    recipe, run, leads = job.recipe, store.run, rank_and_world()[0] == 0
    done = steps_saved(run.last)
    torch.manual_seed(recipe.seed)
    model = TASKS[recipe.train.task](recipe, job.steps, download=leads and not done)
    data = StreamDataModule(
        recipe.override({"outputs": model.outputs}),
        samples=job.plan.samples,
        batch_size=job.plan.batch_size,
        workers=job.workers,
        address=job.address,
        pool=job.pool,
        job=run.path.resolve().name,
        validation_samples=recipe.train.validation_samples,
    )
    pace = Pace(data, job.steps)
    interval = min(-(-job.steps // _VALIDATIONS), _MOST_STEPS_BETWEEN_VALIDATIONS)
    best, stopping = MovableCheckpoint(run.checkpoints, "best", "val_loss"), []
    if patience := recipe.train.patience:
        interval, watched = job.plan.steps, f"val_{model.measure}"
        best = MovableCheckpoint(run.checkpoints, "best", watched, "max")
        stopping = [EarlyStopping(watched, patience=patience, mode="max")]
    with quiet_lightning(), plain_interrupts():
        trainer = pl.Trainer(
            accelerator=job.accelerator,
            devices="auto" if job.nodes else job.devices,  # Ray Train hands each rank its own
            strategy=strategy,
            plugins=[environment, WholeCheckpoints(store)],
            precision=recipe.train.precision,
            max_epochs=recipe.train.epochs,
            val_check_interval=interval,
            check_val_every_n_epoch=None,
            num_sanity_val_steps=0,
            log_every_n_steps=min(max(job.steps // _LOGGED_POINTS, 1), 100),
            logger=build_loggers(recipe.train, run, done) if leads else False,
            callbacks=[
                ValidateLastStep(recipe.train.epochs),
                SeedEachStep(recipe.seed),
                *([pace] if leads else []),
                *stopping,
                best,
                MovableCheckpoint(run.checkpoints, "last"),
            ],
            enable_progress_bar=False,
            enable_model_summary=False,
        )
        trainer.fit(model, data, ckpt_path=run.last if done else None, weights_only=True)
    if leads:
        figures = {"samples_per_second": pace.samples_per_second, "data_wait": pace.data_wait}
        figures["epochs"] = -(-trainer.global_step // job.plan.steps)
        store.save(run.load().model_copy(update=figures))


def fit_here(job: Job, store: RunStore, rank: int) -> None:
    """As one of the ranks on this machine, which share its cores."""
    keep_freed_memory()
    threads = torch.get_num_threads()
    torch.set_num_threads(max(1, threads // job.devices))
    try:
        fit(job, store, LocalRank(rank), "ddp" if job.devices > 1 else "auto")
    finally:
        torch.set_num_threads(threads)


def _follow(job_json: str, meeting: str, rank: str) -> None:
    job = Job.model_validate_json(job_json)
    with (
        open_store(job.location) as store,
        follow(meeting, int(rank), job.devices, job.accelerator),
    ):
        fit_here(job, store, int(rank))


if __name__ == "__main__":
    _follow(*sys.argv[1:])
