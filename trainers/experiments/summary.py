"""From a sweep's trials to its table and its summary."""

from statistics import fmean
from typing import Any

import numpy as np

from glyphstream.schemas.sweeps import Point, Sweep

from .arms import FRESH, Arm
from .estimates import estimate, fit_curve
from .lessons import Learnt


def rows_of(by: str, arms: list[Arm], results: dict[str, list[Learnt]]) -> list[dict[str, Any]]:
    """Times are left out unless they are what is measured, so that a table can be repeated."""
    return [
        {
            by: arm.value,
            "seed": seed,
            "distinct": min(arm.lesson.samples, each.seen),
            "seen": each.seen,
        }
        | ({"wait": each.wait} if by == "workers" else {})
        | {test: float(each.marks(test).mean()) for test in each.right}
        for arm in arms
        for seed, each in enumerate(results[arm.value])
    ]


def summarise(
    by: str, held_equal: str, target: float, arms: list[Arm], results: dict[str, list[Learnt]]
) -> Sweep:
    tests, points = list(results[arms[0].value][0].right), []
    marks = {
        t: np.array([[each.marks(t) for each in own] for own in results.values()]) for t in tests
    }
    for place, (arm, own) in enumerate(zip(arms, results.values(), strict=True)):
        seen, ranked = round(np.mean([each.seen for each in own])), marks[tests[-1]]
        points.append(
            Point(
                value=arm.value,
                distinct=min(arm.lesson.samples, seen),
                seen=seen,
                wait=fmean(each.wait for each in own) if by == "workers" else None,
                lost=estimate(ranked[0] - ranked[place], paired=True)
                if by == "stage" and place
                else None,
                **{test: estimate(marks[test][place]) for test in tests},
            )
        )
    sweep = Sweep(by=by, held_equal=held_equal, seeds=len(own), target=target, points=points)
    sized = [place for place, point in enumerate(points) if point.value != FRESH]
    sizes, firsts = np.unique([points[place].distinct for place in sized], return_index=True)
    if by == "size" and len(sizes) > 2:
        sweep.fits = {
            test: fit_curve(sizes.astype(float), marks[test][firsts], target) for test in tests
        }
    sweep.points.sort(key=lambda point: -point.lost.mean if point.lost else -2)
    return sweep
