"""A user's package of stages."""

import os

import numpy as np

from glyphstream.generators import UserStage
from glyphstream.schemas.stages import Effect


def scatter_dust(canvas, records):
    for n, record in enumerate(records):
        canvas.albedo[n] *= np.random.default_rng(record["key"]).uniform(0.5, 1, canvas.pixels)


def fail(canvas, records):
    if os.environ.get("SPARED_PROCESS") != str(os.getpid()):
        raise ZeroDivisionError("the user's own fault")


DUST = UserStage(scatter_dust, Effect, after="stains")
BROKEN = UserStage(fail, Effect, after="stains")
