"""Commands that train models."""

from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from .. import console, output
from ..options import (
    Address,
    Json,
    Labelled,
    Overrides,
    Pool,
    Pretrained,
    RecipeName,
    Run,
    SkipUnusable,
    listed,
    load_recipe,
)


def train(
    recipe: RecipeName,
    /,
    *,
    out: str,
    real: Path | None = None,
    resume: bool = False,
    samples: int | None = None,
    epochs: int | None = None,
    model: str | None = None,
    pretrained: Pretrained = None,
    learning_rate: Annotated[float | None, Parameter(alias="--lr")] = None,
    batch_size: int | None = None,
    precision: str | None = None,
    logger: str | None = None,
    devices: int = 1,
    nodes: int | None = None,
    workers: int | None = None,
    address: Address = None,
    pool: Pool = None,
    overrides: Overrides = None,
    skip_unusable: SkipUnusable = False,
    json: Json = False,
) -> None:
    """Train a model on a recipe's stream.

    Options from `--samples` to `--logger` override the recipe's `train` section.

    Parameters
    ----------
    out
        A new folder for the run, or an s3:// or gs:// URL.
    resume
        Go on with the run in `--out` from its last checkpoint, or begin it if there is none.
    real
        Labelled photographs to score at the end. They are never trained on.
    samples
        Size of the dataset.
    epochs
        Passes over the dataset.
    model
        `glyphnet`, any timm name, one of the papers' such as `ResNet50V2` or `amoebanet_a`, or
        the folder of a `search`, for its winner.
    learning_rate
        The schedule's peak.
    batch_size
        Samples in a step, over all devices.
    precision
        `32-true`, `16-mixed` or `bf16-mixed`.
    logger
        `csv`, `tensorboard`, `mlflow` or `wandb`.
    devices
        DDP ranks on each machine: GPUs where there are any, and else processes.
    nodes
        Train on this many machines of the cluster at `--address`, under Ray Train.
    workers
        Renderers; 0 renders in process. By default the cluster's default pool, else 1, or the
        spare cores beside a GPU.
    """
    loaded = load_recipe(
        recipe,
        overrides,
        samples=samples,
        epochs=epochs,
        model=model,
        pretrained=pretrained,
        learning_rate=learning_rate,
        batch_size=batch_size,
        precision=precision,
        logger=logger,
    )
    from glyphstream import trainers

    console.first_use_notice()
    with console.results_only():
        record = trainers.train(
            loaded,
            out,
            workers=workers,
            devices=devices,
            real=real,
            skip_unusable=skip_unusable,
            resume=resume,
            nodes=nodes,
            address=address,
            pool=pool,
        )
    output.run(record, out, json)


def compare(
    recipe: RecipeName,
    /,
    *,
    models: str,
    out: Path,
    restored: str | None = None,
    real: Path | None = None,
    samples: int | None = None,
    epochs: int | None = None,
    pretrained: Pretrained = None,
    devices: int = 1,
    workers: int | None = None,
    address: Address = None,
    pool: Pool = None,
    overrides: Overrides = None,
    skip_unusable: SkipUnusable = False,
    json: Json = False,
) -> None:
    """Train several models on the same samples, and print a table. Run it again to go on.

    Parameters
    ----------
    models
        Names with commas between, such as `glyphnet,resnet18,ResNet50V2`.
    out
        A folder for the runs and for `comparison.csv`.
    restored
        Also train each on the samples as this filter restores them: `wiener`, `cls` or `combined`.
    real
        Labelled photographs to score each on.
    samples
        Size of the dataset.
    epochs
        Passes over the dataset.
    devices
        As for `train`.
    workers
        As for `train`.
    """
    loaded = load_recipe(recipe, overrides, samples=samples, epochs=epochs, pretrained=pretrained)
    from glyphstream import trainers

    console.first_use_notice()
    with console.results_only():
        rows = trainers.compare(
            loaded,
            out,
            listed(models),
            restored,
            real=real,
            skip_unusable=skip_unusable,
            devices=devices,
            workers=workers,
            address=address,
            pool=pool,
        )
    output.comparison(rows, json)


def adapt(
    run: Run,
    photographs: Labelled,
    /,
    *,
    out: Path | None = None,
    folds: int = 3,
    steps: int = 300,
    skip_unusable: SkipUnusable = False,
    json: Json = False,
) -> None:
    """Train a run on, with your labelled photographs mixed into the stream.

    Parameters
    ----------
    out
        A new folder for the adapted run. By default, the run's name with `-adapted`.
    folds
        For cross-validation, which keeps each `group` of a manifest together. 0 leaves it out.
    steps
        Training steps for each model.
    """
    from glyphstream import trainers

    name = Path(run).name if "://" in run else Path(run).resolve()
    out = out or Path(f"{name}-adapted")
    with console.results_only():
        found = trainers.adapt(
            run,
            photographs,
            out,
            folds=folds,
            steps=steps,
            skip_unusable=skip_unusable,
            on_progress=console.news,
        )
    output.adaptation(found, out, json)
