"""Parses, calls and prints. Each command is also a Python call."""

import atexit
import gc
import sys
from io import TextIOWrapper
from itertools import pairwise
from typing import cast

from .endings import without_tracebacks


def main() -> None:
    gc.set_threshold(100_000)  # imports make many objects and no garbage
    atexit.register(gc.freeze)  # nor is a last sweep over them worth its tenth of a second
    # A file's name may be in another encoding than the terminal's, and a letter may not be in it.
    cast(TextIOWrapper, sys.stdout).reconfigure(errors="backslashreplace")
    with without_tracebacks():
        from .commands import app

        _require_whole_settings(sys.argv)
        app(result_action="return_none")


def _require_whole_settings(words: list[str]) -> None:
    """A shell splits `--set x=[1, 2]` at the space, and the parser would only blame the `2]`."""
    for flag, value in pairwise(words):
        if flag == "--set" and value.endswith((",", ":")) and any(map(value.count, "[{")):
            sys.exit(f"Error: --set {value} is cut short at a space. Put the setting in quotes.")
