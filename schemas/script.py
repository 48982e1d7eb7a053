"""Which signs a recipe writes, and where their forms come from."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import Any, Literal, Self

from pydantic import ConfigDict, Field, field_validator, model_validator

from .alphabet import MAX_CLASSES, Form, Letter, lettered_alphabets, load_alphabet
from .errors import BadKey, InputError, suggest
from .fields import Section, file
from .file_names import joined
from .names import SignNames, character_of, signs_of

_RANGE = re.compile(r"(\S|U\+\w+)\s*(?:-|–|\.\.)\s*(\S|U\+\w+)", re.IGNORECASE)
_RUN = re.compile(r"(\S)(?:\s*(?:-|–|\.\.)\s*(\S))?")
_NOT_SIGNS = {"Cn", "Cs", "Cc", "Cf", "Zs", "Zl", "Zp"}  # unassigned, controls and spaces


class Script(Section):
    """Which letters are written. Naming `fonts` replaces the `alphabet`, and the reverse."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    rivals = ("alphabet", "fonts")

    alphabet: str | None = file(
        "old-aramaic",
        "A built-in set of stroke models, or a .yaml file such as `trace` writes.",
        suffixes=[".yaml", ".yml"],
    )
    fonts: tuple[str, ...] = file(
        (),
        "Font files, or names of installed fonts. Each gives every character one form.",
        suffixes=[".ttf", ".otf", ".ttc", ".woff"],
    )
    supplement: str | None = file(
        None,
        "An alphabet whose forms are added to those of the same classes.",
        suffixes=[".yaml", ".yml"],
    )
    fallback: tuple[str, ...] = file(
        (),
        "Fonts for those of `characters` that the alphabet lacks.",
        suffixes=[".ttf", ".otf", ".ttc", ".woff"],
    )
    font_forms: Literal["skeleton", "outline", "wedges"] = Field(
        default="skeleton",
        description="A font's centre lines, which the hand gives a width; its own shapes; or "
        "wedges that are fitted to them.",
    )
    characters: tuple[str, ...] = Field(
        default=(),
        description="The classes, in order, by character, name or range. Empty means all of an "
        "alphabet's.",
    )
    aspect_ratio: float | None = Field(
        default=None,
        ge=0.1,
        le=10,
        description="Widen or narrow all forms until the median one has this width over height.",
    )
    centuries: tuple[int, ...] = Field(
        default=(), description="Use only the forms of these centuries BCE. Empty means all."
    )
    styles: tuple[str, ...] = Field(
        default=(), description="Use only the forms of these styles. Empty means all."
    )

    @model_validator(mode="before")
    @classmethod
    def _fonts_need_no_alphabet(cls, data: Any) -> Any:
        return {"alphabet": None} | data if isinstance(data, dict) and data.get("fonts") else data

    @field_validator("characters")
    @classmethod
    def _spell_out(cls, entries: tuple[str, ...]) -> tuple[str, ...]:
        names: list[str] = []
        for entry in entries:
            names += islice(_characters_in(joined(entry)), MAX_CLASSES + 1)
            if len(names) > MAX_CLASSES:
                raise ValueError(f"there are over {MAX_CLASSES:,} classes. List fewer.")
        return tuple(names)

    @model_validator(mode="after")
    def _is_usable(self) -> Self:
        """A user's files are not opened here, so that a trained model loads without them."""
        if bool(self.fonts) == bool(self.alphabet):
            raise BadKey("fonts", "give either fonts or an alphabet. To use both, see `mix`.")
        if self.fonts and not self.characters:
            raise BadKey("characters", "list the classes to take from the fonts, such as ᚠ-ᛟ.")
        if not self.alphabet_files:
            self._letters()
        return self

    @property
    def alphabet_files(self) -> list[str]:
        """The paths of the alphabets that are a user's."""
        return [each for each in (self.alphabet, self.supplement) if each and each.startswith("/")]

    def letters(self) -> list[Letter]:
        """The classes, in the order of their labels. Those from fonts have no forms yet."""
        try:
            return self._letters()
        except BadKey as error:
            raise InputError(f"script.{error.key}: {error}") from error

    def chosen(self, forms: tuple[Form, ...]) -> tuple[Form, ...]:
        return tuple(
            form
            for form in forms
            if _overlap(form.centuries, self.centuries) and _overlap(form.styles, self.styles)
        )

    def _letters(self) -> list[Letter]:
        key = "supplement"
        try:
            if self.supplement:
                load_alphabet(self.supplement)
            key = "alphabet"
            known = load_alphabet(self.alphabet).letters if self.alphabet else ()
            key = "characters"
            letters = self._from_alphabet(known) if known else self._from_unicode()
        except InputError as error:
            raise BadKey(key, str(error)) from error
        for name, count in Counter(letter.character for letter in letters).items():
            if count > 1:
                name = next(letter.name for letter in letters if letter.character == name)
                raise BadKey(key, f"{name} is listed more than once. List each class once.")
        for key in ("centuries", "styles") if known else ():
            had = {each for letter in known for form in letter.forms for each in getattr(form, key)}
            for lacking in set(getattr(self, key)) - had if had else ():
                raise BadKey(key, f"no forms from {lacking}. {suggest(lacking, sorted(had))}")
            bare = [each.name for each in letters if each.forms and not self.chosen(each.forms)]
            if getattr(self, key) and bare:
                kept = ", ".join(each.name for each in letters if each.name not in bare)
                fix = f"List more{f', or set script.characters to: {kept}' if kept else ''}."
                raise BadKey(key, f"that leaves {', '.join(bare)} with no form. {fix}")
        return letters

    def _from_alphabet(self, known: tuple[Letter, ...]) -> list[Letter]:
        names = SignNames(known)

        def letter_of(name: str) -> Letter:
            if self.fallback and names.find(name) is None:
                # A short name such as `lugal` is of the alphabet's own script.
                family = unicodedata.name(known[0].character[0], "").rpartition(" ")[0]
                if character := character_of(f"{family} {name}") or character_of(name):
                    return Letter(**dict(signs_of([character])[0]), forms=())
            return known[names.label(name)]

        return [letter_of(name) for name in self.characters] or list(known)

    def _from_unicode(self) -> list[Letter]:
        characters = []
        for name in self.characters:
            if not (character := character_of(name) or _in_builtin_alphabets(name)):
                raise InputError(
                    f"'{name}' is not a character. Give characters with commas between, a range "
                    "such as a-z or U+16A0-U+16DF, Unicode names, or Gardiner numbers such as G17."
                )
            characters.append(character)
        return [Letter(**dict(sign), forms=()) for sign in signs_of(characters)]


def _characters_in(entry: str) -> Iterator[str]:
    """`𐤀𐤁` is two classes, `a-c` is three and `ᚠ-ᚢ ᚨ` is four, but `alef` is one."""
    ends = [character_of(end) for end in m.groups()] if (m := _RANGE.fullmatch(entry)) else [None]
    if all(ends):
        yield from _span(*map(str, ends))
    elif any(character.isascii() and character.isalnum() for character in entry):
        yield entry
    else:
        for first, last in _RUN.findall(entry):
            yield from _span(first, last) if last else [first]


def _span(first: str, last: str) -> Iterator[str]:
    if first > last:
        raise ValueError(f"the range {first}-{last} runs backwards. Put its lower end first.")
    span = map(chr, range(ord(first), ord(last) + 1))
    return (each for each in span if unicodedata.category(each) not in _NOT_SIGNS)


def _in_builtin_alphabets(name: str) -> str | None:
    """`alef` could be of several scripts, so only a name that one alphabet has is taken."""
    alphabets = [each.letters for each in lettered_alphabets()]
    found = [each[at] for each in alphabets if (at := SignNames(each).find(name)) is not None]
    return found[0].character if len(found) == 1 else None


def _overlap(own: tuple[object, ...], wanted: tuple[object, ...]) -> bool:
    return not own or not wanted or bool(set(own) & set(wanted))
