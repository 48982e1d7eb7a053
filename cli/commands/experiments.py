"""Commands that run many trainings. Run one again to go on where it stopped."""

from pathlib import Path

from .. import console, findings
from ..options import (
    Address,
    Cpus,
    Gpus,
    Json,
    Overrides,
    Pool,
    Pretrained,
    RecipeName,
    SkipUnusable,
    listed,
    load_recipe,
    values_in,
)


def scale(
    recipe: RecipeName,
    /,
    *,
    out: Path,
    sizes: str | None = None,
    seeds: int = 3,
    real: Path | None = None,
    by: str = "size",
    values: str = "",
    steps: int | None = None,
    epochs: int | None = None,
    seconds: float = 30,
    target: float = 0.9,
    model: str | None = None,
    pretrained: Pretrained = None,
    cpus: Cpus = 1,
    gpus: Gpus = None,
    workers: int | None = None,
    address: Address = None,
    pool: Pool = None,
    overrides: Overrides = None,
    skip_unusable: SkipUnusable = False,
    json: Json = False,
) -> None:
    """Measure how accuracy grows with the dataset, or changes with anything else.

    Parameters
    ----------
    out
        A folder for the trials, the tables and `report.html`. More sizes or seeds add to it.
    sizes
        With commas between; `fresh` never repeats a sample. By default `1k,4k,16k,fresh`.
    seeds
        Trainings of each.
    real
        Labelled photographs to test each model on.
    by
        `size`, `workers`, `stage` to turn each off in turn, or a recipe's field.
    values
        The numbers of workers, the stages, or the field's values, with commas between.
    steps
        For every trial. By default, enough for 40,000 samples, and for the largest size twice.
    epochs
        Compare sizes at equal epochs instead.
    seconds
        For every trial in a sweep of workers.
    target
        The accuracy for which the size is wanted.
    model
        As for `train`.
    workers
        Renderers in the pool that all trials share; 0 renders in each trial.
    """
    loaded = load_recipe(recipe, overrides, model=model, pretrained=pretrained)
    from glyphstream import trainers

    console.first_use_notice()
    with console.results_only():
        sweep = trainers.scale(
            loaded,
            out,
            by=by,
            sizes=None if sizes is None else listed(sizes),
            values=values_in(values, "--values"),
            seeds=seeds,
            steps=steps,
            epochs=epochs,
            seconds=seconds,
            target=target,
            real=real,
            skip_unusable=skip_unusable,
            cpus=cpus,
            gpus=gpus,
            workers=workers,
            address=address,
            pool=pool,
            on_progress=console.news,
        )
    findings.show(sweep, findings.sweep, out, json)


def search(
    recipe: RecipeName,
    /,
    *,
    out: Path,
    nodes: str | None = None,
    population: int = 6,
    budget: int = 18,
    target: float | None = None,
    steps: int | None = None,
    model: str | None = None,
    pretrained: Pretrained = None,
    cpus: Cpus = 1,
    gpus: Gpus = None,
    workers: int | None = None,
    address: Address = None,
    pool: Pool = None,
    overrides: Overrides = None,
    json: Json = False,
) -> None:
    """Evolve a network, or a model's activation, optimiser and head, beside a random search.

    Parameters
    ----------
    out
        A folder for the trials, the tables and `report.html`. `train --model` takes it.
    nodes
        In each stage of the network, with commas between. By default `3,4,3`.
    population
        Networks in a generation.
    budget
        The most networks that evolve. A larger one adds to an earlier search.
    target
        Stop at this validation accuracy, or at so many dB for a restorer.
    steps
        For every network. By default, enough for 9,600 samples in small batches.
    model
        Tune this model, in place of evolving a new one.
    workers
        As for `scale`.
    """
    loaded = load_recipe(recipe, overrides, model=model, pretrained=pretrained)
    from glyphstream import trainers

    console.first_use_notice()
    with console.results_only():
        found = trainers.search(
            loaded,
            out,
            nodes=None if nodes is None else values_in(nodes, "--nodes"),
            population=population,
            budget=budget,
            target=target,
            steps=steps,
            cpus=cpus,
            gpus=gpus,
            workers=workers,
            address=address,
            pool=pool,
            on_progress=console.news,
        )
    findings.show(found, findings.search, out, json)


def hands(
    study: Path,
    /,
    *,
    out: Path,
    draw: bool = False,
    preset: str = "default",
    models: str | None = None,
    backbone: str = "cuneiform-scribes",
    cpus: Cpus = 1,
    gpus: Gpus = None,
    address: Address = None,
    json: Json = False,
) -> None:
    """Tell scribes apart, and say who wrote the pieces in question.

    Parameters
    ----------
    study
        A study file, or a folder that holds a folder of cut pieces for each class.
    out
        A folder for the trials, `findings.json` and `report.html`.
    draw
        Only draw the pieces on their photographs, to check them.
    preset
        `quick`, `default`, or `paper` for the paper's whole grid, which needs GPUs.
    models
        With commas between: timm names, `glyphnet`, or `scribes` for the backbone.
    backbone
        A run that measures habits, as the control for light, or `none`. The default is for
        cuneiform, and is trained once and kept.
    """
    from glyphstream import trainers

    if draw:
        print(*trainers.draw_pieces(study, out), sep="\n")
        return
    with console.results_only():
        found = trainers.hands(
            study,
            out,
            preset=preset,
            models=None if models is None else listed(models),
            backbone=None if backbone.lower() == "none" else backbone,
            cpus=cpus,
            gpus=gpus,
            address=address,
            on_progress=console.news,
        )
    findings.show(found, findings.hands, out, json)
