"""What the commands print, called in this process to spare their imports."""

import json

import pytest

from glyphstream.cli.commands import app
from glyphstream.schemas import InputError


@pytest.fixture
def say(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def call(*arguments):
        app(list(map(str, arguments)), result_action="return_none", exit_on_error=False)
        return capsys.readouterr().out

    return call


def test_trace_prints_lines_that_a_recipe_takes(say, photographs, tmp_path):
    lines = say("trace", photographs).splitlines()
    assert lines[0] == "12 drawings of 3 signs: Alef (4), Ayin (4), Shin (4)"
    style = [line.strip() for line in lines if line.startswith("  ")]
    (tmp_path / "styled.yaml").write_text("\n".join(["extends: greek-stone", *style]))
    assert json.loads(say("recipes", "styled.yaml", "--json"))["script"]["aspect_ratio"] > 0


def test_gap_writes_its_page_again_and_prints_one_json_value(say, photographs):
    small = ["aramaic-stone", photographs, "--set", "image.size=24"]
    assert "Page: gap.html" in say("gap", *small)
    assert json.loads(say("gap", *small, "--json"))["photographs"] == 12


def test_adapt_prints_three_scores_and_warns_of_a_split_by_picture(say, run, photographs):
    text = say("adapt", run, photographs, "--out", "new", "--steps", 2, "--folds", 2)
    for part in ("Synthetic only:", "Real only:", "Adapted, in 2 folds by picture:", "`group`"):
        assert part in text
    assert say("predict", "new", photographs, "--out", "all.csv") == "all.csv\n"


def test_compare_prints_a_table(say):
    quick = ["--samples", 8, "--workers", 0, "--set", "image.size=32"]
    lines = say(
        "compare", "greek-seal", "--models", "glyphnet", "--out", "all", *quick
    ).splitlines()
    assert [line.split()[:2] for line in lines] == [["model", "weights"], ["glyphnet", "random"]]


def test_bench_accounts_for_each_stage(say):
    rates = json.loads(say("bench", "aramaic-stone", "--workers", 0, "--seconds", 0.05, "--json"))
    stages = rates["stage_microseconds"]
    assert rates["stream_images_per_second"] > 0
    assert all(stages[stage] > 0 for stage in ("layout", "chips", "light"))
    assert sum(stages.values()) > 0.3 * 1e6 / rates["images_per_cpu_second"]


def test_bench_prints_the_parts_that_are_named(say):
    words = ["bench", "--only", "memory", "--workers", 0, "--seconds", 0.001]
    rows = json.loads(say(*words, "--json"))["memory"]
    assert [row["case"] for row in rows] == ["after 128 samples", "after 1,280 samples"]
    _, early, _ = say(*words).splitlines()
    assert early.startswith("memory  after 128 samples")
    assert early.endswith("MiB")


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("--only streams", "Did you mean 'stream'"),
        ("--set image.size=32", "for one recipe"),
        ("--batch-size 8", "for one recipe"),
        ("aramaic-stone --only stream", "Leave out"),
        ("--seconds 0", "seconds is 0"),
        ("--workers=-1", "workers is -1"),
    ],
)
def test_bench_refuses_what_it_cannot_honour(say, words, message):
    with pytest.raises(InputError, match=message):
        say("bench", *words.split())
