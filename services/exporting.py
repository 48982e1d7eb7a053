"""`export`: a recipe's samples as files, for tools that cannot read a stream."""

import os
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import pyarrow as pa
from pydantic import BaseModel, ValidationError

from glyphstream.generators.inputs import pin
from glyphstream.schemas import InputError, Recipe
from glyphstream.schemas.errors import suggest
from glyphstream.schemas.release import release

from .address import named_address
from .alto import Alto
from .detection_formats import Coco, Yolo
from .export_formats import Folders, Shards, Writer
from .files import is_unused, locked, replacing
from .stream import Stream

FORMATS: dict[str, Callable[[Recipe, int], Writer]] = {
    "parquet": Shards,
    "folders": Folders,
    "coco": Coco,
    "yolo": Yolo,
    "alto": Alto,
}

_BATCH_BYTES = 4 * 2**20


class ExportRecord(BaseModel):
    """`export.json`. The samples before `done` are on disk, whole."""

    format: int = 1
    layout: str
    release: str
    samples: int
    done: int = 0
    recipe: Recipe


def export(
    recipe: Recipe,
    out: str | os.PathLike[str],
    *,
    samples: int,
    format: str = "parquet",
    workers: int | None = None,
    address: str | None = None,
    pool: str | None = None,
    on_progress: Callable[[int], Any] = lambda done: None,
) -> ExportRecord:
    """Write the samples 0 to `samples` - 1 into `out`, or finish the same export if it is there."""
    if format not in FORMATS:
        raise InputError(f"'{format}' is not an export format. {suggest(format, FORMATS)}")
    recipe = pin(recipe)
    out, writer = Path(out), FORMATS[format](recipe, samples)
    if workers is None and not (pool or named_address(address)):
        workers = os.cpu_count()
    stream = Stream(
        recipe.override({"outputs": writer.outputs}),
        samples=samples,
        batch_size=max(1, _BATCH_BYTES // recipe.sample_bytes),
        workers=workers,
        address=address,
        pool=pool,
        shuffle=False,
        finish=writer.encode,
    )
    wanted = ExportRecord(layout=format, release=release(), samples=samples, recipe=recipe)
    _find_record(out, wanted)  # before the lock leaves a file in a folder that isn't ours
    with locked(out):
        record = _find_record(out, wanted)
        record.done = writer.first_missing(record.done, out)
        on_progress(record.done)
        if record.done < samples:
            stream.position = record.done
            with stream:
                _save(record, out)
                for done in writer.write(_counted(stream, on_progress), record.done, out):
                    record.done = done
                    _save(record, out)
    return record


def _counted(stream: Stream, on_progress: Callable[[int], Any]) -> Iterator[pa.RecordBatch]:
    for batch in stream:
        yield batch
        on_progress(stream.position)


def _save(record: ExportRecord, out: Path) -> None:
    with replacing(out / "export.json") as partial:
        partial.write_text(record.model_dump_json(indent=1), encoding="utf-8")


def _find_record(out: Path, wanted: ExportRecord) -> ExportRecord:
    if is_unused(out):
        return wanted
    try:
        found = ExportRecord.model_validate_json((out / "export.json").read_bytes())
    except (OSError, ValidationError):
        raise InputError(f"{out} exists and isn't an export. Choose another --out.") from None
    changed = found.recipe.differences(wanted.recipe, ignore={"description", "train"})
    for name, shown in {"layout": "format", "samples": "samples", "release": "release"}.items():
        changed += [shown] * (getattr(found, name) != getattr(wanted, name))
    if changed:
        named = ", ".join(re.sub(r"^inputs\.", "the content of ", path) for path in changed)
        raise InputError(
            f"{out} holds an export that differs in {named}. Use the same settings "
            "to finish it, or choose another --out."
        )
    return found
