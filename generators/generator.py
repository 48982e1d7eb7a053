"""Indices in, Arrow batch out."""

import threading
from collections import defaultdict
from collections.abc import Iterable

import numpy as np
import pyarrow as pa

from glyphstream.schemas import InputError, Recipe
from glyphstream.schemas.batch import (
    WORD_BOXES,
    list_column,
    number_column,
    tensor_column,
    text_column,
)

from .draws import derive_key, uniforms
from .inputs import Inputs, read_inputs
from .notebooks import show_batches
from .page_truth import page_columns
from .painter import Painter, Samples, Watch
from .stages.inscription import CLASS
from .truth import boxes_of


class Generator:
    """Renders a recipe's samples. Each is a pure function of the recipe and its index.

    With `inputs` from `read_inputs`, it opens none of the recipe's files.
    """

    def __init__(
        self, recipe: Recipe, inputs: Inputs | None = None, watch: Watch | None = None
    ) -> None:
        self.recipe = recipe
        self.seconds: defaultdict[str, float] = defaultdict(float)
        """Time spent so far in each stage."""
        self._inputs = inputs = inputs or read_inputs(recipe)
        self._characters = [character.encode() for character in inputs.characters]
        self._painters = [Painter(part, self.seconds, watch) for part in inputs.parts]
        weights = np.cumsum([part.weight for part in inputs.parts])
        self._cumulative = weights[:-1] / weights[-1]
        self._wants_masks = bool(
            "mask" in recipe.columns
            or ("boxes" in recipe.columns and recipe.kind == "letter")
            or recipe.inscription.lines
            or any(painter.augmenter for painter in self._painters)
        )
        self._lock = threading.Lock()
        show_batches()

    def __reduce__(self) -> tuple[type, tuple[Recipe, Inputs]]:
        return type(self), (self.recipe, self._inputs)

    def render(self, indices: Iterable[int]) -> pa.RecordBatch:
        """Return the samples at `indices`, in that order. Sample i is of class i % classes."""
        samples, outputs = self._blank(_as_indices(indices)), self.recipe.columns
        with self._lock:
            parameters = self._paint(samples) if len(self._painters) == 1 else self._mix(samples)
        columns = {
            "index": number_column(samples.indices),
            "image": tensor_column(samples.images),
            "label": number_column(samples.labels),
            "text": text_column([self._characters[label] for label in samples.labels.tolist()]),
        }
        if "mask" in outputs:
            columns["mask"] = tensor_column(samples.masks)
        if "clean" in outputs:
            columns["clean"] = tensor_column(samples.cleans)
        if self.recipe.kind == "patch":
            columns["text"] = text_column([b""] * len(samples.indices))
        elif self.recipe.has_text:
            columns |= page_columns(self.recipe, list(samples.written))
        elif self.recipe.inscription.lines:
            columns |= self._inscription_columns(samples)
        elif "boxes" in outputs:
            boxes = boxes_of(samples.masks, 1)[:, 0]
            columns["boxes"] = list_column(boxes, np.ones(len(boxes), int))
        if parameters is not None:
            values = [_without_nulls(column.combine_chunks()) for column in parameters.columns]
            columns["parameters"] = pa.StructArray.from_arrays(values, parameters.column_names)
        about = {"boxes": WORD_BOXES} if self.recipe.has_text else {}
        fields = [
            pa.field(name, each.type, metadata=about.get(name)) for name, each in columns.items()
        ]
        return pa.RecordBatch.from_arrays(list(columns.values()), schema=pa.schema(fields))

    def _blank(self, indices: np.ndarray) -> Samples:
        return Samples.blank(self.recipe, indices, len(self._characters), self._wants_masks)

    def _paint(self, samples: Samples, part: int = 0) -> pa.Table | None:
        """Returns the values that were drawn, if the recipe asks for them."""
        painter = self._painters[part]
        draws, wanted = painter.paint(samples), "parameters" in self.recipe.outputs
        return painter.describe(draws, samples.indices) if wanted else None

    def _mix(self, samples: Samples) -> pa.Table | None:
        chances = uniforms(derive_key(self.recipe.seed, "mix"), samples.indices)
        parts, tables = np.searchsorted(self._cumulative, chances, side="right"), []
        for part in range(len(self._painters)):
            rows = np.flatnonzero(parts == part)
            own = self._blank(samples.indices[rows])
            tables.append(self._paint(own, part))
            for whole, share in zip(samples, own, strict=True):
                whole[rows[: len(share)]] = share
        if tables[0] is None:
            return None
        places = np.argsort(np.argsort(parts, kind="stable"))
        joined = pa.concat_tables(tables, promote_options="default").take(places)
        return joined.append_column("mix.part", pa.array(parts))

    def _inscription_columns(self, samples: Samples) -> dict[str, pa.Array]:
        """A letter that another hides, or that an augmentation has moved out, is not labelled."""
        boxes = boxes_of(samples.masks, samples.glyphs.shape[1])
        shown = boxes[..., 2] > boxes[..., 0]
        for mask, present in zip(samples.masks, shown, strict=True):
            if (np.diff(present.astype(int)) > 0).any():
                mask[...] = np.cumsum([0, *present], dtype=np.uint8)[mask]
        glyphs = [rows[present] for rows, present in zip(samples.glyphs, shown, strict=True)]
        columns = {
            "text": text_column([self._transcribe(each) for each in glyphs]),
            "labels": list_column(samples.glyphs[..., CLASS][shown], shown.sum(1)),
        }
        if "boxes" in self.recipe.outputs:
            columns["boxes"] = list_column(boxes[shown], shown.sum(1))
        return columns

    def _transcribe(self, glyphs: np.ndarray) -> bytes:
        lines: dict[int, list[bytes]] = defaultdict(list)
        for label, line in glyphs.tolist():
            lines[line].append(self._characters[label])
        between = b" " if max(map(len, self._inputs.characters)) > 1 else b""
        return b"\n".join(between.join(letters) for letters in lines.values())


def _without_nulls(values: pa.Array) -> pa.Array:
    """In a mix, a sample has no values for another part's own stages."""
    if not values.null_count:
        return values
    return values.fill_null("" if pa.types.is_string(values.type) else np.nan)


def _as_indices(indices: Iterable[int]) -> np.ndarray:
    index = np.array(indices if isinstance(indices, np.ndarray | range) else list(indices))
    if index.size == 0:
        return np.empty(0, np.int64)
    if (
        index.ndim != 1
        or index.dtype.kind not in "iu"
        or not 0 <= index.min() <= index.max() < 2**63
    ):
        raise InputError("Give indices as whole numbers from 0 to 2**63 - 1, such as range(64).")
    return index.astype(np.int64)
