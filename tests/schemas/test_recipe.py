import pytest

from glyphstream.schemas import InputError, Recipe, builtin_recipes


@pytest.fixture
def load(tmp_path):
    def from_text(text, name="recipe.yaml"):
        (tmp_path / name).write_bytes(text.encode() if isinstance(text, str) else text)
        return Recipe.load(tmp_path / name)

    return from_text


@pytest.mark.parametrize("name", builtin_recipes())
def test_a_resolved_recipe_loads_back_unchanged(name, load):
    recipe = Recipe.load(name, {"inputs": {f"Some Font {'i' * n}": "0" * 64 for n in range(40)}})
    assert load(recipe.to_yaml()) == recipe


@pytest.mark.parametrize(
    ("written", "ranges", "weights"),
    [
        (30, ((30, 30),), (1,)),
        ([20, 40], ((20, 40),), (1,)),
        ({"choice": [10, [20, 40]], "weights": [3, 1]}, ((10, 10), (20, 40)), (0.75, 0.25)),
    ],
)
def test_a_quantity_is_a_constant_a_range_or_a_weighted_choice(written, ranges, weights):
    elevation = Recipe().override({"light.elevation": written}).light.elevation
    assert (elevation.ranges, elevation.weights) == (ranges, weights)


def test_extending_merges_sections_and_replaces_values(load):
    load("extends: aramaic-stone\nsurface: {material: {basalt: 1}}\nseed: 4", "parent.yaml")
    child = load("extends: parent.yaml\nmaterials: {basalt: {pits: 0}}")
    stone = Recipe.load("aramaic-stone")
    assert child.surface.material.names == ("basalt",)
    assert sorted(child.differences(stone)) == [
        "materials.basalt.pits",
        "seed",
        "surface.material.basalt",
        "surface.material.limestone",
        "surface.material.sandstone",
    ]


@pytest.mark.parametrize("even", [["raised"], "raised", {"choice": ["raised"]}])
def test_setting_one_weight_keeps_the_other_choices(even):
    recipe = Recipe().override({"surface.relief": even}).override({"surface.relief.incised": 3})
    assert recipe.surface.relief.weights == (0.75, 0.25)


def test_a_list_may_be_written_as_plain_text_or_left_empty(load):
    recipe = load("outputs: mask\naugment:\nscript:\n  centuries: 9, 8\n")
    assert (recipe.outputs, recipe.augment, recipe.script.centuries) == (("mask",), (), (9, 8))


def test_an_override_reaches_into_choices_and_lists():
    changes = {"surface.material.basalt": 0, "augment.2.args.p": 0.5}
    recipe = Recipe.load("aramaic-stone-augmented", changes)
    assert recipe.surface.material.weights == (0, 0.5, 0.5)
    assert recipe.augment[2].args == {"p": 0.5}


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        ("light.elevaton", 30, r"light\.elevaton: no such key\. Did you mean 'elevation'"),
        ("Seed", 1, r"Seed: no such key\. Did you mean 'seed'"),
        ("light.elevation", [30, 120], r"light\.elevation: 120 .* nearest allowed value is 90"),
        ("light.elevation", [50, 20], r"backwards\. Write \[20, 50\]"),
        ("light.elevation", "low", r"light\.elevation: found 'low'; give a number"),
        ("light.elevation", float("nan"), r"light\.elevation: found nan"),
        ("light.elevation", {"choice": [20, 30], "weights": [1]}, r"elevation\.weights: .* 2"),
        ("surface.material", "bassalt", r"surface\.material: .* Did you mean 'basalt'"),
        ("surface.relief", {"raised": 0}, r"surface\.relief: the weights"),
        ("surface.raised.profile", "roundd", r"raised\.profile: .* Did you mean 'rounded'"),
        ("script.characters", "alef,bett", r"script\.characters: .* Did you mean 'bet'"),
        ("script.characters", "alef,aleph", r"alef is listed more than once"),
        ("script.centuries", 3, r"script\.centuries: .* 7, 8, 9"),
        ("image.size", 5000, r"image\.size: .* 4096"),
        ("image.channels", 2, r"image\.channels: .* 1, 3"),
        ("image.size", True, r"image\.size: found true"),
        ("outputs", ["masks"], r"outputs: .* Did you mean 'mask'"),
        ("train.precision", "bf16", r"train\.precision: .*bf16-mixed"),
        ("size", 224, r"size: no such key\. Did you mean 'image\.size'"),
        ("extend", "x", r"Did you mean 'extends'"),
        ("extends", "greek-stone", "extends: belongs in a file"),
        ("materials.limstone.grain", 0.1, r"limstone: is never used\. Did you mean 'limestone'"),
        ("surface.material", ["basalt", "basalt"], "different names"),
        ("outputs.7", "mask", "has 2 items"),
        ("format", 2, r"format: found 2.* Upgrade"),
    ],
)
def test_a_wrong_key_or_value_is_refused_with_its_path_and_a_fix(path, value, message):
    with pytest.raises(InputError, match=message):
        Recipe.load("aramaic-stone", {path: value})


def test_a_file_as_editors_save_it_means_the_same(load):
    clean = load("train:\n  learning_rate: 0.001\n  samples: 250000\n")
    assert load("\ufefftrain:\r\n\r\n  learning_rate: 1e-3\r\n  samples: 250_000\r\n") == clean


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("seed: 1\nseed: 2", 'duplicate key "seed"'),
        ("", "is not a recipe"),
        ("hand:\n\twidth: 1", "not valid YAML"),
        (b"description: \xe9t\xe9", "not valid YAML"),
        ("extends: recipe.yaml", "in a circle"),
        ("extends: aramaic-ston", "Did you mean 'aramaic-stone'"),
        ("seed: !!python/object/apply:os.getpid []", "not valid YAML"),
        ("augment: &loop [*loop]", "unfolds"),
        pytest.param("seed: " + "[" * 500 + "]" * 500, "depth", id="deep"),
        pytest.param("#" * 1_100_000, "over the limit", id="long"),
    ],
)
def test_a_broken_file_is_refused_with_the_cause(load, text, message):
    with pytest.raises(InputError, match=message):
        load(text)


def test_a_run_given_as_a_recipe_leads_to_its_own(tmp_path):
    with pytest.raises(InputError, match=r"a run's recipe\.yaml"):
        Recipe.load(tmp_path)


def test_paths_are_from_the_file_that_names_them(tmp_path, monkeypatch):
    (tmp_path / "base").mkdir()
    (tmp_path / "base/a.yaml").write_text("script: {fonts: [x.ttf, Cardo], characters: a-c}")
    (tmp_path / "b.yaml").write_text(
        "extends: base/a.yaml\nmaterials: {plain: {photographs: rock}}"
    )
    monkeypatch.chdir("/")
    recipe = Recipe.load(tmp_path / "b.yaml")
    assert recipe.script.fonts == (str(tmp_path / "base/x.ttf"), "Cardo")
    assert recipe.materials["plain"].photographs == str(tmp_path / "rock")
    assert recipe.override({"script.fonts": "y.otf"}).script.fonts == ("/y.otf",)


def test_fonts_and_an_alphabet_replace_each_other():
    fonts = Recipe.load("greek-stone", {"script": {"fonts": "Cardo", "characters": "λ-μ"}})
    assert fonts.script.alphabet is None
    assert fonts.override({"script.alphabet": "greek"}).script.fonts == ()


def test_changing_one_field_of_a_built_in_material_keeps_the_others(tmp_path):
    (tmp_path / "a.yaml").write_text("materials: {marble: {veins: 0}}\nsurface: {material: marble}")
    changes = {"materials.marble.veins": 0, "surface.material": "marble"}
    for recipe in (Recipe.load(tmp_path / "a.yaml"), Recipe.load("aramaic-stone", changes)):
        marble = recipe.materials["marble"]
        assert (marble.veins.written, marble.lightness.written) == (0, [0.6, 0.8])


def test_a_saved_mix_needs_no_other_file(tmp_path):
    (tmp_path / "part.yaml").write_text("extends: aramaic-metal")
    (tmp_path / "a.yaml").write_text("extends: aramaic-stone\nmix: [part.yaml]")
    recipe = Recipe.load(tmp_path / "a.yaml", {"mix.0.recipe.light.elevation": 70})
    (tmp_path / "part.yaml").write_text(recipe.to_yaml())
    assert Recipe.load(tmp_path / "part.yaml") == recipe
    assert recipe.mix[0].recipe.light.elevation.written == 70


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"surface.relief": "flat"}, "ink.chance: flat writing shows only in ink"),
        ({"surface.material": "marbel"}, "Did you mean 'marble'"),
        ({"script.fonts": "Cardo"}, "script.characters: list the classes"),
        ({"script": {"fonts": "Cardo", "characters": "abc"}}, "'abc' is not a character"),
        ({"script": {"fonts": "Cardo", "characters": "z-a"}}, "runs backwards"),
        ({"script": {"fonts": "Cardo", "characters": "U+0041-U+10FFFF"}}, "over 10,000"),
        ({"script": {"alphabet": "greek", "styles": "cursiv"}}, "Did you mean 'cursive'"),
        ({"mix": {"recipe": {"mix": "aramaic-metal"}}}, "has a `mix` of its own"),
        ({"mix": "greek-seal"}, "mix.0 lacks a class"),
    ],
)
def test_parts_that_cannot_go_together_are_refused(changes, message):
    with pytest.raises(InputError, match=message):
        Recipe.load("aramaic-stone", changes).parts()
