"""A study of hands: the pieces of writing that `hands` compares, and how it trains on them."""

from collections import Counter
from typing import Literal, Self

from pydantic import ConfigDict, Field, model_validator

from .errors import BadKey, suggest
from .fields import Section

MAX_CLASSES, MAX_PIECES = 32, 2000
PAPER_SEEDS = (1033, 1931, 2201, 4179, 9325)


class _Named(Section):
    model_config = ConfigDict(coerce_numbers_to_str=True)


class Outline(_Named):
    """A rectangle of writing on a photograph, in its pixels."""

    photograph: str = Field(description="A name from `photographs`.")
    centre: tuple[float, ...] = Field(min_length=2, max_length=2, description="x and y.")
    size: tuple[int, ...] = Field(
        min_length=2, max_length=2, description="Its length along the lines, and its height."
    )
    angle: float = Field(default=0, ge=-360, le=360, description="Degrees that the lines rise by.")
    lines: float | None = Field(default=None, gt=0, le=200, description="If not the study's.")


class Group(_Named):
    """Pieces that are taken to be of one hand."""

    name: str = Field(min_length=1, max_length=120, description="What the report calls it.")
    pieces: tuple[Outline, ...] = Field(default=(), max_length=MAX_PIECES)
    folder: str | None = Field(default=None, description="Pictures that are each a cut piece.")

    @model_validator(mode="after")
    def _has_pieces(self) -> Self:
        if not (self.pieces or self.folder):
            raise BadKey("pieces", "list the pieces, or name a `folder` of them.")
        return self


class Candidate(Group):
    writer: str | None = Field(default=None, description="Classes of one writer share its votes.")
    first_half: int | None = Field(
        default=None, ge=2, description="Pieces in the first of its halves. By default, half."
    )


class Study(_Named):
    format: Literal[1] = 1
    title: str = ""
    writing: str = Field(default="cuneiform", description="Any other gets no default backbone.")
    lines: float = Field(default=2, gt=0, le=200, description="Lines of writing in a piece.")
    photographs: dict[str, str] = Field(default={}, description="A name for each file.")
    classes: tuple[Candidate, ...] = Field(min_length=2, max_length=MAX_CLASSES)
    questions: tuple[Group, ...] = Field(default=(), max_length=MAX_PIECES)

    @model_validator(mode="after")
    def _names_agree(self) -> Self:
        for key, groups in (("classes", self.classes), ("questions", self.questions)):
            for name, count in Counter(group.name for group in groups).items():
                if count > 1:
                    raise BadKey(key, f"'{name}' comes twice. Join them, or rename one.")
            for place, group in enumerate(groups):
                for name in {piece.photograph for piece in group.pieces} - set(self.photographs):
                    hint = suggest(name, self.photographs) if self.photographs else "Add it."
                    raise BadKey(f"{key}.{place}", f"`photographs` has no '{name}'. {hint}")
        return self


class Method(Section):
    """The grid of trainings: every model, on every split, stride, zoom and set of classes."""

    models: tuple[str, ...]
    seeds: tuple[int, ...] = PAPER_SEEDS
    strides: tuple[int, ...] = (10,)
    zooms: tuple[bool, ...] = (True,)
    halves: tuple[bool, ...] = (False, True)
    """Whether each class is cut in two, as the paper's four are into eight."""
    size: int | None = 64
    """Pixels along a patch for a model of 224 px, and for others in proportion."""
    epochs: int = 6
    epoch_patches: int | None = 160
    """None is all of them."""
    scored_patches: int | None = 24
    """The most of one held-out piece."""
    learning_rate: float = 1e-3
    batch_size: int = 16


PRESETS = {
    "quick": Method(models=("resnet18",), seeds=PAPER_SEEDS[:2], halves=(False,), epochs=4),
    "default": Method(models=("resnet18", "resnet50", "scribes")),
    "paper": Method(
        models=("vgg19", "resnet50", "inception_v3"),
        strides=(20, 10),
        zooms=(False, True),
        size=None,
        epochs=50,
        epoch_patches=None,
        scored_patches=None,
        learning_rate=1e-4,
    ),
}
