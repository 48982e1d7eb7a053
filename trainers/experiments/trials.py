"""Running an experiment's unfinished trials on Ray Tune."""

import logging
import math
import os
import socket
import tempfile
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from time import perf_counter
from typing import Any
from unittest.mock import patch

import ray
import torch
from ray import tune
from ray.tune.search import Searcher

from glyphstream.schemas import InputError
from glyphstream.schemas.experiment import Finished
from glyphstream.schemas.release import release
from glyphstream.services import capacity
from glyphstream.services.allocator import keep_freed_memory

from .folder import Config, key_of

Trial = Callable[[Config], dict[str, Any]]
"""From plain data to plain data. It travels once to each worker, with all that it holds."""

_RETRIES = 1  # of a trial whose machine was lost


@dataclass(frozen=True)
class Resources:
    """For each trial. With `gpus` left out, trials share the GPUs evenly where there are any."""

    cpus: int = 1
    gpus: float | None = None

    def __post_init__(self) -> None:
        if self.cpus < 1 or not 0 <= (self.gpus or 0) <= 1:
            raise InputError("Give each trial 1 CPU or more, and from 0 to 1 GPU, such as 0.25.")

    def settled(self, taken: int = 0) -> "Placement":
        """Once Ray is connected. `taken` CPUs are not for trials."""
        capacity.require(
            "A trial, beside the renderers," if taken else "A trial", "CPU", self.cpus + taken
        )
        places, gpus = max(int(capacity.capacity("CPU") - taken) // self.cpus, 1), self.gpus
        if gpus is None:
            gpus = 0.25 if capacity.capacity("GPU") else 0
        if gpus:
            capacity.require("A trial", "GPU", 1)
            places = min(places, int(capacity.capacity("GPU")) * math.floor(1 / gpus + 1e-9))
        return Placement(self.cpus, gpus, places)


@dataclass(frozen=True)
class Placement:
    cpus: int
    gpus: float
    at_once: int


def run_trials(
    lacking: Callable[[], Sequence[Config]],
    trial: Trial,
    placement: Placement,
    on_finish: Callable[[Finished], Any],
) -> None:
    """Run trials until `lacking` lists none. It is asked again after each `on_finish`, so it may
    depend on the results."""
    searcher = _Unfinished(lacking, on_finish)
    function = tune.with_parameters(_run, trial=trial, cpus=placement.cpus, driver=release())
    with tempfile.TemporaryDirectory() as scratch, _quiet_tune(placement.at_once):
        results = tune.Tuner(
            tune.with_resources(function, {"cpu": placement.cpus, "gpu": placement.gpus}),
            tune_config=tune.TuneConfig(
                search_alg=searcher,
                num_samples=-1,
                max_concurrent_trials=placement.at_once,
                reuse_actors=True,  # torch takes seconds to import
            ),
            run_config=tune.RunConfig(
                storage_path=scratch,
                verbose=0,
                failure_config=tune.FailureConfig(max_failures=_RETRIES),
            ),
        ).fit()
        if searcher.refusal:
            raise InputError(searcher.refusal)
        for error in results.errors:
            raise error


def _run(settings: dict[str, Any], trial: Trial, cpus: int, driver: str) -> dict[str, Any]:
    """Tune would flatten a config or a result, so they travel as text."""
    started, finished = perf_counter(), Finished.model_validate_json(settings["trial"])
    keep_freed_memory()
    torch.set_num_threads(cpus)
    try:
        if driver != release():
            raise InputError(f"{socket.gethostname()} has glyphstream {release()}, not {driver}.")
        finished.result = trial(finished.config)
    except InputError as error:
        return {"refusal": str(error)}
    finished.seconds, finished.node = perf_counter() - started, ray.util.get_node_ip_address()
    return {"finished": finished.model_dump_json()}


class _Unfinished(Searcher):
    """Tune's own state is thrown away: restoring it unpickles, and cannot add trials."""

    def __init__(
        self, lacking: Callable[[], Sequence[Config]], on_finish: Callable[[Finished], Any]
    ) -> None:
        super().__init__()
        self._lacking, self._on_finish = lacking, on_finish
        self._running: dict[str, str] = {}
        self._waiting = list(lacking())
        self.refusal: str | None = None

    def suggest(self, trial_id: str) -> Any:
        if not self._waiting:
            return None if self._running else Searcher.FINISHED
        config = self._waiting.pop(0)
        self._running[trial_id] = key_of(config)
        blank = Finished(config=config, result={}, seconds=0, node="", release=release())
        return {"trial": blank.model_dump_json()}

    def on_trial_complete(self, trial_id: str, result: Any = None, error: bool = False) -> None:
        del self._running[trial_id]
        if error or "refusal" in result:
            self.refusal = self.refusal or (result or {}).get("refusal")
            self._lacking = list
        else:
            self._on_finish(Finished.model_validate_json(result["finished"]))
        lacking, running = self._lacking(), self._running.values()
        self._waiting = [config for config in lacking if key_of(config) not in running]

    def set_search_properties(self, *_: Any, **__: Any) -> bool:
        return True

    def __reduce__(self) -> tuple[Any, ...]:
        return Searcher, ()

    def save(self, checkpoint_path: str) -> None:
        pass


@contextmanager
def _quiet_tune(at_once: int) -> Iterator[None]:
    settings = {
        "TUNE_DISABLE_AUTO_CALLBACK_LOGGERS": "1",
        "TUNE_DISABLE_SIGINT_HANDLER": "1",  # each finished trial is on disk already
        "TUNE_MAX_PENDING_TRIALS_PG": str(at_once),  # or workers would start one after another
        "TUNE_GLOBAL_CHECKPOINT_S": "86400",
        "RAY_AIR_NEW_OUTPUT": "0",
        "RAY_CHDIR_TO_TRIAL_DIR": "0",  # or a user's logs would end in a temporary folder
    }
    log = logging.getLogger("ray.tune")
    with patch.dict(os.environ, settings), warnings.catch_warnings(action="ignore"):
        level = log.level
        log.setLevel(logging.CRITICAL)
        try:
            yield
        finally:
            log.setLevel(level)


def trial_device() -> torch.device:
    """Ray shows a trial only the GPU that it was given."""
    return torch.device("cuda" if ray.get_gpu_ids() else "cpu")
