"""Results on standard output, as text or as one JSON value. All else goes to standard error."""

import json
import sys
from contextlib import AbstractContextManager, redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from glyphstream.schemas.run import RunRecord, Scores
    from glyphstream.services.timing import Rates
    from glyphstream.trainers.inference import Prediction


def results_only() -> AbstractContextManager[Any]:
    """Send what libraries print to standard error."""
    return redirect_stdout(sys.stderr)


def first_use_notice() -> None:
    from glyphstream.generators.kernels.jit import is_cached

    if not is_cached():
        print("Compiling the renderer. This takes half a minute, once.", file=sys.stderr)


def print_json(value: object) -> None:
    from pydantic_core import to_jsonable_python

    print(json.dumps(to_jsonable_python(value)))


def recipe_list(descriptions: dict[str, str], as_json: bool) -> None:
    if as_json:
        print_json([{"name": name, "description": text} for name, text in descriptions.items()])
        return
    width = max(map(len, descriptions))
    for name, text in descriptions.items():
        print(f"{name:{width}}  {text}")


def run(record: "RunRecord", folder: Path, as_json: bool) -> None:
    from glyphstream.schemas.run import RunFolder

    if record.real:
        _name_skipped(record.real)
    if as_json:
        print_json(record)
        return
    for title, result in (
        ("Synthetic validation", record.validation),
        ("Real photographs", record.real),
    ):
        if result:
            print(f"{title}: {_summary(result)}")
    print(f"Sample sheet: {RunFolder(folder).samples}\nReport: {RunFolder(folder).report}")


def scores(result: "Scores", as_json: bool) -> None:
    _name_skipped(result)
    if as_json:
        print_json(result)
        return
    for mistake in result.mistakes:
        reading = f"{mistake.predicted} ({mistake.confidence:.0%})"
        print(f"{mistake.path}: {mistake.label} read as {reading}")
    print(_summary(result))


def predictions(results: "list[Prediction]", as_json: bool) -> None:
    if as_json:
        print_json(results)
        return
    for result in results:
        guesses = ", ".join(f"{guess.name} {guess.confidence:.0%}" for guess in result.top3)
        print(f"{result.path}: {guesses}")


def rates(result: "Rates", as_json: bool) -> None:
    if as_json:
        print_json(result)
        return
    print(f"{result.size} px, in batches of {result.batch_size}")
    for stage, microseconds in result.stage_microseconds.items():
        print(f"  {stage:12}{microseconds:9,.1f} µs an image")
    print(f"Generator: {result.images_per_cpu_second:,.0f} images per CPU-second")
    print(f"Stream, {result.workers} workers: {result.stream_images_per_second:,.0f} images/s")


def _summary(result: "Scores") -> str:
    def figure(value: float, interval: tuple[float, float]) -> str:
        return f"{value:.1%} (95% interval {interval[0]:.1%} to {interval[1]:.1%})"

    return (
        f"{result.count:,} pictures\n"
        f"  top-1 {figure(result.top1, result.top1_interval)}\n"
        f"  top-3 {figure(result.top3, result.top3_interval)}\n"
        f"  mean over classes {result.mean_class_accuracy:.1%}"
    )


def _name_skipped(result: "Scores") -> None:
    for reason in result.skipped:
        print(f"Left out: {reason}", file=sys.stderr)
