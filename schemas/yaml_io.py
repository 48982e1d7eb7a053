"""YAML 1.2 in and out, with limits that keep a runaway file from stalling a job."""

import io
from importlib.resources.abc import Traversable
from typing import Any

from ruamel.yaml import YAML, YAMLError

from .errors import InputError

MAX_BYTES = 2**20  # a mix of 64 recipes, written out, takes most of this
MAX_DEPTH = 20
MAX_VALUES = 200_000


def read_yaml(file: Traversable, most_bytes: int = MAX_BYTES) -> Any:
    try:
        with file.open("rb") as stream:
            content = stream.read(most_bytes + 1)
    except OSError as error:
        raise InputError(f"Cannot read {file}: {error.strerror}.") from error
    return parse_yaml(content, str(file), most_bytes)


def parse_yaml(content: bytes | str, source: str, most_bytes: int = MAX_BYTES) -> Any:
    if len(content) > most_bytes:
        raise InputError(f"{source} is over the limit of {most_bytes // 1024} KiB. Is it YAML?")
    yaml = YAML(typ="safe", pure=True)
    yaml.max_depth = MAX_DEPTH
    try:
        data = yaml.load(content)
    except (YAMLError, TypeError, ValueError) as error:
        cause = str(error).partition("To suppress this check")[0].strip()
        raise InputError(f"{source} is not valid YAML: {cause}") from error
    _refuse_surprises(data, source, MAX_VALUES * most_bytes // MAX_BYTES)
    return data


def dump_yaml(data: object, *, flow: bool | None = None) -> str:
    """By default, a list or mapping that holds no other goes on one line."""
    yaml, text = YAML(typ="safe", pure=True), io.StringIO()
    yaml.representer.sort_base_mapping_type_on_output = False
    # ruamel would fold a long line inside a key, and then refuse to read it.
    yaml.width, yaml.default_flow_style = MAX_BYTES, flow
    yaml.dump(data, text)
    return text.getvalue()


def _refuse_surprises(data: object, source: str, most: int) -> None:
    """Aliases let a small file unfold into a huge one, and tags hide text from checks."""
    pending, seen = [data], 0
    while pending:
        if isinstance(node := pending.pop(), bytes | tuple | set):
            raise InputError(f"{source} has a !!binary, !!pairs or !!set value. Write it plainly.")
        if isinstance(node, dict | list):
            pending.extend(node.values() if isinstance(node, dict) else node)
            seen += len(node)
        if seen > most:
            raise InputError(f"{source} unfolds to over {most:,} values. Use fewer aliases.")
