"""The commands. Each imports what it needs when it runs, so that `--help` answers at once."""

from importlib.metadata import version
from pathlib import Path
from typing import Annotated

from cyclopts import App, Parameter

from . import output
from .options import Address, Json, Overrides, Pool, RecipeName, Run, SkipUnusable, load_recipe

app = App(
    name="glyphstream",
    help="Render worn ancient writing on the fly, train on it, and read real photographs.",
    version=lambda: version("glyphstream"),
    default_parameter=Parameter(negative=()),
    suppress_keyboard_interrupt=False,
)


@app.command(sort_key=1)
def recipes(name: str | None = None, /, *, overrides: Overrides = None, json: Json = False) -> None:
    """List the built-in recipes, or print one to start from.

    Parameters
    ----------
    name
        The recipe to print. A file, or one changed by `--set`, is printed with every field.
    """
    from glyphstream.schemas import builtin_recipes

    builtins = builtin_recipes()
    if name is None:
        output.recipe_list(
            {each: load_recipe(each, overrides).description for each in builtins}, json
        )
    elif json:
        output.print_json(load_recipe(name, overrides))
    elif name in builtins and not overrides:
        print(builtins[name].read_text(encoding="utf-8"), end="")
    else:
        print(load_recipe(name, overrides).to_yaml(), end="")


@app.command(sort_key=2)
def preview(
    recipe: RecipeName,
    /,
    *,
    out: Path = Path("sheet.png"),
    count: int = 66,
    index: int = 0,
    overrides: Overrides = None,
) -> None:
    """Save a sheet of a recipe's samples.

    Parameters
    ----------
    out
        The picture to write.
    count
        How many samples.
    index
        The first sample's index.
    """
    from glyphstream import services

    loaded = load_recipe(recipe, overrides)
    output.first_use_notice()
    print(services.preview(loaded, out, count=count, index=index))


@app.command(sort_key=3)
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
    pretrained: Annotated[bool | None, Parameter(negative="--no-pretrained")] = None,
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
    """Train a classifier on a recipe's stream.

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
        `glyphnet`, or any timm model name.
    pretrained
        Start from timm's published weights.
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

    output.first_use_notice()
    with output.results_only():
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


@app.command(sort_key=4)
def evaluate(
    run: Run,
    photographs: Path,
    /,
    *,
    report: Path | None = None,
    skip_unusable: SkipUnusable = False,
    json: Json = False,
) -> None:
    """Score a run on labelled photographs.

    Parameters
    ----------
    photographs
        A folder of class folders, or a `manifest.csv` with the columns `path,label`.
    report
        Also write this HTML file, with the confusion matrix and the mistakes as pictures.
    """
    from glyphstream import trainers

    scores = trainers.evaluate(run, photographs, skip_unusable=skip_unusable, report=report)
    output.scores(scores, json)


@app.command(sort_key=5)
def predict(
    run: Run, images: list[str], /, *, skip_unusable: SkipUnusable = False, json: Json = False
) -> None:
    """Say which letter each picture shows.

    Parameters
    ----------
    images
        Crops of one letter each, or folders of them.
    """
    from glyphstream import trainers

    found = trainers.predict(run, images, on_unusable=output.left_out if skip_unusable else None)
    output.predictions(found, json)


@app.command(sort_key=9)
def bench(
    recipe: RecipeName = "aramaic-stone",
    /,
    *,
    workers: int = 2,
    batch_size: int = 64,
    seconds: float = 3,
    address: Address = None,
    overrides: Overrides = None,
    json: Json = False,
) -> None:
    """Time a recipe's rendering, stage by stage, and its stream.

    Parameters
    ----------
    workers
        Renderers behind the stream.
    batch_size
        Samples in a batch.
    seconds
        How long to time each for.
    """
    from glyphstream import services

    loaded = load_recipe(recipe, overrides)
    output.first_use_notice()
    with output.results_only():
        rates = services.bench(
            loaded, workers=workers, batch_size=batch_size, seconds=seconds, address=address
        )
    output.rates(rates, json)


@app.command(sort_key=6)
def export(
    recipe: RecipeName,
    /,
    *,
    out: Path,
    samples: int,
    format: str = "parquet",
    workers: int | None = None,
    address: Address = None,
    pool: Pool = None,
    overrides: Overrides = None,
) -> None:
    """Write samples to files. Run it again to finish an export that was interrupted.

    Parameters
    ----------
    out
        A new folder.
    samples
        How many, from index 0.
    format
        `parquet` for Hugging Face datasets, or `folders` for torchvision.
    workers
        Renderers; 0 renders in process. By default one for each core, or the cluster's.
    """
    from glyphstream import services

    loaded = load_recipe(recipe, overrides)
    output.first_use_notice()
    with output.results_only(), output.progress(samples) as show:
        services.export(
            loaded,
            out,
            samples=samples,
            format=format,
            workers=workers,
            address=address,
            pool=pool,
            on_progress=show,
        )
    print(out)


@app.command(sort_key=7)
def serve(
    *,
    name: str = "default",
    min_workers: int = 1,
    max_workers: int | None = None,
    address: Address = None,
    stop: bool = False,
) -> None:
    """Keep a pool of renderers that several jobs share.

    On a cluster the pool stays when this returns. Without one, it runs until it is stopped.

    Parameters
    ----------
    name
        What jobs give as `--pool`.
    min_workers
        The pool never shrinks below this.
    max_workers
        Nor grows above this. By default, the CPUs that the cluster has, or can add without GPUs.
    stop
        End the pool.
    """
    from glyphstream import services

    if stop:
        services.stop(name, address=address)
        print(f"Stopped the pool '{name}'.")
        return
    services.serve(
        name,
        min_workers=min_workers,
        max_workers=max_workers,
        address=address,
        on_ready=output.serving,
    )


@app.command(sort_key=8)
def status(*, name: str = "default", address: Address = None, json: Json = False) -> None:
    """Show a pool's workers and jobs.

    Parameters
    ----------
    name
        The pool.
    """
    from glyphstream import services

    with output.results_only():
        found = services.status(name, address=address)
    output.status(found, json)
