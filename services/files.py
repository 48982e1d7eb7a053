"""Writing files so that a kill or a full disk leaves the old one or the new one, and never half."""

import errno
import fcntl
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from glyphstream.schemas import InputError

_FULL = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


@contextmanager
def replacing(target: Path, *, durable: bool = True) -> Iterator[Path]:
    """Yield a hidden path to write, which then takes `target`'s place.

    `durable` also waits for the disk, so that the file outlasts a power cut.
    """
    partial = target.with_name(f".{target.name}.partial")
    target.parent.mkdir(parents=True, exist_ok=True)
    try:
        with naming(target):
            yield partial
            if durable:
                with partial.open("rb") as written:
                    os.fsync(written.fileno())
        partial.replace(target)
    except OSError as error:
        if error.filename == str(partial):
            error.filename = str(target)
        raise
    finally:
        with suppress(OSError):
            partial.unlink()


@contextmanager
def naming(place: Path) -> Iterator[None]:
    """The error of a write that finds no room doesn't say where it was."""
    try:
        yield
    except OSError as error:
        if error.errno in _FULL and not error.filename:
            error.filename = str(place)
        raise


@contextmanager
def all_or_none(*new: Path) -> Iterator[None]:
    """For new files, and then their new folders, of which a few would bar a second try."""
    try:
        yield
    except BaseException:
        for file in new:
            with suppress(OSError):
                file.rmdir() if file.is_dir() else file.unlink()
        raise


@contextmanager
def locked(folder: Path, again: str = "Run it again to go on.") -> Iterator[None]:
    """Be the only job that writes to `folder`. The lock ends with the process. If the job is cut
    short, its error gets the advice in `again`."""
    require_writable(folder).mkdir(parents=True, exist_ok=True)
    with (folder / ".lock").open("a") as file:
        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise InputError(
                f"Another job is writing to {folder}. Wait for it, or stop it."
            ) from None
        try:
            with naming(folder):
                yield
        except BaseException as error:
            if again and not isinstance(error, InputError):
                error.add_note(again)
            raise


def require_writable(folder: Path) -> Path:
    """So that a long job doesn't learn at its end that it has nowhere to put its result."""
    if re.match(r"\w{2,}:(/|$)", str(folder)):
        raise InputError("Only `train` writes to a URL. Give a folder, and upload it afterwards.")
    nearest = next(each for each in (folder, *folder.absolute().parents) if os.path.lexists(each))
    if not os.path.exists(nearest):  # noqa: PTH110 - never raises
        raise InputError(
            f"{nearest} is a link that leads nowhere. Mend it, or choose another place."
        )
    if not nearest.is_dir():
        raise InputError(f"{nearest} is a file, where a folder is needed. Choose another place.")
    if not os.access(nearest, os.W_OK | os.X_OK):
        raise InputError(
            f"{nearest.absolute()} is read-only. Change its permissions, or choose another place."
        )
    return folder


def require_new(file: str | os.PathLike[str]) -> Path:
    if os.path.lexists(file):
        raise InputError(f"{file} already exists, and is left as it is. Choose another name.")
    require_writable(Path(file).parent)
    return Path(file)


def is_unused(folder: Path, beside: str = ".lock") -> bool:
    """Whether a job may take `folder` for its own, `beside` files of that pattern."""
    if not folder.exists():
        return True
    return folder.is_dir() and all(
        any(map(file.match, (".lock", ".*.partial", beside))) for file in folder.iterdir()
    )
