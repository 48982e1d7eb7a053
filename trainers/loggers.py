"""Where a run's metrics go."""

import os
from importlib.util import find_spec

from pytorch_lightning import loggers

from glyphstream.schemas import InputError
from glyphstream.schemas.run import RunFolder


def require_logger(name: str) -> None:
    if name != "csv" and not find_spec(name):
        raise InputError(f"train.logger is {name}, which isn't installed. Run: pip install {name}")


def build_loggers(name: str, run: RunFolder) -> list[loggers.Logger]:
    """`metrics.csv` is always kept, since the report's curves come from it."""
    folder = run.path.resolve()
    found: list[loggers.Logger] = [
        loggers.CSVLogger(folder, name="", version="", flush_logs_every_n_steps=1)
    ]
    if name == "tensorboard":
        found.append(loggers.TensorBoardLogger(folder, "tensorboard", "", default_hp_metric=False))
    if name == "mlflow":
        uri = os.environ.get("MLFLOW_TRACKING_URI") or f"sqlite:///{folder / 'mlflow.db'}"
        found.append(loggers.MLFlowLogger("glyphstream", folder.name, tracking_uri=uri))
    if name == "wandb":
        found.append(loggers.WandbLogger(folder.name, folder, project="glyphstream"))
    return found
