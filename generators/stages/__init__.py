"""The stages of a sample, in order.

A stage is a function of the canvas and of the values drawn for some sections of the recipe, with
one record for each sample on the canvas. It changes the canvas in place.
"""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import NamedTuple

from glyphstream.schemas import InputError
from glyphstream.schemas.errors import suggest
from glyphstream.schemas.fields import Quantity

from ..inputs import PartInputs
from . import camera, compression, damage, ink, light, materials, surface
from .inscription import Inscription
from .layout import Layout, has_outlines
from .plugins import UserStage


class Stage(NamedTuple):
    name: str
    apply: Callable[..., None]
    sections: tuple[str, ...]
    needed: bool = True
    """One that a recipe has no use for is neither called nor compiled."""


def stages_of(
    part: PartInputs, layout: Layout | Inscription, added: Mapping[str, UserStage]
) -> Iterator[Stage]:
    ours = _built_in(part, layout)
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
                yield Stage(name, stage.apply, (f"stages.{name}",))


def _built_in(part: PartInputs, layout: Layout | Inscription) -> list[Stage]:
    recipe, textures = part.recipe, part.textures
    used = [recipe.materials[name] for name in recipe.surface.material.names]
    inked, clothe = _ever(recipe.ink.chance), partial(materials.clothe, textures)
    flakes, holes = _ever(recipe.damage.flaking.chance), _ever(recipe.damage.lacunae.chance)
    return [
        Stage("layout", layout, layout.sections),
        Stage("carving", surface.carve, ("relief", "surface")),
        Stage("detail", surface.detail, ("relief",), has_outlines(part.forms)),
        Stage("material", surface.dress, ("material", "relief", "surface")),
        Stage("photographs", clothe, ("material", "surface"), len(textures.pictures) > 0),
        Stage("fibres", materials.weave, ("material",), _ever(*(m.fibres for m in used))),
        Stage("veins", materials.vein, ("material",), _ever(*(m.veins for m in used))),
        Stage("erosion", damage.erode, ("damage.erosion",)),
        Stage("soil", surface.soil, ("relief",)),
        Stage("ink", ink.write, ("ink",), inked),
        Stage("patina", materials.corrode, ("material",), _ever(*(m.patina for m in used))),
        Stage("chips", damage.chip, ("damage.chips",)),
        Stage("cracks", damage.crack, ("damage.cracks",)),
        Stage("accretion", damage.encrust, ("damage.accretion",)),
        Stage("stains", damage.stain, ("damage.stains",)),
        Stage("fading", damage.fade, ("damage.fading",)),
        Stage("flaking", ink.flake, ("damage.flaking",), flakes),
        Stage("legibility", damage.keep_legible, ("damage",)),
        Stage("relief", surface.sink, ("relief",)),
        Stage("pigment", ink.colour, ("ink",), inked),
        Stage("lacunae", ink.perforate, ("damage.lacunae", "damage"), holes),
        Stage("light", light.illuminate, ("light", "material")),
        Stage("focus", camera.defocus, ("camera.focus",)),
        Stage("motion", camera.shake, ("camera.motion",)),
        Stage("resolution", camera.coarsen, ("camera.resolution",)),
        Stage("exposure", camera.expose, ("camera.exposure",)),
        Stage("grain", camera.add_grain, ("camera.grain",)),
        Stage("compression", compression.compress, ("camera.compression",)),
    ]


def _ever(*quantities: Quantity) -> bool:
    return any(high > 0 for each in quantities for _, high in each.ranges)
