"""Where a run's metrics go."""

import csv
import os
from importlib.util import find_spec
from pathlib import Path

from pytorch_lightning import loggers

from glyphstream.schemas import InputError
from glyphstream.schemas.run import RunFolder
from glyphstream.schemas.training import Training


def require_logger(name: str) -> None:
    if name != "csv" and not find_spec(name):
        raise InputError(f"train.logger is {name}, which isn't installed. Run: pip install {name}")


def build_loggers(settings: Training, run: RunFolder, steps_done: int) -> list[loggers.Logger]:
    """`metrics.csv` is always kept, since the report's curves come from it."""
    folder, earlier = run.path.resolve(), read_metrics(run.metrics)
    table = loggers.CSVLogger(folder, name="", version="", flush_logs_every_n_steps=1)
    for row in earlier:  # Lightning starts the file afresh
        if row["step"] < steps_done:
            table.log_metrics({**row}, int(row["step"]))
    table.save()

    if settings.logger == "tensorboard":
        other: loggers.Logger = loggers.TensorBoardLogger(
            folder, "tensorboard", "", default_hp_metric=False
        )
    elif settings.logger == "mlflow":
        uri = os.environ.get("MLFLOW_TRACKING_URI") or f"sqlite:///{folder / 'mlflow.db'}"
        other = loggers.MLFlowLogger("glyphstream", folder.name, tracking_uri=uri)
    elif settings.logger == "wandb":
        other = loggers.WandbLogger(folder.name, folder, project="glyphstream")
    else:
        return [table]
    other.log_hyperparams(settings.model_dump())
    return [table, other]


def read_metrics(file: Path) -> list[dict[str, float]]:
    """A row that a kill cut short is left out."""
    if not file.exists():
        return []
    lines = file.read_text(encoding="utf-8").split("\n")[:-1]
    return [
        {name: float(cell) for name, cell in row.items() if cell} for row in csv.DictReader(lines)
    ]
