"""Streams of batches from pools of Ray actors, previews, exports and photographs. No torch."""

import lazy_loader

# On first use, so that a preview doesn't load Ray, nor a pool's manager the renderer.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
