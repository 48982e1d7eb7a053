"""Commands that render and export samples."""

from pathlib import Path

from .. import output
from ..options import (
    Address,
    Json,
    Overrides,
    Pool,
    RecipeName,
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
        output.print_json(load_recipe(name, overrides))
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
    output.first_use_notice()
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
