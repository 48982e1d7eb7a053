"""Options that several commands share."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from cyclopts import Parameter

if TYPE_CHECKING:
    from glyphstream.schemas import Recipe

RecipeName = Annotated[str, Parameter(help="A built-in recipe's name, or a YAML file.")]
Run = Annotated[str, Parameter(help="A folder or URL that `train` wrote, or a checkpoint.")]
Labelled = Annotated[
    Path, Parameter(help="A folder of class folders, or a `manifest.csv` with `path,label`.")
]
Unlabelled = Annotated[Path, Parameter(help="A folder of crops, each of one letter.")]
Pretrained = Annotated[
    bool | None, Parameter(negative="--no-pretrained", help="Start from timm's published weights.")
]
Overrides = Annotated[
    list[str] | None,
    Parameter(
        name="--set", help="Change a recipe's field, as in `image.size=224`. Can be repeated."
    ),
]
Address = Annotated[
    str | None, Parameter(help="A Ray cluster's host:port. Without it, Ray starts on loopback.")
]
Pool = Annotated[
    str | None, Parameter(help="Attach to the pool of this name, which `serve` keeps.")
]
Cpus = Annotated[int, Parameter(help="For each trial.")]
Gpus = Annotated[
    float | None,
    Parameter(help="A share of one, for each trial. By default a quarter, where there are any."),
]
Json = Annotated[bool, Parameter(name="--json", help="Print one JSON value.")]
SkipUnusable = Annotated[
    bool, Parameter(help="Name unknown classes and unreadable pictures, and go on without them.")
]


def values_in(text: str, option: str) -> list[Any]:
    """As YAML reads them, so that `10,[20,30]` is a number and a range."""
    from glyphstream.schemas.yaml_io import parse_yaml

    return parse_yaml(f"[{text}]", option)


def listed(text: str) -> list[str]:
    return text.replace(",", " ").split()


def given(**options: Any) -> dict[str, Any]:
    """Without those that are None, so that their defaults apply."""
    return {name: value for name, value in options.items() if value is not None}


def load_recipe(name: str, assignments: list[str] | None, **training: Any) -> "Recipe":
    """`training` holds the flags that stand for `--set train.…`."""
    from glyphstream.schemas import Recipe
    from glyphstream.schemas.recipe_files import parse_assignments
    from glyphstream.schemas.sweeps import WINNER, winner_of

    overrides = parse_assignments(assignments or [])
    flags = {f"train.{key}": value for key, value in given(**training).items()}
    if (model := flags.get("train.model")) and ("/" in model or Path(model, WINNER).is_file()):
        overrides = {"train": winner_of(flags.pop("train.model"))} | overrides
    return Recipe.load(name, overrides | flags)
