"""How a command ends after a user's mistake, a disk that takes no more, or Ctrl-C."""

import _thread
import atexit
import errno
import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic
from typing import Any

_NO_ROOM = "Free some space there, or choose another place."
_FIXES: dict[int | None, str] = {
    errno.ENOSPC: _NO_ROOM,
    errno.EDQUOT: _NO_ROOM,
    errno.EFBIG: "Raise the limit on a file's size, or choose another place.",
    errno.EROFS: "Choose a place that can be written to.",
    errno.EACCES: "Change its permissions, or choose another place.",
}
_TIDYING_SECONDS = 10  # for so long after Ctrl-C, another doesn't cut the tidying short


@contextmanager
def without_tracebacks() -> Iterator[None]:
    """Exit with a message. Only a fault of ours gets its traceback."""
    presses: list[float] = []
    try:
        with _interrupts(presses), _quiet_threads():
            yield
            sys.stdout.flush()
    except (KeyboardInterrupt, Exception) as error:
        _drop_unwritable_output()
        notes = getattr(error, "__notes__", [])
        # numba, an import or a library that Ctrl-C stops may raise anything in its place.
        if presses or isinstance(error, KeyboardInterrupt):
            print("Interrupted.", *notes, file=sys.stderr)
            sys.exit(130)
        if isinstance(error, BrokenPipeError):
            sys.exit(141)
        if not (cause := _explained(error)):
            raise
        sys.exit(" ".join([f"Error: {cause}", *notes]))


def _explained(error: BaseException) -> str | None:
    from glyphstream.schemas import InputError  # not above, so that --help needn't load it

    if not isinstance(error, InputError) and (failure := _of_disk(error)):
        place = f"{failure.filename}: " if failure.filename else ""
        return f"{place}{os.strerror(failure.errno or 0)}. {_FIXES[failure.errno]}"
    if isinstance(error, OSError) and error.filename:
        return f"{error.filename}: {error.strerror}."
    return str(error) if isinstance(error, InputError | OSError) else None


def _of_disk(error: BaseException | None) -> OSError | None:
    """Libraries wrap these in errors of their own."""
    if error is None or (isinstance(error, OSError) and error.errno in _FIXES):
        return error
    return _of_disk(error.__context__)


def _drop_unwritable_output() -> None:
    """Or Python would try it again as it exits, and complain."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


@contextmanager
def _interrupts(presses: list[float]) -> Iterator[None]:
    def interrupt(*_: object) -> None:
        if not presses or monotonic() - presses[-1] > _TIDYING_SECONDS:
            presses.append(monotonic())
            raise KeyboardInterrupt

    def swallowed(lost: Any) -> None:
        """In a destructor or a callback from C, it stops nothing. So press the key again."""
        if isinstance(lost.exc_value, KeyboardInterrupt):
            presses.append(-_TIDYING_SECONDS)
            threading.Timer(0.02, _thread.interrupt_main).start()
        elif not presses:
            usual(lost)

    usual, sys.unraisablehook = sys.unraisablehook, swallowed
    handler = signal.getsignal(signal.SIGINT)
    if handler is signal.default_int_handler:  # a job in the background ignores the key
        signal.signal(signal.SIGINT, interrupt)
    try:
        yield
    finally:
        atexit.register(signal.signal, signal.SIGINT, signal.SIG_IGN)  # the last runs first
        sys.unraisablehook = usual
        signal.signal(signal.SIGINT, handler)


@contextmanager
def _quiet_threads() -> Iterator[None]:
    """A logger's thread that meets a full disk hands the error to the main one, which tells it."""
    usual = threading.excepthook
    threading.excepthook = lambda failed: _of_disk(failed.exc_value) or usual(failed)
    try:
        yield
    finally:
        threading.excepthook = usual
