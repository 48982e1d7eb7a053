"""Reading a user's file whole, within the limit for its kind."""

import io
from contextlib import suppress
from pathlib import Path

from .errors import InputError

MAX_YAML_BYTES = 2**20  # a mix of 64 recipes, written out, takes most of this
MAX_ALPHABET_BYTES = 4 * 2**20
MAX_TEXT_BYTES = 8 * 2**20
MAX_SVG_BYTES = 8 * 2**20
MAX_MANIFEST_BYTES = 64 * 2**20
MAX_FONT_BYTES = 256 * 2**20


def read_bytes(file: Path, most: int) -> bytes:
    try:
        with file.open("rb") as stream:
            content = stream.read(most + 1)
    except OSError as error:
        raise InputError(f"Cannot read {file}: {error.strerror}.") from error
    require_size(file, len(content), most)
    return content


def read_text(file: Path, most: int, save_as: str = "UTF-8") -> str:
    """Without a byte-order mark, and with each kind of line end as a newline."""
    with suppress(UnicodeDecodeError):
        text = io.TextIOWrapper(io.BytesIO(read_bytes(file, most)), "utf-8-sig").read()
        if "\0" not in text:
            return text
    raise InputError(f"{file} is not UTF-8 text. Save it as {save_as}.")


def within_limit(file: Path, most: int) -> Path:
    """For a file that something else will read."""
    if not file.is_file():
        raise InputError(f"{file} doesn't exist, or is not a file. Check the path.")
    require_size(file, file.stat().st_size, most)
    return file


def require_size(source: Path | str, size: int, most: int) -> None:
    if size > most:
        raise InputError(f"{source} is over the limit of {most / 2**20:g} MiB. Make it smaller.")
