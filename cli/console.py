"""The terminal. Results go to standard output, and all else to standard error."""

import json
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext, redirect_stdout
from time import monotonic
from typing import Any


def results_only() -> AbstractContextManager[Any]:
    """Send what libraries print to standard error."""
    return redirect_stdout(sys.stderr)


def first_use_notice() -> None:
    from glyphstream.generators.kernels.jit import is_cached

    if not is_cached():
        print("Compiling the renderer. This takes about a minute, once.", file=sys.stderr)


@contextmanager
def progress(total: int, unit: str = "samples") -> Iterator[Callable[..., None]]:
    """A bar on a terminal, and in a log file a line every ten seconds."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    console, shown_at = Console(stderr=True), monotonic()
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    bar = Progress(*columns, console=console, transient=True, redirect_stdout=False)
    with bar if console.is_terminal else nullcontext():
        task = bar.add_task(unit, total=total)

        def show(done: int, total: int = total) -> None:
            nonlocal shown_at
            bar.update(task, completed=done, total=total)
            if not console.is_terminal and (done == total or monotonic() - shown_at > 10):
                print(f"{done:,} of {total:,} {unit}", file=sys.stderr)
                shown_at = monotonic()

        yield show


def print_json(value: object) -> None:
    from pydantic_core import to_jsonable_python

    print(json.dumps(to_jsonable_python(value)))


def news(text: str) -> None:
    print(text, file=sys.stderr)


def left_out(reason: str) -> None:
    print(f"Left out: {reason}", file=sys.stderr)


def table(rows: Sequence[Sequence[str]]) -> None:
    """A column goes to the right if it holds figures."""
    columns = [
        (max(map(len, each)), all(cell[:1] in "-0123456789" for cell in each[1:]))
        for each in zip(*rows, strict=True)
    ]
    for row in rows:
        cells = zip(row, columns, strict=True)
        print("  ".join(f"{cell:{'<>'[right]}{width}}" for cell, (width, right) in cells).rstrip())
