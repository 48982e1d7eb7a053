"""The settings that only pages, lines, patches and scans have.

On a leaf, the hand's line height is the font's em, and a frame is FRAME pixels.
"""

from importlib.resources import files
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import ConfigDict, Field, model_validator

from .errors import BadKey, suggest
from .fields import Quantity, Section, file, quantity
from .stages import Effect

FRAME = 128
TEXTS = Path(str(files("glyphstream.schemas"))) / "texts"

PRESETS = {
    f"technique-{number}": {"noise": noise, "blur": blur, "gain": gain, "cutout": cutout}
    for number, noise, blur, gain, cutout in (
        (1, 0.0015, 0.0035, 1.0, 20),
        (2, 0.002, 0.004, 1.2, 25),
        (3, 0.0025, 0.0045, 1.4, 30),
        (4, 0.003, 0.005, 1.6, 35),
        (5, 0.0035, 0.0055, 1.8, 40),
    )
}
"""Table 1 of Kamline et al., 2024."""


def builtin_texts() -> dict[str, Path]:
    return {text.stem: text for text in sorted(TEXTS.glob("*.txt"))}


class Text(Section):
    """What a page says, and in which fonts."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    source: str = file(
        "latin",
        "A UTF-8 .txt file with a paragraph on each line, or random words of `arabic`, `greek`, "
        "`hebrew` or `latin`.",
        suffixes=[".txt"],
    )
    given: str = Field(
        default="",
        max_length=2000,
        description="Write just this, from its start. In an inscription or on a tablet it is "
        "signs, by character or by name.",
    )
    fonts: tuple[str, ...] = file(
        ("Cardo",),
        "Font files, or names of installed fonts. A page has one, and takes what that lacks from "
        "the others.",
        suffixes=[".ttf", ".otf", ".ttc"],
    )
    font_forms: Literal["outline", "skeleton"] = Field(
        default="outline",
        description="The font's own shapes, or its centre lines, which the hand gives a width.",
    )

    @model_validator(mode="after")
    def _is_usable(self) -> Self:
        if not self.source.startswith("/") and self.source not in builtin_texts():
            hint = suggest(self.source, builtin_texts())
            raise BadKey("source", f"'{self.source}' is no built-in text or .txt file. {hint}")
        if not 1 <= len(self.fonts) <= 64:
            raise BadKey("fonts", "list from 1 to 64 fonts.")
        return self


class Page(Section):
    """How a scribe fills a leaf."""

    lines: Quantity = quantity(16, 1, 100, "Lines in a column.")
    columns: Quantity = quantity(1, 1, 4, "Columns, rounded.")
    margin: Quantity = quantity(0.12, 0.03, 0.35, "On each side, as a share of the leaf.")
    filled: Quantity = quantity(
        1, 0.05, 1, "Share of a column's lines that is written, or of a line's picture."
    )
    gaps: Quantity = quantity(0, 0, 0.9, "Share of the lines that is left blank, a few at a time.")
    pitch: Quantity = quantity(48, 8, 1000, "In a patch, pixels from one line to the next.")
    rim: Quantity = quantity(0, 0, 1, "Chance that a patch is from the leaf's edge.")
    neighbours: Quantity = quantity(
        0, 0, 1, "Chance that a line's picture shows bits of those above and below, unlabelled."
    )
    leading: Quantity = quantity(1.5, 0.6, 4, "From one line to the next, in ems.")
    word_gap: Quantity = quantity(0.3, 0, 2, "Between words, in ems.")
    justify: Quantity = quantity(1, 0, 1, "Chance that lines are spread to the column's width.")
    wander: Quantity = quantity(0, 0, 0.4, "How far a baseline strays, in ems.")
    ragged: Quantity = quantity(0, 0, 0.5, "Unevenness of the ink's edge, in half widths.")
    mask_spread: Quantity = quantity(
        0, 0, 2, "How much of the camera's blur the mask takes in, as people who mark ink do."
    )
    dips: Quantity = quantity(0, 0, 0.8, "Share of the ink that a pen loses before it is dipped.")
    rubrics: Quantity = quantity(0, 0, 1, "Share of the words that are red.")
    colours: Quantity = quantity(
        0, 0, 1, "Chance that those are gold, orange, green or blue instead, and may be pale."
    )
    headings: Quantity = quantity(0, 0, 1, "Chance that a line is a larger heading.")
    notes: Quantity = quantity(0, 0, 1, "Chance of a note at each of six places in the margins.")
    ruling: Quantity = quantity(0, 0, 0.9, "Darkness of the lines ruled for the writing.")
    frame: Quantity = quantity(0, 0, 0.9, "Darkness of a double line round each column.")
    warp: Quantity = quantity(0, 0, 1, "How far the leaf's buckling moves writing, in lines.")


class Scans(Section):
    """A user's own pages, of which `kind: scan` takes crops."""

    folder: str | None = file(None, "Pages, or a folder of them for each class.")
    scale: float = Field(default=1, gt=0, le=4, description="Resizes the pages first.")
    held_out: float = Field(
        default=0.15,
        ge=0,
        le=0.4,
        description="Share that is kept for validation, and the same again for the test.",
    )


class Degradation(Effect):
    """The manuscript paper's damage to a finished picture. `preset: technique-1`, up to
    `technique-5`, sets the four numbers as its Table 1 does."""

    blur: Quantity = quantity(
        0, 0, 0.05, "k in H = exp(-k (u² + v²)^(5/6)), with u and v in waves per 256 pixels."
    )
    gain: Quantity = quantity(1, 0.2, 4, "Multiplies each value, and so contrast and brightness.")
    noise: Quantity = quantity(0, 0, 0.1, "Variance of Gaussian noise, where white is 1.")
    cutout: Quantity = quantity(0, 0, 256, "Side of a black square, in pixels.")
    restored: Literal["no", "wiener", "cls", "combined"] = Field(
        default="no", description="Then restore it with this filter, which is told blur and noise."
    )

    @classmethod
    def spell_out(cls, data: dict[str, Any]) -> dict[str, Any]:
        rest = {key: value for key, value in data.items() if key != "preset"}
        preset = PRESETS.get(str(data.get("preset")))
        return {"chance": 1} | preset | rest if preset else data

    @model_validator(mode="before")
    @classmethod
    def _preset_is_known(cls, data: Any) -> Any:
        if isinstance(data, dict) and "preset" in (data := cls.spell_out(data)):
            raise BadKey("preset", f"{data['preset']!r:.60} is not known. {suggest('', PRESETS)}")
        return data
