"""Indices in, Arrow batch out. No Ray and no torch."""

from .generator import Generator

__all__ = ["Generator"]
