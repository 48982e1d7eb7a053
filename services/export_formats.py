"""The layouts that `export` writes for classifiers, and what all layouts share."""

import io
import json
import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any, Protocol

import numpy as np
import pyarrow as pa
import pyarrow.parquet as parquet

from glyphstream.generators.inputs import classes_of
from glyphstream.generators.sources.photographs import to_picture
from glyphstream.schemas import InputError, Recipe, to_numpy

from .files import replacing

_PICTURE = pa.struct([("bytes", pa.binary()), ("path", pa.string())])
_PICTURES = {"image", "mask", "clean"}
_SHARD_BYTES = 256 * 2**20
_ROW_GROUP_BYTES = 32 * 2**20


class Writer(Protocol):
    """Each is made with the recipe and the number of samples."""

    outputs: tuple[str, ...]
    """The optional columns that it needs."""

    @property
    def encode(self) -> Callable[[pa.RecordBatch], pa.RecordBatch]:
        """Most of an export's work, so the renderers do it."""

    def write(self, batches: Iterable[pa.RecordBatch], done: int, out: Path) -> Iterator[int]:
        """Yield how many samples are safely on disk so far."""

    def first_missing(self, done: int, out: Path) -> int: ...


def encode_pictures(batch: pa.RecordBatch) -> pa.RecordBatch:
    """Turn images and masks into PNG files."""
    for name in _PICTURES & set(batch.schema.names):
        files = [{"bytes": _png(pixels), "path": None} for pixels in to_numpy(batch[name])]
        batch = batch.set_column(
            batch.schema.get_field_index(name), name, pa.array(files, _PICTURE)
        )
    return batch


class Shards:
    """Parquet files whose metadata tells Hugging Face `datasets` about the pictures and classes."""

    encode = staticmethod(encode_pictures)

    def __init__(self, recipe: Recipe, samples: int) -> None:
        self._samples, self.outputs = samples, recipe.outputs
        self._rows = _SHARD_BYTES // recipe.sample_bytes
        self._group_rows = max(1, _ROW_GROUP_BYTES // recipe.sample_bytes)
        features = {
            name: {"_type": "Image"} for name in sorted(_PICTURES & {"image", *recipe.columns})
        }
        names = [letter.name for letter in classes_of(recipe)]
        label = {"label": {"_type": "ClassLabel", "names": names}}
        self._metadata = {"huggingface": json.dumps({"info": {"features": features | label}})}

    def write(self, batches: Iterable[pa.RecordBatch], done: int, out: Path) -> Iterator[int]:
        held: list[pa.RecordBatch] = []
        for batch in batches:
            held.append(batch)
            while 0 < (rows := min(self._rows, self._samples - done)) <= sum(map(len, held)):
                table = pa.Table.from_batches(held).replace_schema_metadata(self._metadata)
                with replacing(out / self._name(done)) as partial:
                    parquet.write_table(
                        table[:rows], partial, self._group_rows, use_dictionary=False
                    )
                held, done = table[rows:].to_batches(), done + rows
                yield done

    def first_missing(self, done: int, out: Path) -> int:
        return first_missing_file(range(0, done, self._rows), self._name, out, done)

    def _name(self, index: int) -> str:
        return f"train-{index // self._rows:05}-of-{-(-self._samples // self._rows):05}.parquet"


class Folders:
    """A folder of PNG files for each class. Numbers lead the names, so sorting gives the labels."""

    outputs: tuple[str, ...] = ()
    encode = staticmethod(encode_pictures)

    def __init__(self, recipe: Recipe, samples: int) -> None:
        if recipe.inscription.lines:
            raise InputError(
                "An inscription is of no one class. Export it as coco, yolo or parquet."
            )
        if recipe.has_text and not recipe.scribes.label:
            raise InputError(f"A {recipe.kind} is of no class. Export it as alto or parquet.")
        letters = classes_of(recipe)
        digits, self._digits = len(str(len(letters) - 1)), len(str(samples))
        names = [re.sub(r'[\\/:*?"<>|\s]', "-", each.name) for each in letters]
        self._folders = [f"{label:0{digits}}-{name}" for label, name in enumerate(names)]

    def write(self, batches: Iterable[pa.RecordBatch], done: int, out: Path) -> Iterator[int]:
        for batch in batches:
            for row in batch.to_pylist():
                with replacing(out / self._name(row["index"]), durable=False) as partial:
                    partial.write_bytes(row["image"]["bytes"])
            done += len(batch)
            yield done

    def first_missing(self, done: int, out: Path) -> int:
        return first_missing_file(range(done), self._name, out, done)

    def _name(self, index: int) -> str:
        return f"{self._folders[index % len(self._folders)]}/{index:0{self._digits}}.png"


class Pictures(ABC):
    """A PNG file and a file of truth for each sample."""

    encode: Callable[[pa.RecordBatch], pa.RecordBatch]
    summary: str
    """The file that is written last, and describes the whole."""

    def __init__(self, recipe: Recipe, samples: int) -> None:
        self._samples, (self._height, self._width, _) = samples, recipe.image.shape

    def write(self, batches: Iterable[pa.RecordBatch], done: int, out: Path) -> Iterator[int]:
        for batch in batches:
            for row in batch.to_pylist():
                contents = row["image"]["bytes"], self._truth(row["index"], row["truth"]).encode()
                for name, content in zip(self._files(row["index"]), contents, strict=True):
                    with replacing(out / name, durable=False) as partial:
                        partial.write_bytes(content)
            done += len(batch)
            if done == self._samples:
                with (
                    replacing(out / self.summary) as partial,
                    partial.open("w", encoding="utf-8") as file,
                ):
                    file.writelines(self._summarise(out))
            yield done

    def first_missing(self, done: int, out: Path) -> int:
        if done == self._samples and not (out / self.summary).exists():
            done -= 1  # so that the last sample is written again, and the summary after it
        done = first_missing_file(range(done), lambda index: self._files(index)[0], out, done)
        return first_missing_file(range(done), lambda index: self._files(index)[1], out, done)

    def _stem(self, index: int) -> str:
        return f"{index:0{len(str(self._samples))}}"

    @abstractmethod
    def _files(self, index: int) -> tuple[str, str]: ...

    @abstractmethod
    def _truth(self, index: int, truth: Any) -> str: ...

    @abstractmethod
    def _summarise(self, out: Path) -> Iterable[str]: ...


def first_missing_file(starts: range, name: Callable[[int], str], out: Path, done: int) -> int:
    """Files may have been deleted since they were written, or emptied by a power cut."""
    files = ((start, out / name(start)) for start in starts)
    return next(
        (start for start, file in files if not (file.exists() and file.stat().st_size)), done
    )


def _png(pixels: np.ndarray) -> bytes:
    file = io.BytesIO()
    to_picture(np.atleast_3d(pixels)).save(file, "PNG", compress_level=1)
    return file.getvalue()
