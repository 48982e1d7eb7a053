"""Streams of batches from Ray's renderers, previews, and users' photographs. No torch."""

from .sheets import preview
from .stream import Stream
from .timing import bench

__all__ = ["Stream", "bench", "preview"]
