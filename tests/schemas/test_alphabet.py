import unicodedata

import pytest

from glyphstream.schemas import InputError, Recipe, SignNames

LETTERS = Recipe().script.letters()


def test_the_22_letters_are_in_unicode_order_with_forms_for_each_century():
    assert [ord(letter.character) for letter in LETTERS] == list(range(0x10900, 0x10916))
    for letter in LETTERS:
        assert len(letter.forms) >= 3
        assert {century for form in letter.forms for century in form.centuries} == {7, 8, 9}


@pytest.mark.parametrize(
    "name",
    ["𐤀", "Alef", "aleph", "ALF", "ʾālep", "phoenician-letter-alf", "U+10900", "א", " alef "],  # noqa: RUF001
)
def test_a_class_goes_by_many_names(name):
    assert SignNames(LETTERS).label(name) == 0


def test_no_name_stands_for_two_letters():
    names = SignNames(LETTERS)
    for label, letter in enumerate(LETTERS):
        unicode_name = unicodedata.name(letter.character)
        for name in (letter.name, *letter.spellings, unicode_name, unicode_name.split()[-1]):
            assert names.label(name) == label


def test_an_unknown_name_is_refused():
    with pytest.raises(InputError, match="'omega' is not a known class"):
        SignNames(LETTERS).label("omega")


@pytest.mark.parametrize("written", ["shin,bet", "𐤔𐤁", "𐤔 𐤁", ["Shin", "𐤁"]])
def test_characters_pick_and_order_the_classes(written):
    script = Recipe().override({"script.characters": written}).script
    assert [letter.name for letter in script.letters()] == ["shin", "bet"]
