"""YAML files as editors save them and as people type them."""

import unicodedata

import pytest

from glyphstream.schemas import InputError, Recipe, SignNames
from glyphstream.schemas.alphabet import Alphabet
from glyphstream.schemas.study import Study
from glyphstream.schemas.yaml_io import read_yaml

FILES = {
    Recipe: "description: stèle\ntrain:\n  learning_rate: 0.001\n  samples: 250000\n",
    Alphabet: "letters:\n  - name: stèle\n    forms:\n"
    "      - {weight: 0.001, centuries: [250000], strokes: ['line 0,0 9,9']}\n",
    Study: "lines: 0.001\nclasses:\n  - {name: stèle, folder: a}\n"
    "  - {name: b, folder: b, first_half: 250000}\n",
}
SAVED = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "empty lines": lambda text: text.replace("\n", " \n\n  \n").encode(),
    "title": lambda text: f"# Mine\n---\n{text}...\n".encode(),
    "exponents": lambda text: text.replace("0.001", "1e-3").replace("250000", "2.5e5").encode(),
    "quoted numbers": lambda text: ("format: '1'\n" + text.replace("0.001", "'0.001'")).encode(),
    "underscores": lambda text: text.replace("250000", "250_000").encode(),
}
NAMES = ["no", "on", "y", "off", "001", "1", "1.10", "1.1", "1e3", "0x41", "2024-05-01", "="]


@pytest.fixture
def read(tmp_path):
    def from_content(kind, content):
        file = tmp_path / "own.yaml"
        file.write_bytes(content.encode() if isinstance(content, str) else content)
        return Recipe.load(file) if kind is Recipe else kind.model_validate(read_yaml(file))

    return from_content


@pytest.mark.parametrize("way", SAVED)
@pytest.mark.parametrize("kind", FILES)
def test_a_file_means_the_same_however_it_is_saved(read, kind, way):
    assert read(kind, SAVED[way](FILES[kind])) == read(kind, FILES[kind])


@pytest.mark.parametrize("kind", FILES)
def test_a_repeated_key_or_another_encoding_is_named(read, kind):
    with pytest.raises(InputError, match=r'duplicate key "format", on lines 1 and \d'):
        read(kind, f"format: 1\n{FILES[kind]}format: 1")
    with pytest.raises(InputError, match="Save it as UTF-8"):
        read(kind, FILES[kind].encode("cp1252"))


def test_a_merge_works_and_hides_no_repeated_key(read):
    merged = "damage:\n  chips: &rare {chance: 0.1}\n  cracks:\n    <<: *rare\n"
    assert read(Recipe, merged).damage.cracks.chance.written == 0.1
    assert read(Recipe, merged + "    chance: 1\n").damage.cracks.chance.written == 1
    with pytest.raises(InputError, match='duplicate key "chance", on lines 5 and 6'):
        read(Recipe, merged + "    chance: 1\n    chance: 0\n")


def test_a_name_stays_as_it_is_spelt(read, tmp_path):
    letters = (f"- name: {name}\n  forms: [strokes: ['line 0,0 9,9']]\n" for name in NAMES)
    (tmp_path / "signs.yaml").write_text("letters:\n" + "".join(letters))
    recipe = read(
        Recipe, f"script: {{alphabet: signs.yaml, characters: [{', '.join(NAMES[::-1])}]}}"
    )
    assert [letter.name for letter in recipe.script.letters()] == NAMES[::-1]
    assert read(Recipe, recipe.to_yaml()) == recipe
    classes = "".join(f"- folder: a\n  name: {name}\n" for name in NAMES)
    assert [each.name for each in read(Study, f"classes:\n{classes}").classes] == NAMES


def test_a_number_is_saved_plainly_however_it_was_spelt(read):
    text = "light: {elevation: [0%s, %s]}\naugment: {name: Blur, args: {p: %s}}"
    spelt, plain = (read(Recipe, text % each) for each in [(15, "3e1", ".50"), (15, 30.0, 0.5)])
    assert spelt.to_yaml() == plain.to_yaml()
    assert "elevation: [15, 30.0]" in spelt.to_yaml()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("train: {samples: 250 000}", "train.samples: .* found '250 000'"),
        ("train:\n  samples: 250,000", "train.samples: .* found '250,000'"),
        ("ink:\n  chance: 0,5", "ink.chance: found '0,5'; give a number such as 0.3"),
        ("light: {elevation: [20; 40]}", r"light.elevation: found \['20; 40'\]; .* \[0.1, 0.5\]"),
        ("script: {characters: alef; bet}", "'alef; bet' is not a known class"),
        ("script: {characters: [alef, null]}", "characters.1: has no value"),
        ("description: 1907", "description: .* put it in quotes"),
        ("hand:\n\twidth: 1", "(?s)on line 2.*Indent with spaces"),
        ("hand:\n\xa0\xa0width: 1", "no-break or wide space before the key on line 2"),
        ("text: {given: true}", "text.given: .* put it in quotes"),
        ("My recipe\nseed: 1", "not valid YAML.*\n.* line 2"),
        ("seed: 1\n---\nseed: 2", "another document"),
        ("seed: {{a: 1}}", "as a key on line 1"),
        ("seed: !!binary Li4=", "line 1 has a tag"),
        ("seed: -_", "not valid YAML"),
    ],
)
def test_what_could_be_misread_is_refused(read, text, message):
    with pytest.raises(InputError, match=message):
        read(Recipe, text)


@pytest.mark.parametrize("written", ["é, e", "άε"])
def test_an_accent_that_is_stored_apart_is_no_class_of_its_own(written):
    apart = unicodedata.normalize("NFD", written)
    letters = (
        Recipe().override({"script": {"fonts": "a.ttf", "characters": apart}}).script.letters()
    )
    assert [letter.character for letter in letters] == [written[0], written[-1]]
    assert SignNames(letters).spell(apart.replace(",", "")) == [[0, 1]]


def test_an_alphabet_s_accents_are_joined(read):
    assert read(Alphabet, unicodedata.normalize("NFD", FILES[Alphabet])).letters[0].name == "stèle"


def test_a_recipe_finds_files_whose_accents_are_stored_apart(read, tmp_path):
    parent, font = (tmp_path / unicodedata.normalize("NFD", name) for name in ("é.yaml", "é.TTF"))
    parent.write_text("script: {fonts: é.ttf, characters: a-c}")
    font.touch()
    assert read(Recipe, "extends: é.yaml").script.fonts == (str(font),)
