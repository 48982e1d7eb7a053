"""The layouts that `export` writes for detectors: COCO and YOLO."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa

from glyphstream.schemas import InputError, Recipe, to_arrays, to_numpy

from .export_formats import Pictures, encode_pictures

_IDS_PER_IMAGE = 256
_VALIDATION_EVERY = 10


def encode_letters(batch: pa.RecordBatch) -> pa.RecordBatch:
    """Give each sample its PNG file and its COCO annotations, as a line of JSON."""
    named = "labels" in batch.schema.names
    labels = to_arrays(batch["labels"]) if named else to_numpy(batch["label"])[:, None]
    masks = to_numpy(batch["mask"]) if "mask" in batch.schema.names else [None] * len(batch)
    samples = zip(to_numpy(batch["index"]), labels, to_arrays(batch["boxes"]), masks, strict=True)
    lines = [json.dumps(list(_annotations(*sample)), separators=(",", ":")) for sample in samples]
    return encode_pictures(batch.select(["index", "image"])).append_column("truth", pa.array(lines))


def _annotations(
    index: int, labels: np.ndarray, boxes: np.ndarray, mask: np.ndarray | None
) -> Iterator[dict[str, Any]]:
    for number, (label, box) in enumerate(zip(labels.tolist(), boxes.tolist(), strict=True), 1):
        letter = {
            "id": int(index) * _IDS_PER_IMAGE + number,
            "image_id": int(index),
            "category_id": label + 1,
            "bbox": [box[0], box[1], box[2] - box[0], box[3] - box[1]],
            "iscrowd": 0,
        }
        if mask is not None:
            # COCO's runs go down the columns, and begin with one of background.
            pixels = mask.ravel("F") == number
            edges = np.flatnonzero(np.diff(pixels, prepend=False))
            runs = {"size": mask.shape, "counts": np.diff([0, *edges, len(pixels)]).tolist()}
            letter |= {"area": int(pixels.sum()), "segmentation": runs}
        yield letter


class _Letters(Pictures):
    encode = staticmethod(encode_letters)

    def __init__(self, recipe: Recipe, samples: int) -> None:
        if recipe.has_text:
            raise InputError(
                f"That format is for letters. Export `kind: {recipe.kind}` as parquet or alto."
            )
        recipe.require_letters("That format")
        super().__init__(recipe, samples)
        self._names = [letter.name for letter in recipe.script.letters()]


class Coco(_Letters):
    """`images/` and `annotations.json`, with a box and a mask for each letter. That file is joined
    from one for each sample, in `letters/`, so that an export can go on after an interruption."""

    outputs: tuple[str, ...] = ("mask", "boxes")
    summary = "annotations.json"

    def _files(self, index: int) -> tuple[str, str]:
        return f"images/{self._stem(index)}.png", f"letters/{self._stem(index)}.json"

    def _truth(self, index: int, truth: Any) -> str:
        return truth

    def _summarise(self, out: Path) -> Iterator[str]:
        classes = [{"id": label, "name": name} for label, name in enumerate(self._names, 1)]
        yield f'{{"info": {{}}, "categories": {json.dumps(classes)},\n"images": ['
        for index in range(self._samples):
            image = {"id": index, "file_name": f"{self._stem(index)}.png"}
            yield "," * (index > 0) + json.dumps(
                image | {"width": self._width, "height": self._width}
            )
        yield '],\n"annotations": ['
        lists = ((out / self._files(index)[1]).read_text()[1:-1] for index in range(self._samples))
        for place, letters in enumerate(filter(None, lists)):
            yield ",\n" * (place > 0) + letters
        yield "]}\n"


class Yolo(_Letters):
    """Ultralytics' layout. Every tenth sample of each class is for validation."""

    outputs: tuple[str, ...] = ("boxes",)
    summary = "data.yaml"

    def _files(self, index: int) -> tuple[str, str]:
        turn = sum(
            divmod(index, len(self._names))
        )  # the index alone would keep step with the class
        name = f"{'train' if turn % _VALIDATION_EVERY else 'val'}/{self._stem(index)}"
        return f"images/{name}.png", f"labels/{name}.txt"

    def _truth(self, index: int, truth: Any) -> str:
        lines = []
        for letter in json.loads(truth):
            left, top, width, height = (edge / self._width for edge in letter["bbox"])
            box = " ".join(
                f"{each:.6f}" for each in (left + width / 2, top + height / 2, width, height)
            )
            lines.append(f"{letter['category_id'] - 1} {box}\n")
        return "".join(lines)

    def _summarise(self, out: Path) -> Iterator[str]:
        # As JSON, names such as `no` stay text for a reader of YAML 1.1.
        names = json.dumps(self._names, ensure_ascii=False)
        yield f"train: images/train\nval: images/val\nnames: {names}\n"
