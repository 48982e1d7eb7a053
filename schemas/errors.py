"""The error that a user can put right, and the words that help them to."""

from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from numbers import Integral

from pydantic import ValidationError

QUOTE_IT = "If it is meant as text, put it in quotes."

_MOST_CAUSES = 10
_MOST_LISTED = 100


class InputError(ValueError):
    """Something given to glyphstream is wrong. The message names the cause and the fix."""


class SampleError(InputError):
    """A recipe fails on one sample. Raise it with the index and the cause."""

    def __str__(self) -> str:
        return f"Sample {self.args[0]} cannot be rendered: {self.args[1]}"


def suggest(wrong: object, choices: Iterable[object]) -> str:
    """Return a sentence that names the choice nearest to `wrong`, or else lists the choices."""
    names = {str(choice).casefold(): str(choice) for choice in choices}
    if nearest := get_close_matches(str(wrong).casefold(), names, n=1):
        return f"Did you mean '{names[nearest[0]]}'?"
    return f"Choose from: {', '.join(abridged(list(names.values())))}."


def abridged(items: Sequence[str], most: int = _MOST_LISTED) -> list[str]:
    """For a message, which is no use if it runs for screens."""
    return [*items[:most], *[f"and {len(items) - most:,} more"] * (len(items) > most)]


def unusable(problems: Iterable[str]) -> InputError:
    advice = "Put these right, or pass --skip-unusable to go on without them."
    return InputError("\n".join([*abridged(list(problems)), advice]))


def none_usable() -> InputError:
    return InputError("None of the pictures can be used. Put them right, or give others.")


def require_count(name: str, value: object, least: int, most: int) -> None:
    if (
        isinstance(value, bool)
        or not isinstance(value, Integral)
        or not least <= int(value) <= most
    ):
        raise InputError(f"{name} is {value!r}; give a whole number from {least:,} to {most:,}.")


class BadKey(ValueError):
    """Raised by a section's validator about one of its keys, so that the path can include it."""

    def __init__(self, key: object, message: str) -> None:
        super().__init__(message)
        self.key = key


class InvalidFields(InputError):
    """Raise it with what is not valid, and the cause at each dotted path."""

    def __str__(self) -> str:
        source, causes = self.args
        lines = [f"{path}: {cause}" if path else cause for path, cause in causes]
        return "\n  ".join([f"{source} is not valid:", *abridged(lines, _MOST_CAUSES)])


def explain(error: ValidationError, source: str) -> InvalidFields:
    """Turn pydantic's findings into one line each, led by the field's dotted path."""
    causes, findings = [], error.errors()
    around = {each["loc"][:depth] for each in findings for depth in range(len(each["loc"]))}
    for finding in findings:
        if finding["type"] == "too_short" and finding["loc"] in around:
            continue  # pydantic counts only the items that passed
        cause = finding.get("ctx", {}).get("error")
        path = (*finding["loc"], cause.key) if isinstance(cause, BadKey) else finding["loc"]
        if finding["type"] == "too_long":
            cause = f"has too many items. Give up to {finding['ctx']['max_length']:,}."
        elif cause is None and finding["input"] is None:
            cause = "has no value. Give one, or leave it out."
        elif cause is None and finding["type"] != "missing":
            cause = f"{finding['msg']}; found {finding['input']!r:.60}."
            cause += f" {QUOTE_IT}" * (finding["type"] == "string_type")
        causes.append((".".join(map(str, path)), str(cause or "is required.")))
    return InvalidFields(source, causes)
