"""Indices in, Arrow batch out. No Ray and no torch."""

import lazy_loader

# On first use, so that reading a photograph doesn't load numba.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
