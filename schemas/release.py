"""Which code renders the samples."""

import zlib
from functools import cache
from importlib.metadata import version
from pathlib import Path


@cache
def release() -> str:
    """The version, and a checksum of what decides pixels, since checkouts share a version."""
    root = Path(__file__).parents[1]
    files = [*root.glob("generators/**/*.py"), *root.glob("schemas/alphabets/*.yaml")]
    checksum = zlib.crc32(b"".join(file.read_bytes() for file in sorted(files)))
    return f"{version('glyphstream')}+{checksum:08x}"
