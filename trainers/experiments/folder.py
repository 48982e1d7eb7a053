"""Where an experiment keeps its trials, so that it can go on and grow."""

import hashlib
import json
import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

import pyarrow as pa
from pyarrow import parquet
from pydantic import BaseModel, ValidationError
from pydantic_core import to_jsonable_python

from glyphstream.schemas import InputError
from glyphstream.schemas.experiment import FORMAT, Finished, Subject
from glyphstream.schemas.recipe import differing_paths
from glyphstream.services.files import is_unused, locked, replacing, require_writable
from glyphstream.services.html import write_page
from glyphstream.services.tables import write_csv

MARKED = "marked-*.png"
"""What `hands --draw` may have left in a folder that is otherwise new."""

Config = dict[str, Any]
Stored = TypeVar("Stored", Subject, Finished)


def key_of(config: Any) -> str:
    return hashlib.sha256(json.dumps(config, sort_keys=True).encode()).hexdigest()[:16]


class Experiment:
    """Refuses at once a folder that holds anything but the same experiment. Writes nothing until
    it is opened."""

    def __init__(self, out: str | os.PathLike[str], command: str, settings: Config) -> None:
        self.path = require_writable(Path(out))
        self._subject = Subject(command=command, settings=to_jsonable_python(settings))
        self._check()
        trials = [_read(file, Finished) for file in sorted(self.path.glob("trials/[!.]*.json"))]
        self._finished = {key_of(trial.config): trial for trial in trials}

    @contextmanager
    def opened(self) -> Iterator[None]:
        with locked(self.path):
            self._check()  # again, now that no other job can take the folder
            self.write_json("experiment.json", self._subject)
            yield

    def find(self, config: Config) -> Finished | None:
        return self._finished.get(key_of(config))

    def result_of(self, config: Config) -> dict[str, Any]:
        return self._finished[key_of(config)].result

    def releases(self) -> set[str]:
        return {trial.release for trial in self._finished.values()}

    def lacking(self, configs: Sequence[Config]) -> list[Config]:
        return list({key_of(each): each for each in configs if not self.find(each)}.values())

    def add(self, trial: Finished) -> None:
        self.write_json(f"trials/{key_of(trial.config)}.json", trial)
        self._finished[key_of(trial.config)] = trial

    def write_json(self, name: str, value: BaseModel) -> None:
        with replacing(self.path / name) as partial:
            partial.write_text(value.model_dump_json(), encoding="utf-8")

    def write_table(self, name: str, rows: Sequence[Mapping[str, Any]]) -> None:
        write_csv(self.path / f"{name}.csv", rows)
        with replacing(self.path / f"{name}.parquet") as partial:
            parquet.write_table(pa.Table.from_pylist(list(rows)), partial)

    def write_report(self, package: str, template: str, **values: Any) -> None:
        write_page(self.path / "report.html", package, template, **values)

    def _check(self) -> None:
        file, ours = self.path / "experiment.json", self._subject
        if is_unused(self.path, beside=MARKED):
            return
        if not file.is_file() or (stored := _read(file, Subject)).command != ours.command:
            raise InputError(
                f"{self.path} exists, and is not from `{ours.command}`. Choose another --out."
            )
        if changed := differing_paths(stored.settings, ours.settings):
            was = stored.settings.get(changed[0])
            changed[0] += f" ({was})" if isinstance(was, int) else ""
            raise InputError(
                f"The experiment in {self.path} has other values for {', '.join(changed[:8])}. "
                "Give the same to go on with it, or choose another --out."
            )


def stored_settings(out: str | os.PathLike[str]) -> Config:
    file = Path(out, "experiment.json")
    return _read(file, Subject).settings if file.is_file() else {}


def _read(file: Path, kind: type[Stored]) -> Stored:
    try:
        stored = kind.model_validate_json(file.read_bytes())
    except ValidationError as error:
        raise InputError(f"{file} is damaged. Put it back, or remove it.") from error
    if stored.format != FORMAT:
        raise InputError(f"{file} has format {stored.format}. Upgrade glyphstream to read it.")
    return stored
