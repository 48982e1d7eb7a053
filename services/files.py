"""Writing files so that a kill leaves the old one or the new one, and never half of either."""

import fcntl
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from glyphstream.schemas import InputError


@contextmanager
def replacing(target: Path, *, durable: bool = True) -> Iterator[Path]:
    """Yield a hidden path to write, which then takes `target`'s place.

    `durable` also waits for the disk, so that the file outlasts a power cut.
    """
    partial = target.with_name(f".{target.name}.partial")
    target.parent.mkdir(parents=True, exist_ok=True)
    try:
        yield partial
        if durable:
            with partial.open("rb") as written:
                os.fsync(written.fileno())
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Be the only job that writes to `folder`. The lock ends with the process."""
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / ".lock").open("a") as file:
        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise InputError(
                f"Another job is writing to {folder}. Wait for it, or stop it."
            ) from None
        yield


def require_new(file: str | os.PathLike[str]) -> Path:
    if Path(file).exists():
        raise InputError(f"{file} already exists, and is left as it is. Choose another name.")
    return Path(file)


def is_unused(folder: Path, beside: str = ".lock") -> bool:
    """Whether a job may take `folder` for its own, `beside` files of that pattern."""
    if not folder.exists():
        return True
    return folder.is_dir() and all(
        any(map(file.match, (".lock", ".*.partial", beside))) for file in folder.iterdir()
    )
