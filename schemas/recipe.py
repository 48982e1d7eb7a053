"""The recipe: all that decides a sample, and how a model is trained on the samples."""

import math
import os
from collections.abc import Mapping, Set
from difflib import get_close_matches
from importlib import import_module
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import Field, JsonValue, ValidationError, field_validator, model_validator
from pydantic_core import to_jsonable_python

from . import recipe_files
from .batch import MAX_SAMPLES, OUTPUTS
from .clay import MAX_TABLET_AREA, Clay, Scribes, Stylus, Tablet
from .errors import BadKey, InputError, explain, suggest
from .fields import Section, section
from .names import SignNames
from .pages import Degradation, Page, Scans, Text
from .script import Script
from .stages import Camera, Damage, Hand, Ink, Inscription, Layout, Light, Material, Surface
from .training import Training
from .yaml_io import dump_yaml

FORMAT = 1

MAX_PIXELS = 2048 * 2048
MAX_LETTER_SIZE = 1024
MAX_STEPS = 256
MAX_STEP_DEPTH = 5  # any deeper, and a mix that is written out could not be read again

_OF_DRAWN_WRITING = ("corrosion", "erosion", "fading", "flaking")
_SHARED_BY_PARTS = (
    "kind",
    "seed",
    "outputs",
    "image",
    "inscription",
    "scans",
    "scribes",
    "curriculum",
    "inputs",
)


class Image(Section):
    """The picture that is rendered."""

    size: int = Field(
        default=64, ge=16, le=4096, description="Pixels along each side. A letter has up to 1024."
    )
    width: int | None = Field(
        default=None,
        ge=16,
        le=8192,
        description="Pixels across, for a page or line of another shape.",
    )
    channels: Literal[1, 3] = Field(default=3, description="1 for grey, 3 for RGB.")
    padding: float = Field(
        default=0,
        ge=0,
        le=1,
        description="How a crop is made square, in samples and in photographs: 0 stretches it, "
        "and 1 keeps its proportions and pads it with its mean colour.",
    )

    @property
    def shape(self) -> tuple[int, int, int]:
        """Height, width and channels."""
        return self.size, self.width or self.size, self.channels

    @property
    def pixels(self) -> int:
        return self.size * (self.width or self.size)


class Transform(Section):
    """One step of an albumentations pipeline."""

    name: str = Field(description="The transform's class name, such as `Affine` or `OneOf`.")
    args: dict[str, JsonValue] = Field(default={}, description="Its arguments.")
    transforms: tuple["Transform", ...] = Field(
        default=(), description="The steps inside `OneOf`, `SomeOf` and their like."
    )


class Part(Section):
    """Another recipe, which renders some of the samples. It gives their look; the classes, seed,
    picture size, inscription and curriculum stay those of the recipe that mixes it in."""

    recipe: "Recipe" = Field(description="A built-in name, a file, or a mapping with `extends`.")
    weight: float = Field(default=1, ge=0, le=1e6, description="The mixing recipe's own is 1.")


class Curriculum(Section):
    """Effects come in by degrees as the index rises, and the stream runs in index order."""

    samples: int = Field(
        default=0, ge=0, le=MAX_SAMPLES, description="The index of full strength. 0 is off."
    )
    start: float = Field(default=0, ge=0, le=1, description="Multiplies each chance at index 0.")
    effects: tuple[Literal["damage", "camera"], ...] = Field(
        default=("damage",), description="The sections whose effects are held back."
    )


class Recipe(Section):
    """A sample is a pure function of this and its index."""

    file_keys = ("extends",)

    format: int = Field(default=FORMAT, description="Version of the recipe format.")
    description: str = Field(default="", description="One line, shown by `glyphstream recipes`.")
    kind: Literal["letter", "page", "line", "patch", "scan", "tablet"] = Field(
        default="letter",
        description="A sample is a letter of `script`, or a tablet of them; a page of `text`, a "
        "line of it, or a patch of a page; or a crop of `scans`.",
    )
    seed: int = Field(default=0, ge=0, lt=2**63, description="Another seed gives other samples.")
    outputs: tuple[str, ...] = Field(
        default=("mask", "boxes"),
        description=f"Optional columns, where a kind has them: {', '.join(OUTPUTS)}.",
    )
    image: Image = section()
    script: Script = section()
    hand: Hand = section()
    stylus: Stylus = section()
    scribes: Scribes = section()
    layout: Layout = section()
    inscription: Inscription = section()
    text: Text = section()
    page: Page = section()
    tablet: Tablet = section()
    scans: Scans = section()
    materials: dict[str, Material] = section(plain={})
    surface: Surface = section()
    clay: Clay = section()
    ink: Ink = section(chance=0)
    damage: Damage = section()
    light: Light = section()
    camera: Camera = section()
    degradation: Degradation = section(chance=0)
    stages: dict[str, dict[str, JsonValue]] = Field(
        default={}, description="Stages from installed packages, each with its settings."
    )
    augment: tuple[Transform, ...] = ()
    mix: tuple[Part, ...] = Field(default=(), max_length=recipe_files.MAX_PARTS)
    curriculum: Curriculum = section()
    train: Training = section()
    inputs: dict[str, str] = Field(
        default={},
        description="The SHA-256 of each font, alphabet, text and photograph that is read. Runs "
        "and exports fill it in, and a file that no longer matches is refused.",
    )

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

    @property
    def sample_bytes(self) -> int:
        """The most that one sample's pixels take, with its mask."""
        return self.image.pixels * (self.image.channels * (1 + ("clean" in self.outputs)) + 1)

    @property
    def is_leaf(self) -> bool:
        """Whether it writes `text` in fonts."""
        return self.kind in ("page", "line", "patch")

    @property
    def has_text(self) -> bool:
        """Whether its truth is lines of words."""
        return self.is_leaf or self.kind == "tablet"

    def require_letters(self, job: str) -> None:
        if self.kind != "letter":
            raise InputError(f"{job} is for recipes of letters, and this has `kind: {self.kind}`.")
        if self.scribes.label:
            raise InputError(f"{job} is for classes of letters. Set scribes.label to false.")

    def parts(self) -> list[Part]:
        """This recipe and those in its `mix`, each as it renders its share of the samples."""
        shared = {key: getattr(self, key) for key in _SHARED_BY_PARTS} | {"mix": ()}
        own = Part(recipe=self.model_copy(update=shared))
        parts = [own]
        for place, part in enumerate(self.mix):
            try:
                script = _with_classes_of(self.script, part.recipe.script)
            except InputError as error:
                raise InputError(f"mix.{place} lacks a class of the recipe: {error}") from error
            recipe = part.recipe.model_copy(update=shared | {"script": script})
            parts.append(Part(recipe=recipe, weight=part.weight))
        return [part for part in parts if part.weight]

    def to_yaml(self) -> str:
        """Every field, with nothing left to a default or to another recipe."""
        return dump_yaml(self.model_dump(mode="json"))

    def changes_from(self, base: "Recipe") -> dict[str, Any]:
        """The least that a file which extends `base` must say, to be this recipe."""
        theirs = base.model_dump(mode="json")
        known = recipe_files.builtin_materials()
        added = {name: Material(**known[name]) for name in self.materials if name in known}
        theirs["materials"] = to_jsonable_python(added) | theirs["materials"]
        return recipe_files.changes(theirs, self.model_dump(mode="json"), type(self))

    def _repr_png_(self) -> bytes | None:
        """For Jupyter. By name, since nothing else here depends on the renderer."""
        return import_module("glyphstream.generators.notebooks").recipe_png(self)

    def differences(
        self, other: "Recipe", ignore: Set[str] = frozenset({"description", "outputs", "train"})
    ) -> list[str]:
        """The paths of the fields that differ. By default, of those that change a picture."""
        ours, theirs = (each.model_dump(mode="json", exclude=set(ignore)) for each in (self, other))
        return differing_paths(ours, theirs)

    @classmethod
    def _build(cls, data: dict[str, Any], overrides: Mapping[str, Any], source: str) -> Self:
        for path, value in overrides.items():
            data = recipe_files.complete(recipe_files.assign(data, path, value, cls), cls, Path())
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

    @field_validator("augment")
    @classmethod
    def _pipeline_is_bounded(cls, steps: tuple[Transform, ...]) -> tuple[Transform, ...]:
        level, count = steps, 0
        for _ in range(MAX_STEP_DEPTH):
            count += len(level)
            level = tuple(inner for step in level for inner in step.transforms)
        if level or count > MAX_STEPS:
            raise ValueError(f"give up to {MAX_STEPS} steps, in up to {MAX_STEP_DEPTH} levels.")
        return steps

    @model_validator(mode="after")
    def _materials_exist(self) -> Self:
        try:
            if not set(self.surface.material.names) <= set(self.materials):
                known = self.materials | recipe_files.builtin_materials()
                self.surface.material.require_among(list(known))
                self.surface.material.require_among(list(self.materials))
        except ValueError as error:
            raise BadKey("surface.material", str(error)) from error
        for name in self.materials.keys() - set(self.surface.material.names):
            earlier = list(self.materials)[: list(self.materials).index(name)]
            for meant in get_close_matches(name, earlier, n=1, cutoff=0.85):
                fix = "If it is a stone of its own, give it a weight in surface.material."
                raise BadKey(f"materials.{name}", f"is never used. Did you mean '{meant}'? {fix}")
        return self

    @model_validator(mode="after")
    def _suits_its_kind(self) -> Self:
        letter, image = self.kind == "letter", self.image
        if letter and (image.size > MAX_LETTER_SIZE or image.shape[1] != image.size):
            raise BadKey("image", f"a letter's picture is square, of up to {MAX_LETTER_SIZE} px.")
        if image.pixels > MAX_PIXELS:
            raise BadKey("image", f"a picture has up to {MAX_PIXELS:,} pixels. Make it smaller.")
        if self.kind == "line" and image.shape[1] < 3 * image.size:
            raise BadKey(
                "image", "a line is at least 3 times as wide as high. Try {size: 64, width: 1024}."
            )
        if self.inscription.lines and not letter:
            raise BadKey("inscription.lines", "is for letters. A page has page.lines.")
        if self.damage.bleed.chance.written and not self.is_leaf:
            raise BadKey("damage.bleed", "needs a page's other side. Set its chance to 0.")
        if self.scans.folder and self.kind != "scan":
            raise BadKey("scans.folder", "is read only by `kind: scan`. Extend manuscript-scans.")
        if self.kind == "scan" and image.width not in (None, image.size):
            raise BadKey("image.width", "crops of scans are square. Leave this out.")
        for name in _OF_DRAWN_WRITING if self.kind == "scan" else ():
            if getattr(self.damage, name).chance.written:
                raise BadKey(f"damage.{name}", "acts on drawn writing, which a scan has none of.")
        for part in self.mix:
            if part.recipe.kind != self.kind and not (part.recipe.is_leaf and self.is_leaf):
                raise BadKey("mix", f"a {self.kind} cannot be mixed with a {part.recipe.kind}.")
        return self

    @model_validator(mode="after")
    def _tablet_can_be_filled(self) -> Self:
        if self.kind != "tablet":
            return self
        (height, width, _), lines = self.image.shape, max(map(max, self.tablet.lines.ranges))
        roll = max(abs(end) for ends in self.camera.view.roll.ranges for end in ends)
        cos, sin = math.cos(turn := math.radians(min(roll, 45))), math.sin(turn)
        area = (width * cos + height * sin) * (width * sin + height * cos) * (lines / height) ** 2
        if area > (most := min(MAX_TABLET_AREA, self.image.pixels // 2)):
            found = f"that makes room for about {area:,.0f} signs, of {most:,} at most."
            raise BadKey(
                "tablet.lines", f"{found} Give fewer, or a squarer picture than {width} × {height}."
            )
        return self

    @model_validator(mode="after")
    def _scribes_exist(self) -> Self:
        if self.scribes.label and self.scribes.count < 2:
            raise BadKey("scribes.count", "scribes as classes need a count of 2 or more.")
        if self.scribes.count and self.kind == "scan":
            raise BadKey("scribes", "a scan is not drawn by a scribe. Leave this out.")
        if self.scribes.label and self.inscription.lines:
            raise BadKey("scribes.label", "an inscription's labels are its letters. Set it false.")
        return self

    @property
    def columns(self) -> set[str]:
        """Those of `outputs` that a sample of this kind has."""
        lacking = {"letter": {"lines"}, "patch": {"boxes", "lines"}}
        lacking["scan"] = {"mask", "boxes", "lines"}
        return set(self.outputs) - lacking.get(self.kind, set())

    @model_validator(mode="after")
    def _writing_shows(self) -> Self:
        reliefs = dict(zip(self.surface.relief.names, self.surface.relief.weights, strict=True))
        if reliefs.get("flat") and min(map(min, self.ink.chance.ranges)) < 1:
            raise BadKey("ink.chance", "flat writing shows only in ink. Set this to 1.")
        return self


def _with_classes_of(leader: Script, script: Script) -> Script:
    """Classes are matched by character, or else by name: alef is alef in any century."""
    wanted = leader.letters()
    if script.fonts or script.fallback:
        return script.model_copy(update={"characters": tuple(each.character for each in wanted)})
    known = script.model_copy(update={"characters": ()}).letters()
    names = SignNames(known)
    labels = [
        names.label(each.name) if (label := names.find(each.character)) is None else label
        for each in wanted
    ]
    return script.model_copy(update={"characters": tuple(known[at].character for at in labels)})


def differing_paths(ours: Any, theirs: Any, path: str = "") -> list[str]:
    if not (isinstance(ours, dict) and isinstance(theirs, dict)):
        return [path.lstrip(".")] if ours != theirs else []
    inner = (differing_paths(ours.get(k), theirs.get(k), f"{path}.{k}") for k in ours | theirs)
    return [each for paths in inner for each in paths]
