"""The recipe's own albumentations pipeline, seeded afresh for each sample."""

import inspect
import os
import random
import warnings
from typing import Any

import numpy as np

from glyphstream.schemas import InputError, Recipe
from glyphstream.schemas.errors import SampleError, suggest
from glyphstream.schemas.recipe import Transform

from .draws import derive_key
from .truth import boxes_of

os.environ["NO_ALBUMENTATIONS_UPDATE"] = "1"  # or importing it asks PyPI for news

import albumentations
import cv2

_ATTEMPTS = 20
_LEAST_VISIBLE = 0.5  # share of the letter's box that each step must leave in frame
_TRANSFORMS = {
    name: kind
    for name, kind in vars(albumentations).items()
    if inspect.isclass(kind)
    and issubclass(kind, albumentations.BasicTransform | albumentations.BaseCompose)
}


class _Pipeline(albumentations.Compose):
    """Checks the boxes only after a step that has changed them. A check costs more than most
    steps, and most steps don't fire."""

    _checked: np.ndarray | None = None

    def check_data_post_transform(self, data: dict[str, Any]) -> dict[str, Any]:
        if data["bboxes"] is not self._checked:
            data = super().check_data_post_transform(data)
            self._checked = data["bboxes"]
        return data


class Augmenter:
    def __init__(self, recipe: Recipe) -> None:
        cv2.setNumThreads(1)  # a renderer is one core
        steps = [_build(step, f"augment.{i}") for i, step in enumerate(recipe.augment)]
        self._seed, self._keeps_letters = recipe.seed, recipe.kind == "letter"
        if recipe.kind in ("page", "line", "tablet") and (mover := _first_that_moves(steps)):
            raise InputError(
                f"augment: {mover} moves or hides writing, which a {recipe.kind}'s text and lines "
                "would not follow. Use the fields of `hand` and `page`, or `kind: patch`."
            )
        boxes = albumentations.BboxParams("pascal_voc", min_visibility=_LEAST_VISIBLE)
        with warnings.catch_warnings(action="ignore"):  # that no step moves the box
            self._pipeline = _Pipeline(
                steps,
                boxes,
                additional_targets={"clean": "mask"},
                mask_interpolation=None if self._keeps_letters else cv2.INTER_LINEAR,
            )

    def apply(
        self,
        indices: np.ndarray,
        images: np.ndarray,
        masks: np.ndarray,
        cleans: np.ndarray,
        letters: int,
    ) -> None:
        """Change each image and its truth in place. Letters' boxes go through with them, for the
        steps that aim at them and to tell which are still in frame. Others leave the mask."""
        numbers = np.arange(1, letters + 1, dtype=np.float32)
        for row, edges in enumerate(boxes_of(masks, letters)):
            shown = (edges[:, 2] > edges[:, 0]) & self._keeps_letters
            pictures = {"image": images[row], "mask": masks[row]}
            pictures |= {"clean": cleans[row]} if len(cleans) else {}
            result = self._augment(
                int(indices[row]), pictures, np.column_stack([edges, numbers])[shown]
            )
            for name, picture in pictures.items():
                picture[...] = result[name].reshape(picture.shape)

    def _augment(
        self, index: int, pictures: dict[str, np.ndarray], boxes: np.ndarray
    ) -> dict[str, np.ndarray]:
        image = pictures["image"]
        for attempt in range(_ATTEMPTS):
            seed = int(derive_key(self._seed, f"augment/{index}/{attempt}"))
            # `set_random_seed` would give every step the same numbers, so all would fire together.
            self._pipeline.set_random_state(np.random.default_rng(seed), random.Random(seed))
            cv2.setRNGSeed(seed % 2**31)
            try:
                copies = {name: picture.copy() for name, picture in pictures.items()}
                result = self._pipeline(**copies, bboxes=boxes.copy())
            except Exception as error:
                raise SampleError(index, f"augment raised {error!r}.") from error
            found = np.atleast_3d(result["image"])
            if (found.shape, found.dtype) != (image.shape, image.dtype):
                raise SampleError(
                    index,
                    f"augment turns a {image.shape} uint8 image into {found.shape} {found.dtype}. "
                    "Keep the size, with a last `Resize` if need be, and leave out `Normalize`.",
                )
            if not self._keeps_letters:
                return result
            kept = [box[4] for box in result["bboxes"]]
            if (left := result["mask"] * np.isin(result["mask"], kept)).any():
                return result | {"mask": left}
        raise SampleError(
            index,
            f"augment moved the letter out of the frame in {_ATTEMPTS} tries of {_ATTEMPTS}. "
            "Make its crops and shifts smaller.",
        )


def _first_that_moves(steps: list[Any]) -> str | None:
    for step in steps:
        if isinstance(step, albumentations.DualTransform):
            return type(step).__name__
        if inner := _first_that_moves(getattr(step, "transforms", [])):
            return inner
    return None


def _build(step: Transform, path: str) -> Any:
    if step.name not in _TRANSFORMS:
        hint = suggest(step.name, _TRANSFORMS)
        raise InputError(f"{path}.name: albumentations has no '{step.name}'. {hint}")
    kind = _TRANSFORMS[step.name]
    known = inspect.signature(kind).parameters
    for name in step.args.keys() - known.keys():
        raise InputError(f"{path}.args.{name}: no such argument. {suggest(name, known)}")
    inner = [_build(each, f"{path}.transforms.{i}") for i, each in enumerate(step.transforms)]
    try:
        with warnings.catch_warnings(action="ignore"):  # advice to use other transforms
            return kind(**step.args, **({"transforms": inner} if inner else {}))
    except (TypeError, ValueError) as error:
        raise InputError(f"{path}: {step.name} refuses its arguments: {error}") from error
