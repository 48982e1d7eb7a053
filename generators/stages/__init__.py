"""The stages of a sample, in order.

A stage is a function of the canvas and of the values drawn for some sections of the recipe, with
one record for each sample on the canvas. It changes the canvas in place.
"""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from operator import attrgetter
from typing import NamedTuple

from glyphstream.schemas import InputError
from glyphstream.schemas.errors import suggest
from glyphstream.schemas.fields import Quantity
from glyphstream.schemas.stages import Damage

from ..inputs import PartInputs, Signs
from ..kernels.corpus import ShapedText
from ..kernels.hand import Forms
from ..sources.scans import ScannedPages
from . import (
    ageing,
    camera,
    clay,
    compression,
    damage,
    ink,
    light,
    losses,
    materials,
    pages,
    surface,
)
from .crops import Crops
from .impression import Impression
from .inscription import Inscription
from .layout import Layout, has_outlines
from .pages import Pages
from .plugins import UserStage
from .tablets import Tablets


class Stage(NamedTuple):
    name: str
    apply: Callable[..., None]
    sections: tuple[str, ...]
    needed: bool = True
    """One that a recipe has no use for is neither called nor compiled."""
    makes_clean: bool = True
    """Whether it runs once more for the `clean` picture."""
    is_effect: bool = False
    """Whether it leaves a sample alone unless its first section is `on`."""


def stages_of(part: PartInputs, added: Mapping[str, UserStage]) -> Iterator[Stage]:
    ours = _built_in(part)
    for name, stage in added.items():
        if stage.after not in (known := [each.name for each in ours]):
            hint = suggest(stage.after, known)
            raise InputError(
                f"stages.{name} comes after '{stage.after}', which is no stage. {hint}"
            )
    for each in ours:
        if each.needed:
            yield each
        for name, stage in added.items():
            if stage.after == each.name:
                yield Stage(name, stage.apply, (f"stages.{name}",), makes_clean=False)


def sections_of(part: PartInputs) -> set[str]:
    """The paths of the sections that its stages read, or would if their effects were on."""
    possible = (each for each in _built_in(part) if each.needed or not each.makes_clean)
    return {path for each in possible for path in each.sections}


def _built_in(part: PartInputs) -> list[Stage]:
    recipe, textures = part.recipe, part.textures
    drawn, leaf, paged = (
        recipe.kind != "scan",
        recipe.kind not in ("letter", "tablet"),
        recipe.is_leaf,
    )
    tablet = isinstance(part.subject, Signs)
    pressed = tablet or (isinstance(part.subject, Forms) and part.subject.has_wedges)
    used = [recipe.materials[name] for name in recipe.surface.material.names if drawn]
    inked, clothe = drawn and _ever(recipe.ink.chance), partial(materials.clothe, textures)
    outlined = isinstance(part.subject, Forms) and has_outlines(part.subject)
    pigment, read = (pages.colour, ("ink", "page")) if paged else (ink.colour, ("ink",))
    bed, soft = "camera.surround", ("camera.focus", "camera.grain")

    def harm(path: str, apply: Callable[..., None], *more: str) -> Stage:
        needed = _ever(attrgetter(path)(recipe).chance)
        return Stage(path.partition(".")[2], apply, (path, *more), needed, False, is_effect=True)

    return [
        _layout(part),
        Stage("carving", clay.settle, ("relief",))
        if pressed
        else Stage("carving", surface.carve, ("relief", "surface"), drawn),
        Stage("sag", clay.sag, ("clay",), pressed and _ever(recipe.clay.sag)),
        Stage("detail", surface.detail, ("relief",), outlined),
        Stage("material", surface.dress, ("material", "relief", "surface"), drawn),
        Stage("photographs", clothe, ("material", "surface"), any(m.photographs for m in used)),
        Stage("fibres", materials.weave, ("material",), _ever(*(m.fibres for m in used))),
        Stage("veins", materials.vein, ("material",), _ever(*(m.veins for m in used))),
        Stage("curve", clay.bulge, ("clay",), drawn and _ever(recipe.clay.curve)),
        harm("damage.fingerprints", clay.finger),
        harm("damage.erosion", damage.erode),
        Stage("soil", surface.soil, ("relief",), drawn),
        Stage("ink", ink.write, ("ink",), inked),
        Stage("pen", pages.load_pen, ("page",), paged),
        Stage("patina", materials.corrode, ("material",), _ever(*(m.patina for m in used))),
        harm("damage.chips", damage.chip),
        harm("damage.cracks", damage.crack),
        harm("damage.accretion", damage.encrust),
        harm("damage.stains", damage.stain),
        harm("damage.bleed", ageing.bleed, "ink"),
        harm("damage.corrosion", ageing.burn),
        harm("damage.tides", ageing.soak),
        harm("damage.foxing", ageing.fox),
        harm("damage.mould", ageing.moulder),
        harm("damage.folds", ageing.fold),
        harm("damage.fading", damage.fade),
        harm("damage.flaking", ink.flake),
        Stage("legibility", damage.keep_legible, ("damage",), _wears(recipe.damage), False),
        Stage("relief", surface.sink, ("relief",), drawn),
        Stage("pigment", pigment, read, inked),
        harm("damage.lacunae", ink.perforate, "damage"),
        harm("damage.wormholes", losses.burrow, bed),
        Stage("surround", clay.round_off, (bed,))
        if tablet
        else Stage("surround", losses.surround, (bed,), _ever(recipe.camera.surround.chance)),
        harm("damage.tears", losses.tear, bed),
        Stage("light", light.illuminate, ("light", "material")),
        Stage("rim", light.mend_rim, ("light",), leaf),
        harm("camera.shading", camera.shade),
        harm("camera.focus", camera.defocus),
        harm("camera.motion", camera.shake),
        harm("camera.resolution", camera.coarsen),
        Stage("colour blur", camera.soften_colour, soft, leaf and recipe.image.channels > 1, False),
        harm("camera.sharpening", camera.sharpen),
        Stage("exposure", camera.expose, ("camera.exposure",)),
        harm("camera.grain", camera.add_grain),
        harm("camera.compression", compression.compress),
    ]


def _layout(part: PartInputs) -> Stage:
    """Later stages leave distances as they are, but not wedges, nor the colours of a scan."""
    recipe, subject = part.recipe, part.subject
    if isinstance(subject, ScannedPages):
        return Stage("layout", Crops(recipe, subject), Crops.sections)
    if isinstance(subject, ShapedText):
        return Stage("layout", Pages(recipe, subject), Pages.sections, makes_clean=False)
    if isinstance(subject, Signs):
        return Stage("layout", Tablets(recipe, subject, part.given), Tablets.sections)
    if subject.has_wedges:
        return Stage("layout", Impression(recipe, subject), Impression.sections)
    if recipe.inscription.lines:
        inscription = Inscription(recipe, subject, part.given)
        return Stage("layout", inscription, Inscription.sections, makes_clean=False)
    return Stage("layout", Layout(recipe, subject), Layout.sections, makes_clean=False)


def _wears(settings: Damage) -> bool:
    return _ever(settings.erosion.chance, settings.chips.chance, settings.accretion.chance)


def _ever(*quantities: Quantity) -> bool:
    return any(high > 0 for each in quantities for _, high in each.ranges)
