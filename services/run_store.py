"""Where a run is kept: in a folder, or at an object store's URL through a local working copy."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pyarrow import fs

from glyphstream.schemas import InputError
from glyphstream.schemas.run import RunFolder, RunRecord

from .files import is_unused, replacing


def is_url(location: str | os.PathLike[str]) -> bool:
    return "://" in os.fspath(location)


class RunStore:
    """Read and write the files of `run`, and `push` when they should last."""

    def __init__(self, location: str, run: RunFolder) -> None:
        self.location, self.run = location, run

    def is_unused(self) -> bool:
        return is_unused(self.run.path)

    def pull(self, *only: Path) -> None:
        """Bring all of the run's files up to date, or `only` these."""

    def push(self) -> None:
        pass

    def save(self, record: RunRecord) -> None:
        with replacing(self.run.record) as partial:
            partial.write_text(record.model_dump_json(indent=1), encoding="utf-8")
        self.push()


class _RemoteStore(RunStore):
    def __init__(self, location: str, run: RunFolder) -> None:
        super().__init__(location, run)
        try:
            self._files, root = fs.FileSystem.from_uri(location)
        except ValueError as error:
            raise InputError(
                f"Cannot use {location}: {error}. Give s3://, gs:// or a folder."
            ) from error
        self._root = root.rstrip("/")
        self._copied: dict[Path, int] = {}

    def is_unused(self) -> bool:
        return not self._names() and not self._files.get_file_info(self._root).is_file

    def pull(self, *only: Path) -> None:
        for name in self._names():
            file = self.run.path / name
            if not only or file in only:
                with replacing(file, durable=False) as partial:
                    fs.copy_files(
                        f"{self._root}/{name}", str(partial), source_filesystem=self._files
                    )
                self._copied[file] = file.stat().st_mtime_ns

    def push(self) -> None:
        # The record goes last, so that a run which says it has finished is all there.
        files = sorted(self.run.path.rglob("[!.]*"), key=lambda file: file == self.run.record)
        for file in filter(Path.is_file, files):
            if self._copied.get(file) != (changed := file.stat().st_mtime_ns):
                self._upload(file, f"{self._root}/{file.relative_to(self.run.path).as_posix()}")
                self._copied[file] = changed

    def _upload(self, file: Path, target: str) -> None:
        if isinstance(self._files, fs.LocalFileSystem):
            with replacing(Path(target)) as partial:
                fs.copy_files(str(file), str(partial))
        else:  # an object appears whole or not at all
            fs.copy_files(str(file), target, destination_filesystem=self._files)

    def _names(self) -> list[str]:
        everything = fs.FileSelector(self._root, allow_not_found=True, recursive=True)
        paths = [info.path for info in self._files.get_file_info(everything) if info.is_file]
        names = [path.removeprefix(f"{self._root}/") for path in paths]
        return [name for name in names if ".." not in Path(name).parts and name[0] not in "./"]


@contextmanager
def open_store(location: str | os.PathLike[str]) -> Iterator[RunStore]:
    if not is_url(location):
        yield RunStore(str(Path(location).absolute()), RunFolder(Path(location)))
        return
    with tempfile.TemporaryDirectory(prefix="glyphstream-") as scratch:
        url = os.fspath(location)
        name = url.partition("?")[0].rstrip("/").rpartition("/")[2]
        yield _RemoteStore(url, RunFolder(Path(scratch, name)))
