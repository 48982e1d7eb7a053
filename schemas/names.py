"""The names that signs go by."""

import re
import sys
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Sequence
from contextlib import suppress
from functools import cache

from .alphabet import Sign, lettered_alphabets
from .errors import InputError, abridged, suggest
from .file_names import composed, joined

_CODE_POINT = re.compile(r"U\+([0-9A-F]{4,6})", re.IGNORECASE)
_GARDINER = re.compile(r"([A-Z]|AA|NL|NU)(\d{1,3})([A-Z]?)", re.IGNORECASE)
_KIND_OF_SIGN = re.compile(r"^.* (?:LETTER|SIGN|SYLLABLE|IDEOGRAM|HIEROGLYPH|CHARACTER) ")


class SignNames:
    """Finds a class by its character, its Unicode name or a usual spelling. Letter case matters
    only where it alone tells two classes apart."""

    def __init__(self, signs: Sequence[Sign]) -> None:
        self._names = [sign.name for sign in signs]
        self._spelt = {each: label for label, sign in enumerate(signs) for each in sign.spellings}
        self._exact = {
            name: label for label, sign in enumerate(signs) for name in (sign.name, sign.character)
        }
        self._folded: dict[str, set[int]] = defaultdict(set)
        for label, sign in enumerate(signs):
            for name in _names_of(sign):
                if name not in sign.spellings or self._exact.get(_fold(name), label) == label:
                    self._folded[_fold(name)].add(label)

    def find(self, name: str) -> int | None:
        if (label := self._exact.get(joined(name))) is not None:
            return label
        # Before accents are dropped, since ú is not u.
        if not name.isascii() and (lower := composed(name.lower())) in self._spelt:
            return self._spelt[lower]
        labels = sorted(self._folded.get(_fold(name), ()))
        if len(labels) > 1:
            meanings = " or ".join(self._names[label] for label in labels)
            raise InputError(f"'{name}' could be {meanings}. Use one of those names.")
        return labels[0] if labels else None

    def spell(self, text: str) -> list[list[int]]:
        """The labels in each line. A word is a sign's name, or else a row of characters."""

        def labels(word: str) -> list[int]:
            if (label := self.find(word)) is not None:
                return [label]
            if len(parts := re.split("[-.]", word)) > 1:
                return [label for part in parts if part for label in labels(part)]
            if re.search("[a-z]", word, re.IGNORECASE) and len(word) > 1:
                hint = suggest(word, self._names)
                raise InputError(f"'{word}' names no sign. Give names, not readings. {hint}")
            return [self.label(each) for each in joined(word) if not unicodedata.combining(each)]

        lines = ([k for word in line.split() for k in labels(word)] for line in text.splitlines())
        return [line for line in lines if line]

    def label(self, name: str) -> int:
        if (label := self.find(name)) is not None:
            return label
        if is_a_known_letter(name) or character_of(name):  # and so not a misspelling of ours
            names = ", ".join(abridged(self._names))
            raise InputError(f"'{name}' is not among this run's classes: {names}.")
        raise InputError(f"'{name}' is not a known class. {suggest(name, self._names)}")


def character_of(name: str) -> str | None:
    """The character meant by itself, `U+16A0`, a Unicode name or a Gardiner number."""
    if len(name) == 1:
        return name
    if match := _CODE_POINT.fullmatch(name):
        return chr(int(match[1], 16)) if int(match[1], 16) <= sys.maxunicode else None
    if match := _GARDINER.fullmatch(name):
        name = f"EGYPTIAN HIEROGLYPH {match[1]}{match[2]:0>3}{match[3]}"
    for spelling in (name, re.sub("[-_]", " ", name)):
        with suppress(KeyError):
            if len(found := unicodedata.lookup(spelling)) == 1:  # some names are of sequences
                return found
    return None


def signs_of(characters: Sequence[str]) -> list[Sign]:
    """Each character under the shortest part of its Unicode name that sets it apart."""
    short = [_short_name(character) for character in characters]
    counts = Counter(short)
    return [
        Sign(character=character, name=name if counts[name] == 1 else _full_name(character).lower())
        for character, name in zip(characters, short, strict=True)
    ]


def is_a_known_letter(name: str) -> bool:
    """Whether a built-in alphabet has a letter that goes by this name."""
    return _fold(name) in _known_letters()


@cache
def _known_letters() -> set[str]:
    return {name for each in lettered_alphabets() for name in SignNames(each.letters)._folded}


def _full_name(character: str) -> str:
    return unicodedata.name(character, f"U+{ord(character):04X}")


def _short_name(character: str) -> str:
    full = _full_name(character)
    short = _KIND_OF_SIGN.sub("", full)
    if full.startswith("EGYPTIAN") and (match := _GARDINER.fullmatch(short)):
        return f"{match[1].capitalize()}{int(match[2])}{match[3].lower()}"
    return short.lower()


def _names_of(sign: Sign) -> list[str]:
    names = [sign.name, sign.character, *sign.spellings]
    for character in [name for name in names if len(name) == 1]:
        full = _full_name(character)
        names += [full, _KIND_OF_SIGN.sub("", full), f"U+{ord(character):04X}"]
    return names


def _fold(name: str) -> str:
    """Drop case, accents, separators and a leading number: 00-Ālep is alep."""
    letters = unicodedata.normalize("NFKD", name).casefold()
    return re.sub(r"^\d+[-_ ]+(?=\D)|[\W_\u02b0-\u02ff]", "", letters) or name
