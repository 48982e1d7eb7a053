import shlex
from itertools import count

import pytest

from glyphstream.cli.commands import app
from glyphstream.schemas import InputError
from glyphstream.services.timing import rate
from glyphstream.trainers.benchmark.cases import CLASSES, Bench, Case
from glyphstream.trainers.benchmark.programs import REFUSED_JOBS, SMALLEST_JOBS
from glyphstream.trainers.benchmark.suite import PARTS

CASES = [
    Case("small", changes={"image.size": 32}, count=3),
    Case("no font", changes={"script": {"fonts": ["No Such Font"], "characters": "a-c"}}),
]


@pytest.mark.parametrize(("seconds", "steps"), [(0, 1), (5, 3)])
def test_a_rate_is_of_whole_steps(seconds, steps):
    clock = count(100, 2)
    assert rate(lambda: 7, seconds, clock.__next__) == 3.5
    assert next(clock) == 102 + 2 * steps


@pytest.mark.parametrize(
    "part", ["generator", "stream", "datamodule", "export", "http", "predict", "restore"]
)
def test_a_part_times_what_can_render_and_says_why_not(part, tmp_path):
    timed, skipped = PARTS[part](Bench(0.001, 0, None, tmp_path, CASES))
    assert (timed.case, timed.skipped) == ("small", None)
    assert 0 < timed.value < 1e6
    assert skipped.value is None
    assert "'No Such Font' is not installed" in skipped.skipped


def test_the_cases_have_as_many_classes_as_they_say():
    assert [len(case.recipe.script.letters()) for case in CLASSES] == [22, 1000]


def test_every_commands_start_is_timed():
    timed = {line.split()[0] for line in SMALLEST_JOBS + REFUSED_JOBS}
    assert timed == set(app) - {"-h", "--version"}
    for line in SMALLEST_JOBS:
        app.parse_args(line, exit_on_error=False)


@pytest.mark.parametrize("line", REFUSED_JOBS)
def test_a_job_that_is_timed_until_it_begins_goes_no_further(line, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(InputError):
        app(shlex.split(line), exit_on_error=False)
    assert not any(tmp_path.iterdir())
