"""Tables for spreadsheets."""

import csv
from collections.abc import Mapping, Sequence
from pathlib import Path

from .files import replacing


def write_csv(file: Path, rows: Sequence[Mapping[str, object]]) -> None:
    """With the byte-order mark by which Excel knows UTF-8."""
    with (
        replacing(file) as partial,
        partial.open("w", encoding="utf-8-sig", errors="replace", newline="") as text,
    ):
        table = csv.writer(text)
        table.writerows(
            [rows[0].keys(), *(map(_inert, row.values()) for row in rows)] if rows else []
        )


def _inert(cell: object) -> object:
    """A spreadsheet would run a file's name such as `=1+1.png` as a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(tuple("=+-@\t\r")) else cell
