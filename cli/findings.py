"""What experiments found, on standard output."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from .output import print_json, table

if TYPE_CHECKING:
    from glyphstream.schemas.findings import Findings


def show(result: Any, as_text: Callable[[Any], None], out: Path, as_json: bool) -> None:
    if as_json:
        print_json(result)
    else:
        as_text(result)
        print(f"Report: {out / 'report.html'}")


def hands(found: "Findings") -> None:
    rows = [("classes", "verdict", "networks", "sorted without the writing by")]
    for pair in found.pairs:
        ways = " and ".join(pair.told_apart_by) or "nothing"
        rows.append(
            (f"{pair.first} and {pair.second}", pair.verdict, _one_of(pair.apart.winners), ways)
        )
    table(rows)
    for each in found.attributions:
        vote = _one_of(each.vote.winners)
        controlled = f"{_one_of(each.writers)} with the control for light; " if each.control else ""
        doubt = " It is unlike every class." * each.unlike_all
        print(f"{each.question}: {controlled}{vote} by the networks' vote.{doubt}")
    if found.not_converged:
        print(
            f"{len(found.not_converged)} of {found.runs} runs did not converge, and are left out."
        )


def _one_of(winners: list[str]) -> str:
    return f"a tie of {' and '.join(winners)}" if winners[1:] else "".join(winners) or "nobody"
