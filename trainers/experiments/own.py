"""A user's own module, callbacks and logger, for a sweep to train with."""

import inspect
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

import pytorch_lightning as pl

from glyphstream.schemas import Recipe

from .folder import key_of


@dataclass(frozen=True)
class Own:
    """A user's parts. The module is given the recipe and the number of steps, and its `forward`
    turns uint8 (N, H, W, C) into logits."""

    module: Callable[[Recipe, int], pl.LightningModule] | None = None
    callbacks: Sequence[pl.Callback] = ()
    logger: Callable[[str], Any] | None = None
    """Makes a trial's logger, given its name."""

    def fingerprint(self) -> str | None:
        """So that the trials of another module are not taken for this one's."""
        module: Any = self.module
        parts: list[str] = []
        while isinstance(module, partial):
            parts += [repr(module.args), repr(module.keywords)]
            module = module.func
        if not module:
            return None
        with suppress(OSError, TypeError):  # a notebook's classes have no source
            parts.append(inspect.getsource(module))
        names = [type(each).__name__ for each in self.callbacks]
        return key_of([getattr(module, "__qualname__", ""), *parts, *names])
