"""Streams of batches from Ray's renderers, previews, and users' photographs. No torch."""

from .timing import bench
from .sheets import preview
from .stream import Stream

__all__ = ["Stream", "bench", "preview"]
