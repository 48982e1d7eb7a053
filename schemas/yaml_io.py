"""YAML 1.2 in and out, with limits that keep a runaway file from stalling a job."""

import io
from importlib.resources.abc import Traversable
from typing import Any

from ruamel.yaml import YAML, YAMLError

from .errors import InputError

MAX_BYTES = 256 * 1024
MAX_DEPTH = 20
MAX_VALUES = 50_000


def read_yaml(file: Traversable) -> Any:
    try:
        with file.open("rb") as stream:
            content = stream.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(f"Cannot read {file}: {error.strerror}.") from error
    return parse_yaml(content, str(file))


def parse_yaml(content: bytes | str, source: str) -> Any:
    if len(content) > MAX_BYTES:
        raise InputError(f"{source} is over the limit of {MAX_BYTES // 1024} KiB. Is it a recipe?")
    yaml = YAML(typ="safe", pure=True)
    yaml.max_depth = MAX_DEPTH
    try:
        data = yaml.load(content)
    except (YAMLError, TypeError, ValueError) as error:
        cause = str(error).partition("To suppress this check")[0].strip()
        raise InputError(f"{source} is not valid YAML: {cause}") from error
    _refuse_alias_growth(data, source)
    return data


def dump_yaml(data: object) -> str:
    yaml, text = YAML(typ="safe", pure=True), io.StringIO()
    yaml.representer.sort_base_mapping_type_on_output = False
    yaml.width = 100
    yaml.dump(data, text)
    return text.getvalue()


def _refuse_alias_growth(data: object, source: str) -> None:
    """Aliases let a small file unfold into a huge or endless one."""
    pending, seen = [data], 0
    while pending:
        node = pending.pop()
        if isinstance(node, dict | list):
            pending.extend(node.values() if isinstance(node, dict) else node)
            seen += len(node)
        if seen > MAX_VALUES:
            raise InputError(f"{source} unfolds to over {MAX_VALUES:,} values. Use fewer aliases.")
