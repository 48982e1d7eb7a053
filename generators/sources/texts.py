"""A text as words, and those as runs of one script and direction."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import numpy as np
from bidi import algorithm as bidi
from fontTools.unicodedata import script

from glyphstream.schemas import InputError
from glyphstream.schemas.file_sizes import MAX_TEXT_BYTES, read_text
from glyphstream.schemas.pages import builtin_texts

MAX_WORD = 100

_RANDOM_WORDS = 12_000
_PARAGRAPH_WORDS = (8, 120)
# Marks that only steer the direction, soft hyphens and zero-width spaces: none is written.
_UNWRITTEN = re.compile("[\u00ad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
_UNPLAIN = ({"R", "AL", "AN"}, {"L", "EN", "AN"})  # in a paragraph of level 0, and of level 1

Run = tuple[str, int]
"""Characters, and their level in Unicode's bidirectional algorithm. Odd runs to the left."""


class Paragraph(NamedTuple):
    level: int
    words: list[tuple[Run, ...]]
    """Each ends with the run of the space after it."""


def read_paragraphs(source: str, given: str = "") -> Iterator[Paragraph]:
    text = given or _read(source)
    source = "text.given" if given else source
    lines = [words for line in _UNWRITTEN.sub("", text).splitlines() if (words := line.split())]
    if not lines:
        raise InputError(f"text.source: {source} holds no words.")
    if len(longest := max((word for words in lines for word in words), key=len)) > MAX_WORD:
        raise InputError(
            f"text.source: '{longest[:20]}…' runs for over {MAX_WORD} characters. Put spaces "
            "where a line may end."
        )
    return map(_paragraph, lines)


def _read(source: str) -> str:
    if source in builtin_texts():
        return _random_words(source)
    return read_text(Path(source), MAX_TEXT_BYTES)


def _random_words(name: str) -> str:
    """Short words come up more often, as they do in prose."""
    words, random = builtin_texts()[name].read_text("utf-8").split(), np.random.default_rng(0)
    weights = 1 / np.array([len(word) + 2 + 20 * word.isdigit() for word in words])
    drawn = random.choice(words, _RANDOM_WORDS, p=weights / weights.sum())
    ends = random.integers(*_PARAGRAPH_WORDS, _RANDOM_WORDS // _PARAGRAPH_WORDS[0]).cumsum()
    return "\n".join(" ".join(each) for each in np.split(drawn, ends[ends < _RANDOM_WORDS]))


def _paragraph(words: list[str]) -> Paragraph:
    text = " ".join(words) + " "
    base = bidi.get_base_level(text)
    if not _UNPLAIN[base] & set(map(unicodedata.bidirectional, set(text))):
        return Paragraph(base, [_runs(f"{word} ", (base,) * (len(word) + 1)) for word in words])
    levels, spans = _levels(text, base), re.finditer(r"\S+ ", text)
    return Paragraph(base, [_runs(span[0], levels[span.start() : span.end()]) for span in spans])


def _levels(text: str, base: int) -> tuple[int, ...]:
    # The algorithm drops joiners, so they pass as accents, which also follow the letter before.
    text = "".join(
        "\u0301" if unicodedata.bidirectional(each) in ("BN", "") else each for each in text
    )
    storage = bidi.get_empty_storage() | {"base_level": base, "base_dir": "LR"[base]}
    bidi.get_embedding_levels(text, storage)
    bidi.explicit_embed_and_overrides(storage, False)
    bidi.resolve_weak_types(storage, False)
    bidi.resolve_neutral_types(storage, False)
    bidi.resolve_implicit_levels(storage, False)
    return tuple(each["level"] for each in storage["chars"])


@lru_cache(maxsize=2**16)
def _runs(word: str, levels: tuple[int, ...]) -> tuple[Run, ...]:
    """Marks and punctuation go with the script before them."""
    scripts: list[str] = []
    for character in word[:-1]:
        own = script(character)
        scripts.append(scripts[-1] if scripts and own in ("Zyyy", "Zinh") else own)
    groups = groupby(zip(word, levels, [*scripts, ""], strict=True), lambda each: each[1:])
    return tuple(("".join(each[0] for each in group), level) for (level, _), group in groups)
