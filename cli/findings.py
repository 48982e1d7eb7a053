"""What experiments found, on standard output."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from .console import print_json, table

if TYPE_CHECKING:
    from glyphstream.schemas.findings import Findings
    from glyphstream.schemas.sweeps import Estimate, Search, Sweep


def show(result: Any, as_text: Callable[[Any], None], out: Path, as_json: bool) -> None:
    if as_json:
        print_json(result)
    else:
        as_text(result)
        print(f"Report: {out / 'report.html'}")


def sweep(found: "Sweep") -> None:
    columns = [key for key in ("synthetic", "real", "lost") if getattr(found.points[-1], key)]
    timed = ["wait"] * (found.by == "workers")
    rows = [["off" if found.by == "stage" else found.by, "distinct", *timed, *columns]]
    for point in found.points:
        figures = (_with_interval(getattr(point, key)) for key in columns)
        rows.append(
            [point.value, f"{point.distinct:,}", *(f"{point.wait:.0%}" for _ in timed), *figures]
        )
    table(rows)
    print(f"Means of {found.seeds} at {found.held_equal}, with 95% intervals.")
    for test, fit in found.fits.items():
        print(
            f"For {found.target:.0%} {test}: {fit.need_in_words()}. "
            f"The ceiling is {fit.law.ceiling:.1%}."
        )


def search(found: "Search") -> None:
    from glyphstream.schemas.run import MEASURES

    name, form = MEASURES[found.measure]
    genetic, random = (max(each.fitness for each in own) for own in (found.genetic, found.random))
    figures = {"genetic": genetic, "random": random, "no search": found.unchanged}
    print(f"Validation {name}: {', '.join(f'{k} {form.format(v)}' for k, v in figures.items())}")
    print(f"The best: {', '.join(f'{key} {value}' for key, value in found.best.settings.items())}")


def hands(found: "Findings") -> None:
    rows = [("classes", "verdict", "networks", "sorted without the writing by")]
    for pair in found.pairs:
        ways = " and ".join(pair.told_apart_by) or "nothing"
        rows.append(
            (
                f"{pair.first} and {pair.second}",
                pair.verdict,
                " or ".join(pair.apart.winners) or "no vote",
                ways,
            )
        )
    table(rows)
    if any(pair.told_apart_by for pair in found.pairs):
        print("The photographs give the classes away, so the networks may be telling lamps apart.")
    for each in found.attributions:
        answer = f"{_one_of(each.vote.winners)} by the networks' vote."
        if each.control:
            chance = min(each.control[each.writers[0]], 0.99)
            answer = f"{_one_of(each.writers)} ({chance:.0%}) with the control for light; {answer}"
        print(f"{each.question}: {answer}{' It is unlike every class.' * each.unlike_all}")
    if found.not_converged:
        print(
            f"{len(found.not_converged)} of {found.runs} runs did not converge, and are left out."
        )


def _with_interval(each: "Estimate | None") -> str:
    return f"{each.mean:.1%} ({100 * each.low:.1f} to {100 * each.high:.1f})" if each else "-"


def _one_of(winners: list[str]) -> str:
    return f"a tie of {' and '.join(winners)}" if winners[1:] else "".join(winners) or "nobody"
