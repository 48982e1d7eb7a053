"""Indices in, Arrow batch out. No Ray and no torch."""

from typing import TYPE_CHECKING

import lazy_loader

if TYPE_CHECKING:
    from .generator import Generator as Generator
    from .kernels.canvas import Canvas as Canvas
    from .stages.plugins import UserStage as UserStage

# On first use, so that reading a photograph doesn't load numba.
__getattr__, __dir__, __all__ = lazy_loader.attach(
    __name__,
    submod_attrs={
        "generator": ["Generator"],
        "kernels.canvas": ["Canvas"],
        "stages.plugins": ["UserStage"],
    },
)
