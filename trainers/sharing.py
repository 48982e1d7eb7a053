"""`onnx`: a run as one file that other programs can use."""

import json
import logging
import os
import warnings
from pathlib import Path

import torch

from glyphstream.schemas import InputError
from glyphstream.services.files import replacing, require_new

from .predictor import Predictor


def export_onnx(run: str | os.PathLike[str], out: str | os.PathLike[str]) -> Path:
    """The model takes `image`, uint8 (N, size, size, channels), and gives `probabilities`. Its
    metadata holds `classes`, `characters` and the recipe's `image` section, each as JSON."""
    out, predictor = require_new(out), Predictor(run)
    if predictor.recipe.train.task == "restore":
        raise InputError(f"{run} is a restorer, which has no ONNX form. Use `glyphstream restore`.")
    if predictor.recipe.train.task == "habits":
        predictor.require_task("classify")
    image = predictor.recipe.image
    example = torch.zeros(2, *image.shape, dtype=torch.uint8)
    logging.getLogger("torch.onnx").setLevel(logging.ERROR)  # it lists packages that it could use
    with warnings.catch_warnings(action="ignore"):
        program = torch.onnx.export(
            predictor.model.cpu(),
            (example,),
            input_names=["image"],
            output_names=["probabilities"],
            dynamic_shapes=({0: torch.export.Dim("pictures")},),
            dynamo=True,
            verbose=False,
        )
    assert program
    about = {
        "classes": [sign.name for sign in predictor.classes],
        "characters": [sign.character for sign in predictor.classes],
        "image": image.model_dump(),
    }
    program.model.metadata_props.update({key: json.dumps(value) for key, value in about.items()})
    for node in program.model.graph:
        node.metadata_props.clear()  # stack traces, with this machine's paths
    with replacing(out) as partial:
        partial.write_bytes(program.model_proto.SerializeToString())
    return out
