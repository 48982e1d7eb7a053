"""A `manifest.csv` of paths and labels, as spreadsheets save it."""

import csv
import io
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from glyphstream.schemas import InputError
from glyphstream.schemas.file_names import composed
from glyphstream.schemas.file_sizes import MAX_MANIFEST_BYTES, read_text

MAX_LINES = 2**20  # all of a spreadsheet's rows

_SEPARATORS = ",;\t|"
_HEADER_WITHIN = 50
_COLUMNS = ("path", "label", "group")


class Entry(NamedTuple):
    line: int
    path: str
    label: str
    group: str
    """The inscription, plate or document. Empty where the manifest doesn't say."""


def read_manifest(file: Path) -> Iterator[Entry]:
    """Rows above the header, empty rows and other columns are passed over."""
    text = read_text(file, MAX_MANIFEST_BYTES, "'CSV UTF-8'")
    if text.count("\n") > MAX_LINES:
        raise InputError(f"{file} has over {MAX_LINES:,} lines. Split it.")
    lines = io.StringIO(text).readlines()
    line = 1
    try:
        header_line, separator, header = _find_header(lines, file)
        rows = csv.reader(
            lines[header_line:], delimiter=separator, skipinitialspace=True, strict=True
        )
        line = header_line + 1
        for row in rows:
            cells = dict(zip(header, map(str.strip, row), strict=False))
            path, label = cells.get("path", ""), cells.get("label", "")
            if path or label:
                group = composed(cells.get("group", ""))
                yield Entry(line, path, label, group)
            line = header_line + rows.line_num + 1
    except csv.Error as error:
        raise InputError(f"{file} line {line}: {error}. Check its quotation marks.") from error


def _find_header(lines: list[str], file: Path) -> tuple[int, str, list[str]]:
    for number, line in enumerate(lines[:_HEADER_WITHIN], start=1):
        for separator in _SEPARATORS:
            cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
            header = [cell.strip().casefold() for cell in cells]
            if "path" in header and "label" in header:
                for name in (name for name in _COLUMNS if header.count(name) > 1):
                    raise InputError(f"{file} has two `{name}` columns. Rename one.")
                return number, separator, header
    raise InputError(f"{file} has no header with the columns `path` and `label`. Add: path,label")
