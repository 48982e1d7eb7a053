"""The parts that time whole calls on files, each of which loads its own recipe or model."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from glyphstream.schemas import Recipe
from glyphstream.services import export, restore_pages
from glyphstream.services.timing import rate

from ..inference import predict
from ..restorer import RECIPE, Restorer
from .cases import CLASSES, Bench, Case, Timing, time_cases

Job = Callable[[Bench, Case], Callable[[], int]]
"""Prepares a call, which returns how many pictures it has dealt with."""


def exporting(bench: Bench, case: Case) -> Callable[[], int]:
    recipe = case.recipe
    return lambda: export(recipe, bench.new_folder(), samples=case.count, workers=0).done


def predicting(bench: Bench, case: Case) -> Callable[[], int]:
    run, crops = bench.checkpoint(case.recipe), bench.pictures(case.recipe, case.count)
    return lambda: len(predict(run, crops))


def restoring(bench: Bench, case: Case) -> Callable[[], int]:
    run, pages = bench.checkpoint(Recipe.load(RECIPE)), bench.pictures(case.recipe, case.count)
    return lambda: len(restore_pages(Restorer(run), pages, bench.new_folder()))


def rates(job: Job, bench: Bench) -> Iterator[Timing]:
    job(bench, Case("", count=1))()  # the first call also imports
    cases = [case for case in bench.cases if job is not restoring or case not in CLASSES]
    return time_cases(lambda case: rate(job(bench, case), bench.seconds), cases)


def growth(bench: Bench) -> Iterator[Timing]:
    """How many times as long ten times the input takes. The smaller takes about `seconds`."""
    for name, job in {"export": exporting, "predict": predicting, "restore": restoring}.items():
        seconds = partial(_seconds, job, bench)
        seconds(some := Case(""))  # the first call also imports
        count = max(1, round(some.count * bench.seconds / seconds(some)))
        few, many = (seconds(replace(some, count=each)) for each in (count, 10 * count))
        yield Timing(f"{name}, {count:,} to {10 * count:,} pictures", many / few, "times")
    small, large = (
        _seconds(restoring, bench, Case("", "latin-manuscript", {"image": shape}, 1))
        for shape in ({"size": 640, "width": 640}, {"size": 2000, "width": 2048})
    )
    yield Timing("restore, a page of 0.41 to 4.1 megapixels", large / small, "times")


def _seconds(job: Job, bench: Bench, case: Case) -> float:
    return case.count / rate(job(bench, case), 0)
