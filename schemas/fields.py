"""The kinds of value that a recipe is made of: sections, random numbers and random names."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from os import PathLike
from typing import Any, ClassVar, Literal, Self, get_args, get_origin

from pydantic import BaseModel, ConfigDict, Field, ValidationInfo, field_validator, model_validator
from pydantic_core import core_schema

from .errors import QUOTE_IT, BadKey, suggest


class Random:
    """A value drawn afresh for each sample. It keeps the form in which it was written."""

    written: Any

    @classmethod
    def parse(cls, written: Any) -> Self:
        raise NotImplementedError

    @classmethod
    def __get_pydantic_core_schema__(cls, source: object, handler: object) -> Any:
        return core_schema.no_info_plain_validator_function(
            lambda value: value if isinstance(value, cls) else cls.parse(value),
            serialization=core_schema.plain_serializer_function_ser_schema(lambda v: v.written),
        )


@dataclass(frozen=True)
class Quantity(Random):
    """A number: `0.3`, a range `[0.1, 0.5]`, or `{choice: [0, [0.1, 0.5]], weights: [3, 1]}`."""

    written: Any
    ranges: tuple[tuple[float, float], ...]
    weights: tuple[float, ...]

    @classmethod
    def parse(cls, written: Any) -> Self:
        if not isinstance(written, dict):
            return cls(_plain(written), (_range(written),), (1.0,))
        options, weights = _options(written)
        return cls(_plain(written), tuple(map(_range, options)), _shares(weights))


@dataclass(frozen=True)
class Choice(Random):
    """A name: `basalt`, an even choice `[basalt, limestone]`, or `{basalt: 3, limestone: 1}`."""

    written: Any
    names: tuple[str, ...]
    weights: tuple[float, ...]

    @classmethod
    def parse(cls, written: Any) -> Self:
        weighted = cls.as_weights(written)
        names = sorted(weighted)  # so that the order of a mapping's keys changes no sample
        return cls(_plain(written), tuple(names), _shares([weighted[name] for name in names]))

    @staticmethod
    def as_weights(written: Any) -> dict[str, Any]:
        if isinstance(written, dict) and not isinstance(written.get("choice"), list):
            names, weights = list(written), list(written.values())
        elif isinstance(written, dict):
            names, weights = _options(written)
        else:
            names = list(written) if isinstance(written, list | tuple) else [written]
            weights = [1] * len(names)
        if not all(isinstance(name, str) for name in names) or len(set(names)) < len(names):
            raise ValueError(
                f"found {written!r:.60}; give a name, a list of different names, or a weight for "
                "each name, as in {basalt: 3, limestone: 1}."
            )
        return dict(zip(names, weights, strict=True))

    def require_among(self, known: list[str]) -> None:
        for name in self.names:
            if name not in known:
                raise ValueError(f"'{name}' is not known. {suggest(name, known)}")


def quantity(default: Any, low: float, high: float, description: str) -> Any:
    """Declare a `Quantity` field whose every value must lie from `low` to `high`."""
    return Field(default, description=description, json_schema_extra={"limits": [low, high]})


def choice(default: str, names: list[Any] | None, description: str) -> Any:
    """Declare a `Choice` field that may use only `names`, where they are known beforehand."""
    return Field(default, description=description, json_schema_extra={"names": names})


def file(default: Any, description: str, suffixes: list[Any] | None = None) -> Any:
    """Declare a field that names files. With `suffixes`, a value without one is not a path."""
    return Field(default, description=description, json_schema_extra={"suffixes": suffixes})


def section(**values: Any) -> Any:
    """Declare a `Section` field, and its values for when a recipe doesn't mention it."""
    return Field(values)


class Section(BaseModel):
    """A group of settings that refuses what it doesn't know and names the nearest that it does."""

    model_config: ClassVar[ConfigDict] = ConfigDict(
        frozen=True, validate_default=True, allow_inf_nan=False
    )

    file_keys: ClassVar[tuple[str, ...]] = ()
    """Keys that a file may have, which are used up before it is validated."""

    rivals: ClassVar[tuple[str, ...]] = ()
    """Keys of which only one can hold, so that setting one drops the others."""

    @classmethod
    def spell_out(cls, data: dict[str, Any]) -> dict[str, Any]:
        """Replace a key that stands for several fields by those, before it is laid over others."""
        return data

    @model_validator(mode="before")
    @classmethod
    def _known_keys_and_words(cls, data: Any) -> Any:
        if isinstance(data, cls):
            return data
        if not isinstance(data, dict):
            keys = ", ".join(cls.model_fields)
            raise ValueError(f"found {data!r:.60}; give a mapping with any of the keys {keys}.")
        data = dict(data)
        for key, value in data.items():
            if key in cls.file_keys:
                raise BadKey(key, "belongs in a file, and cannot be set afterwards.")
            if key not in cls.model_fields:
                deeper = [path for path in _paths(cls) if path.endswith(f".{key}")]
                hint = suggest(key, [*cls.model_fields, *cls.file_keys])
                raise BadKey(
                    key, f"no such key. {f'Did you mean {deeper[0]!r}?' if deeper else hint}"
                )
            kind = cls.model_fields[key].annotation
            if get_origin(kind) is Literal:
                data[key] = _one_of(get_args(kind), key, value)
            if isinstance(value, bool) and kind is not bool:
                hint = f" {QUOTE_IT}" * (kind is str)
                raise BadKey(key, f"found {str(value).lower()}, but this is not a switch.{hint}")
        lists = [key for key in data if get_origin(cls.model_fields[key].annotation) is tuple]
        return data | {key: as_list(data[key]) for key in lists}

    @field_validator("*")
    @classmethod
    def _within_limits(cls, value: Any, info: ValidationInfo) -> Any:
        rules: Any = cls.model_fields[str(info.field_name)].json_schema_extra
        if isinstance(value, Choice) and rules["names"]:
            value.require_among(rules["names"])
        if isinstance(value, Quantity):
            low, high = rules["limits"]
            for number in sum(value.ranges, ()):
                if not low <= number <= high:
                    nearest = min(max(number, low), high)
                    raise ValueError(
                        f"{number:g} is outside {low:g} to {high:g}. "
                        f"The nearest allowed value is {nearest:g}."
                    )
        return value


def _one_of(options: tuple[Any, ...], key: str, value: Any) -> Any:
    """A number may be in quotes, as pydantic lets it be in other fields."""
    for option in options:
        if value in (option, str(option)):
            return option
    raise BadKey(key, f"{value!r:.60} is not known. {suggest(value, options)}")


def _plain(written: Any) -> Any:
    """A private copy, with tuples as the lists that YAML and JSON would give back."""
    if isinstance(written, dict):
        return {key: _plain(value) for key, value in written.items()}
    return [_plain(item) for item in written] if isinstance(written, list | tuple) else written


def _options(written: dict[Any, Any]) -> tuple[list[Any], list[Any]]:
    """The two lists of `{choice: […], weights: […]}`."""
    for key in written.keys() - {"choice", "weights"}:
        raise BadKey(key, f"no such key. {suggest(key, ['choice', 'weights'])}")
    options = written.get("choice")
    if not isinstance(options, list | tuple) or not options:
        raise BadKey("choice", "give a list of the choices, such as [0, [0.1, 0.5]].")
    weights = written.get("weights", [1] * len(options))
    if not isinstance(weights, list | tuple) or len(weights) != len(options):
        raise BadKey("weights", f"give a list of {len(options)} weights, one for each choice.")
    return list(options), list(weights)


def as_list(value: Any) -> Any:
    """Nothing, one item and `a, b` are all lists, where a list is wanted."""
    if isinstance(value, str):
        return [item.strip() for item in value.split(",") if item.strip()]
    return [] if value is None else [value] if isinstance(value, int | dict | PathLike) else value


def _paths(kind: Any, prefix: str = "") -> Iterator[str]:
    for name, field in kind.model_fields.items():
        yield prefix + name
        if isinstance(field.annotation, type) and issubclass(field.annotation, Section):
            yield from _paths(field.annotation, f"{prefix}{name}.")


def _is_number(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool) and abs(value) < 1e300


def _range(written: Any) -> tuple[float, float]:
    ends = written if isinstance(written, list | tuple) else [written, written]
    if len(ends) != 2 or not all(map(_is_number, ends)):
        raise ValueError(
            f"found {written!r:.60}; give a number such as 0.3, a range such as [0.1, 0.5], "
            "or {choice: [0, [0.1, 0.5]], weights: [3, 1]}."
        )
    if ends[0] > ends[1]:
        raise ValueError(f"the range {list(ends)} runs backwards. Write {list(ends[::-1])}.")
    return float(ends[0]), float(ends[1])


def _shares(weights: list[Any]) -> tuple[float, ...]:
    if not all(_is_number(weight) and weight >= 0 for weight in weights) or not any(weights):
        raise ValueError(f"the weights are {weights!r:.60}; give numbers from 0 up, not all 0.")
    total = math.fsum(weights)
    return tuple(weight / total for weight in weights)
