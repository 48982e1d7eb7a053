"""YAML 1.2 in and out, with limits that keep a runaway file from stalling a job."""

import io
import re
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML, MappingNode, Node, SafeConstructor, ScalarNode, YAMLError
from ruamel.yaml.composer import MaxDepthExceededError
from ruamel.yaml.reader import ReaderError

from .errors import InputError
from .file_sizes import MAX_YAML_BYTES, read_bytes, require_size

MAX_DEPTH = 20
MAX_VALUES = 200_000
"""In each MiB that the file may have."""

_TAG = "tag:yaml.org,2002:"
_WORDS = ("timestamp", "value")  # 2024-05-01 and =
_PLAIN = {_TAG + name for name in ("map", "seq", "str", "int", "float", "bool", "null", "merge")}
_PLAIN |= {_TAG + name for name in _WORDS}
_TOO_DEEP = f"unfolds to a depth of over {MAX_DEPTH} levels. Nest less."


def read_yaml(file: Path, most_bytes: int = MAX_YAML_BYTES) -> Any:
    return parse_yaml(read_bytes(file, most_bytes), str(file), most_bytes)


def parse_yaml(content: bytes | str, source: str, most_bytes: int = MAX_YAML_BYTES) -> Any:
    require_size(source, len(content), most_bytes)
    yaml = YAML(typ="safe", pure=True)
    yaml.Constructor, yaml.max_depth = _Constructor, MAX_DEPTH
    try:
        if (root := yaml.compose(content)) is None:
            return None
        if not (surprise := _surprise_in(root, most_bytes)):
            return yaml.constructor.construct_document(root)
    except MaxDepthExceededError:
        surprise = _TOO_DEEP
    except ReaderError as error:
        surprise = f"is not valid YAML: {error.reason} at {error.position}. Save it as UTF-8 text."
    except (YAMLError, AssertionError, LookupError, TypeError, ValueError) as error:
        cause = re.sub(r'in "<\w+ string>", ', "on ", str(error).strip())
        surprise = f"is not valid YAML: {cause}" + "\nIndent with spaces." * (r"'\t'" in cause)
    raise InputError(f"{source} {surprise}")


def dump_yaml(data: object, *, flow: bool | None = None) -> str:
    """By default, a list or mapping that holds no other goes on one line."""
    yaml, text = YAML(typ="safe", pure=True), io.StringIO()
    yaml.representer.sort_base_mapping_type_on_output = False
    # ruamel would fold a long line inside a key, and then refuse to read it.
    yaml.width, yaml.default_flow_style = MAX_YAML_BYTES, flow
    yaml.dump(data, text)
    return text.getvalue()


def _surprise_in(root: Node, most_bytes: int) -> str | None:
    """Before any value is built, since aliases and `<<` let a small file unfold into a huge one.
    Tags hide text from checks, and ruamel lets a key repeat beside a `<<`."""
    pending, values, characters = [(root, 1)], 0, 0
    most_values = MAX_VALUES * most_bytes // MAX_YAML_BYTES
    while pending:
        node, depth = pending.pop()
        if node.tag not in _PLAIN:
            return f"is not valid YAML here: line {_line(node)} has a tag. Write the value plainly."
        if depth > MAX_DEPTH:
            return _TOO_DEEP
        if isinstance(node, ScalarNode):
            characters += len(node.value)
        else:
            values, inner = values + len(node.value), node.value
            if isinstance(node, MappingNode):
                if wrong := _wrong_key([key for key, _ in inner]):
                    return wrong
                inner = [each for pair in inner for each in pair]
            pending += [(each, depth + 1) for each in inner]
        if values > most_values or characters > 4 * most_bytes:
            most = f"{most_values:,} values or {4 * most_bytes:,} characters"
            return f"unfolds to over {most}. Shorten it, or use fewer aliases."
    return None


def _wrong_key(keys: list[Node]) -> str | None:
    seen: dict[str, Node] = {}
    for key in keys:
        if not isinstance(key, ScalarNode):
            return f"has a list or mapping as a key on line {_line(key)}. Check its brackets."
        if not key.style and key.value[:1].isspace():  # as when it is copied from a web page
            return f"has a no-break or wide space before the key on line {_line(key)}. Retype it."
        if first := seen.get(key.value):
            lines = f"lines {_line(first)} and {_line(key)}"
            return f'has a duplicate key "{key.value:.60}", on {lines}. Join them, or remove one.'
        seen[key.value] = key
    return None


def _line(node: Node) -> int:
    return node.start_mark.line + 1


class _Spelt:
    """A number that keeps its spelling, for where it is a name: sign 001, or tablet 1.10."""

    spelling: str

    def __str__(self) -> str:
        return self.spelling


class _SpeltInt(_Spelt, int):
    pass


class _SpeltFloat(_Spelt, float):
    pass


class _Constructor(SafeConstructor):
    def construct_number(self, node: ScalarNode) -> Any:
        number = SafeConstructor.yaml_constructors[node.tag](self, node)
        if str(number) != node.value:
            number = _SpeltInt(number) if isinstance(number, int) else _SpeltFloat(number)
            number.spelling = node.value
        return number


for _name in ("int", "float"):
    _Constructor.add_constructor(_TAG + _name, _Constructor.construct_number)
for _name in _WORDS:
    _Constructor.add_constructor(_TAG + _name, _Constructor.construct_yaml_str)
