"""The recipe: all that decides a sample, and how a model is trained on the samples."""

import os
from collections.abc import Iterator, Mapping, Set
from difflib import get_close_matches
from typing import Any, Literal, Self

from pydantic import Field, JsonValue, ValidationError, field_validator, model_validator

from . import recipe_files
from .alphabet import Letter, SignNames, load_alphabet
from .batch import MAX_SAMPLES, OUTPUTS
from .errors import BadKey, InputError, explain, suggest
from .fields import Section, section
from .stages import Camera, Damage, Hand, Layout, Light, Material, Surface
from .yaml_io import dump_yaml

FORMAT = 1


class Image(Section):
    """The picture that is rendered."""

    size: int = Field(default=64, ge=16, le=1024, description="Pixels along each side.")
    channels: Literal[1, 3] = Field(default=3, description="1 for grey, 3 for RGB.")

    @property
    def sample_bytes(self) -> int:
        """The most that one sample's pixels take, with its mask."""
        return self.size**2 * (self.channels + 1)


class Script(Section):
    """Which letters are written."""

    alphabet: str = Field(default="old-aramaic", description="A built-in set of stroke models.")
    characters: tuple[str, ...] = Field(
        default=(), description="The classes, in order, by character or name. Empty means all."
    )
    centuries: tuple[int, ...] = Field(
        default=(), description="Use only the forms of these centuries BCE. Empty means all."
    )

    @field_validator("characters")
    @classmethod
    def _split_runs(cls, names: tuple[str, ...]) -> tuple[str, ...]:
        """`𐤀𐤁` is two classes."""
        runs = [[name] if _is_latin(name) else list("".join(name.split())) for name in names]
        return tuple(name for run in runs for name in run)

    @model_validator(mode="after")
    def _letters_exist(self) -> Self:
        key = "alphabet"
        try:
            letters = load_alphabet(self.alphabet).letters
            key = "characters"
            names = [letter.name for letter in self.letters()]
        except InputError as error:
            raise BadKey(key, str(error)) from error
        for name in {name for name in names if names.count(name) > 1}:
            raise BadKey(key, f"{name} is listed more than once. List each class once.")
        known = {century for each in letters for form in each.forms for century in form.centuries}
        for century in set(self.centuries) - known:
            raise BadKey("centuries", f"no forms from {century}. {suggest('', sorted(known))}")
        return self

    def letters(self) -> list[Letter]:
        """The classes, in the order of their labels."""
        letters = load_alphabet(self.alphabet).letters
        names = SignNames(letters)
        return [letters[names.label(name)] for name in self.characters] or list(letters)


class Transform(Section):
    """One step of an albumentations pipeline."""

    name: str = Field(description="The transform's class name, such as `Affine` or `OneOf`.")
    args: dict[str, JsonValue] = Field(default={}, description="Its arguments.")
    transforms: tuple["Transform", ...] = Field(
        default=(), description="The steps inside `OneOf`, `SomeOf` and their like."
    )


class Training(Section):
    """How `train` fits a model. Nothing here changes a sample."""

    model: str = Field(default="glyphnet", description="`glyphnet`, or any timm model name.")
    pretrained: bool = Field(default=False, description="Start from timm's published weights.")
    samples: int = Field(default=100_000, ge=2, le=MAX_SAMPLES, description="Size of the dataset.")
    epochs: int = Field(default=1, ge=1, description="Passes over the dataset.")
    batch_size: int = Field(
        default=192, ge=2, le=65_536, description="Samples in a step, over all devices."
    )
    optimizer: Literal["muon", "adamw"] = Field(default="muon", description="The update rule.")
    learning_rate: float | None = Field(
        default=None,
        gt=0,
        le=1,
        description="The schedule's peak. Left out, it is 0.008, or 0.001 for pretrained weights.",
    )
    weight_decay: float = Field(default=0.1, ge=0, le=1, description="Decoupled, as in AdamW.")
    precision: Literal["32-true", "16-mixed", "bf16-mixed"] = Field(
        default="32-true", description="Lightning's precision."
    )
    logger: Literal["csv", "tensorboard", "mlflow", "wandb"] = Field(
        default="csv", description="Where metrics go, besides `metrics.csv`."
    )

    @property
    def peak_learning_rate(self) -> float:
        return self.learning_rate or (0.001 if self.pretrained else 0.008)


class Recipe(Section):
    """A sample is a pure function of this and its index."""

    file_keys = ("extends",)

    format: int = Field(default=FORMAT, description="Version of the recipe format.")
    description: str = Field(default="", description="One line, shown by `glyphstream recipes`.")
    seed: int = Field(default=0, ge=0, lt=2**63, description="Another seed gives other samples.")
    outputs: tuple[str, ...] = Field(
        default=("mask", "boxes"), description=f"Optional columns: {', '.join(OUTPUTS)}."
    )
    image: Image = section()
    script: Script = section()
    hand: Hand = section()
    layout: Layout = section()
    materials: dict[str, Material] = section(plain={})
    surface: Surface = section()
    damage: Damage = section()
    light: Light = section()
    camera: Camera = section()
    augment: tuple[Transform, ...] = ()
    train: Training = section()

    @classmethod
    def load(
        cls, source: str | os.PathLike[str], overrides: Mapping[str, Any] | None = None
    ) -> Self:
        """Read a built-in recipe or a YAML file. `overrides` maps dotted paths to new values."""
        data, files = recipe_files.resolve(source, cls)
        parents = "".join(f", which extends {file.name}" for file in files[1:])
        name = f"Recipe {os.fspath(source)}{parents}{',' if parents else ''}"
        return cls._build(data, overrides or {}, name)

    def override(self, overrides: Mapping[str, Any]) -> Self:
        """Return a copy with the fields at these dotted paths changed."""
        return self._build(self.model_dump(mode="json"), overrides, "The recipe")

    def to_yaml(self) -> str:
        """Every field, with nothing left to a default or to another recipe."""
        return dump_yaml(self.model_dump(mode="json"))

    def differences(
        self, other: "Recipe", ignore: Set[str] = frozenset({"description", "outputs", "train"})
    ) -> list[str]:
        """The paths of the fields that differ. By default, of those that change a picture."""
        ours, theirs = (each.model_dump(mode="json", exclude=set(ignore)) for each in (self, other))
        return list(_differences(ours, theirs, ""))

    @classmethod
    def _build(cls, data: dict[str, Any], overrides: Mapping[str, Any], source: str) -> Self:
        for path, value in overrides.items():
            data = recipe_files.assign(data, path, value, cls)
        try:
            return cls.model_validate(data)
        except ValidationError as error:
            raise explain(error, source) from None

    @model_validator(mode="before")
    @classmethod
    def _format_is_readable(cls, data: Any) -> Any:
        if isinstance(data, dict) and str(data.get("format", FORMAT)) != str(FORMAT):
            found = f"found {data['format']!r:.20}, but this release reads format {FORMAT}."
            raise BadKey("format", f"{found} Upgrade glyphstream, or write `format: {FORMAT}`.")
        return data

    @field_validator("outputs")
    @classmethod
    def _outputs_exist(cls, names: tuple[str, ...]) -> tuple[str, ...]:
        for name in set(names) - set(OUTPUTS):
            raise ValueError(f"'{name}' is not known. {suggest(name, OUTPUTS)}")
        return tuple(name for name in OUTPUTS if name in names)

    @model_validator(mode="after")
    def _materials_exist(self) -> Self:
        try:
            self.surface.material.require_among(list(self.materials))
        except ValueError as error:
            raise BadKey("surface.material", str(error)) from error
        for name in self.materials.keys() - set(self.surface.material.names):
            earlier = list(self.materials)[: list(self.materials).index(name)]
            for meant in get_close_matches(name, earlier, n=1, cutoff=0.85):
                fix = "If it is a stone of its own, give it a weight in surface.material."
                raise BadKey(f"materials.{name}", f"is never used. Did you mean '{meant}'? {fix}")
        return self


def _differences(ours: Any, theirs: Any, path: str) -> Iterator[str]:
    if isinstance(ours, dict) and isinstance(theirs, dict):
        for key in ours | theirs:
            yield from _differences(ours.get(key), theirs.get(key), f"{path}.{key}".lstrip("."))
    elif ours != theirs:
        yield path


def _is_latin(word: str) -> bool:
    return any(character.isascii() and character.isalnum() for character in word)
