"""Commands that render and export samples."""

from pathlib import Path

from .. import console, output
from ..options import (
    Address,
    Json,
    Overrides,
    Pool,
    RecipeName,
    given,
    listed,
    load_recipe,
)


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
        console.print_json(load_recipe(name, overrides))
    elif name in builtins and not overrides:
        print(builtins[name].read_text(encoding="utf-8"), end="")
    else:
        print(load_recipe(name, overrides).to_yaml(), end="")


def preview(
    recipe: RecipeName,
    /,
    *,
    out: Path = Path("sheet.png"),
    count: int | None = None,
    index: int = 0,
    overrides: Overrides = None,
) -> None:
    """Save a sheet of a recipe's samples.

    Parameters
    ----------
    out
        The picture to write.
    count
        How many samples. By default 66 letters, or a few pages.
    index
        The first sample's index.
    """
    from glyphstream import services

    loaded = load_recipe(recipe, overrides)
    console.first_use_notice()
    print(services.preview(loaded, out, count=count, index=index))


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
        `parquet` for Hugging Face datasets, `folders` for torchvision, `coco` or `yolo` for
        detectors, or `alto` for kraken and eScriptorium.
    workers
        Renderers; 0 renders in process. By default one for each core, or the cluster's.
    """
    from glyphstream import services

    loaded = load_recipe(recipe, overrides)
    console.first_use_notice()
    with console.results_only(), console.progress(samples) as show:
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


def bench(
    recipe: str | None = None,
    /,
    *,
    only: str | None = None,
    workers: int = 2,
    batch_size: int | None = None,
    seconds: float | None = None,
    address: Address = None,
    overrides: Overrides = None,
    json: Json = False,
) -> None:
    """Time every recipe and interface, or one recipe stage by stage.

    Parameters
    ----------
    recipe
        A built-in recipe's name, or a YAML file. Without one, all is timed, for some five minutes.
    only
        Parts to time, with commas between: `recipes`, `generator`, `stream`, `datamodule`,
        `memory`, `export`, `http`, `predict`, `restore`, `growth`, `startup`, or `cold`, which
        runs only if it is named.
    workers
        Renderers behind a stream.
    batch_size
        Samples in a batch of RECIPE. By default 64.
    seconds
        How long to time each case for. By default 0.5, or 3 with a RECIPE.
    """
    from glyphstream import services, trainers
    from glyphstream.schemas import InputError

    if recipe is not None and only is not None:
        raise InputError("--only chooses parts of the whole benchmark. Leave out it or the recipe.")
    if recipe is None and (overrides or batch_size is not None):
        raise InputError("--set and --batch-size are for one recipe. Name it: bench aramaic-stone")
    options = given(workers=workers, batch_size=batch_size, seconds=seconds, address=address)
    loaded = None if recipe is None else load_recipe(recipe, overrides)
    console.first_use_notice()
    if loaded is None:
        with console.results_only():
            timings = trainers.bench_all(listed(only or ""), on_progress=console.news, **options)
        output.timings(timings, json)
    else:
        with console.results_only():
            rates = services.bench(loaded, **options)
        output.rates(rates, json)
