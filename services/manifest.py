"""A `manifest.csv` of paths and labels, as spreadsheets save it."""

import csv
import io
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from glyphstream.schemas import InputError

MAX_BYTES = 64 * 2**20

_SEPARATORS = ",;\t|"
_HEADER_WITHIN = 50


class Entry(NamedTuple):
    line: int
    path: str
    label: str
    group: str
    """The inscription, plate or document. Empty where the manifest doesn't say."""


def read_manifest(file: Path) -> Iterator[Entry]:
    """Rows above the header, empty rows and other columns are passed over."""
    if file.stat().st_size > MAX_BYTES:
        raise InputError(f"{file} is over the limit of {MAX_BYTES // 2**20} MiB. Split it.")
    try:
        lines = io.StringIO(file.read_text(encoding="utf-8-sig")).readlines()
    except UnicodeDecodeError as error:
        raise InputError(f"{file} is not UTF-8 text. Save it as 'CSV UTF-8'.") from error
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
                yield Entry(line, path.replace("\\", "/"), label, cells.get("group", ""))
            line = header_line + rows.line_num + 1
    except csv.Error as error:
        raise InputError(f"{file} line {line}: {error}. Check its quotation marks.") from error


def _find_header(lines: list[str], file: Path) -> tuple[int, str, list[str]]:
    for number, line in enumerate(lines[:_HEADER_WITHIN], start=1):
        for separator in _SEPARATORS:
            cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
            header = [cell.strip().casefold() for cell in cells]
            if "path" in header and "label" in header:
                if header.count("path") + header.count("label") > 2:
                    raise InputError(f"{file} has two `path` or two `label` columns. Rename one.")
                return number, separator, header
    raise InputError(f"{file} has no header with the columns `path` and `label`. Add: path,label")
