"""The stages of a sample, in order.

A stage is a function of the canvas and of the values drawn for some sections of the recipe, with
one record for each sample on the canvas. It changes the canvas in place.
"""

from collections.abc import Callable
from typing import NamedTuple

from . import camera, compression, damage, light, surface


class Stage(NamedTuple):
    name: str
    apply: Callable[..., None]
    sections: tuple[str, ...]


AFTER_LAYOUT = (
    Stage("carving", surface.carve, ("relief", "surface")),
    Stage("material", surface.dress, ("material", "relief", "surface")),
    Stage("erosion", damage.erode, ("damage.erosion",)),
    Stage("soil", surface.soil, ("relief",)),
    Stage("chips", damage.chip, ("damage.chips",)),
    Stage("cracks", damage.crack, ("damage.cracks",)),
    Stage("accretion", damage.encrust, ("damage.accretion",)),
    Stage("stains", damage.stain, ("damage.stains",)),
    Stage("fading", damage.fade, ("damage.fading",)),
    Stage("legibility", damage.keep_legible, ("damage",)),
    Stage("relief", surface.sink, ("relief",)),
    Stage("light", light.illuminate, ("light",)),
    Stage("focus", camera.defocus, ("camera.focus",)),
    Stage("motion", camera.shake, ("camera.motion",)),
    Stage("resolution", camera.coarsen, ("camera.resolution",)),
    Stage("exposure", camera.expose, ("camera.exposure",)),
    Stage("grain", camera.add_grain, ("camera.grain",)),
    Stage("compression", compression.compress, ("camera.compression",)),
)
