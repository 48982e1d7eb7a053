"""A run's ranks on a Ray cluster's machines, under Ray Train."""

import uuid

import ray.train
from ray.train.lightning import RayDDPStrategy, RayLightningEnvironment
from ray.train.torch import TorchTrainer

from glyphstream.schemas import InputError
from glyphstream.services import capacity, serving
from glyphstream.services.queue import DEFAULT_POOL
from glyphstream.services.run_store import open_store

from .fit import fit
from .job import Job

STORAGE = ".ray-train"


def place(job: Job) -> None:
    """Use GPUs if the cluster has or can add any, and refuse a job that it can never hold."""
    job.accelerator = "cuda" if capacity.capacity("GPU") else "cpu"
    resource = "GPU" if job.accelerator == "cuda" else "CPU"
    capacity.require("Training", resource, job.devices, machines=job.nodes)
    served = job.pool or (job.workers is None and serving.find_manager(DEFAULT_POOL))
    if not served and job.workers != 0:
        cpus = (job.workers or 1) + job.ranks * (resource == "CPU")
        capacity.require("Training and its renderers", "CPU", cpus)


def fit_on_cluster(job: Job) -> None:
    on_gpus = job.accelerator == "cuda"
    trainer = TorchTrainer(
        _fit_rank,
        train_loop_config={"job": job.model_dump_json()},
        scaling_config=ray.train.ScalingConfig(
            num_workers=job.ranks,
            use_gpu=on_gpus,
            resources_per_worker={"GPU": 1, "CPU": 0} if on_gpus else {"CPU": 1},
            placement_strategy="STRICT_SPREAD" if job.devices == 1 else "PACK",
        ),
        run_config=ray.train.RunConfig(
            name=f"{STORAGE}/{uuid.uuid4().hex[:8]}", storage_path=job.location
        ),
    )
    try:
        trainer.fit()
    except ray.train.TrainingFailedError as error:
        for failure in getattr(error, "worker_failures", {}).values():
            if isinstance(failure, InputError):
                raise failure from None
        raise InputError(
            f"Training stopped on the cluster: {error}\nEvery machine must reach {job.location}. "
            "If one was lost, run the command again with --resume."
        ) from error


def _fit_rank(config: dict[str, str]) -> None:
    job = Job.model_validate_json(config["job"])
    with open_store(job.location) as store:
        store.pull()
        fit(job, store, RayLightningEnvironment(), RayDDPStrategy())
