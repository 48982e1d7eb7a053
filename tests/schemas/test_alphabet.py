import unicodedata

import pytest

from glyphstream.schemas import InputError, Recipe, SignNames
from glyphstream.schemas.alphabet import builtin_alphabets, load_alphabet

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


@pytest.mark.parametrize("alphabet", builtin_alphabets())
def test_no_name_stands_for_two_letters(alphabet):
    letters = load_alphabet(alphabet).letters
    names = SignNames(letters)
    for label, letter in enumerate(letters):
        unicode_name = unicodedata.name(letter.character)
        for name in (letter.name, *letter.spellings, unicode_name, unicode_name.split()[-1]):
            assert names.label(name) == label


def test_an_unknown_name_is_refused():
    with pytest.raises(InputError, match=r"'gimmle' is not a known class. Did you mean 'gimel'"):
        SignNames(LETTERS).label("gimmle")
    with pytest.raises(InputError, match="'omega' is not among"):
        SignNames(LETTERS).label("omega")


@pytest.mark.parametrize("written", ["shin,bet", "𐤔𐤁", "𐤔 𐤁", ["Shin", "𐤁"]])
def test_characters_pick_and_order_the_classes(written):
    script = Recipe().override({"script.characters": written}).script
    assert [letter.name for letter in script.letters()] == ["shin", "bet"]


@pytest.mark.parametrize(
    ("written", "names"),
    [
        ("a-c", ["a", "b", "c"]),
        ("λ-ξ ψω", ["lamda", "mu", "nu", "xi", "psi", "omega"]),
        ("U+16A0-U+16A1", ["fehu feoh fe f", "v"]),
        ("G17, aa1, n35A", ["G17", "Aa1", "N35a"]),
        ("greek capital letter psi, omega", ["psi", "omega"]),
        (["a", "A", 7], ["latin small letter a", "latin capital letter a", "digit seven"]),
    ],
)
def test_a_fonts_classes_are_any_of_unicode(written, names):
    script = Recipe().override({"script": {"fonts": "any.ttf", "characters": written}}).script
    assert [letter.name for letter in script.letters()] == names


def test_letter_case_counts_only_where_it_tells_classes_apart():
    script = Recipe().override({"script": {"fonts": "any.ttf", "characters": "a,A,b,+,="}}).script
    names = SignNames(script.letters())
    assert [names.label(name) for name in ("a", "A", "B", "+", "=")] == [0, 1, 2, 3, 4]
    with pytest.raises(InputError, match="could be latin small letter a or latin capital"):
        names.label("á")


@pytest.mark.parametrize(
    ("letter", "message"),
    [
        ("{name: x, forms: [{strokes: ['line 0,0']}]}", r"letters.0.forms.0.strokes.0: .* write"),
        ("{name: x, forms: [{strokes: ['lien 0,0 1,1']}]}", r"strokes.0.kind"),
        ("{name: x, forms: [{strokes: ['line 0,0 1e9,1']}]}", "within 1000"),
        ("{name: x, forms: [{strokes: ['outline 5,5 5,5']}]}", "encloses nothing"),
        ("{name: x, character: '', forms: [{strokes: ['line 0,0 1,1']}]}", "letters.0.character"),
        ("{name: x, forms: []}", "x has no forms"),
        ("&x {name: x, forms: [{strokes: ['line 0,0 1,1']}]}, *x", "x comes twice"),
    ],
)
def test_a_wrong_alphabet_is_refused_with_the_place(letter, message, tmp_path):
    (tmp_path / "own.yaml").write_text(f"letters: [{letter}]")
    with pytest.raises(InputError, match=message):
        Recipe().override({"script.alphabet": tmp_path / "own.yaml"}).script.letters()
