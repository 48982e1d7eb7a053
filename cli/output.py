"""Each command's result, as text or as one JSON value."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from .console import left_out, print_json, table

if TYPE_CHECKING:
    from glyphstream.schemas.pool import PoolStatus
    from glyphstream.schemas.run import Adaptation, Binarisation, RunRecord, Scores
    from glyphstream.services.calibration import Calibration
    from glyphstream.services.gaps import Gap
    from glyphstream.services.restorer_table import Row as RestorerRow
    from glyphstream.services.restoring import Restored
    from glyphstream.services.timing import Rates
    from glyphstream.services.tracing import Traced
    from glyphstream.trainers.benchmark.cases import Timing
    from glyphstream.trainers.comparison import Row
    from glyphstream.trainers.inference import Prediction


def recipe_list(descriptions: dict[str, str], as_json: bool) -> None:
    if as_json:
        print_json([{"name": name, "description": text} for name, text in descriptions.items()])
        return
    width = max(map(len, descriptions))
    for name, text in descriptions.items():
        print(f"{name:{width}}  {text}")


def run(record: "RunRecord", out: str, as_json: bool) -> None:
    from glyphstream.schemas.run import RunFolder

    if record.real:
        _name_skipped(record.real)
    if as_json:
        print_json(record)
        return
    for title, result in (
        (record.validation_title, record.validation),
        ("Test", record.test),
        ("Real photographs", record.real),
    ):
        if result:
            print(f"{title}: {_summary(result)}")
    if record.validation_iou is not None:
        print(f"Synthetic validation: intersection over union {record.validation_iou:.1%}")
    if record.validation_psnr is not None:
        print(f"{record.validation_title}: PSNR {record.validation_psnr:.1f} dB")
    if record.habits:
        shares = (f"{name} {share:.0%}" for name, share in record.habits.explained.items())
        print(f"Variance explained: {', '.join(shares)}")
    if record.split_note:
        print(record.split_note)
    if record.binarised:
        binarisation(record.binarised, False)
    files, out = RunFolder(Path()), out.rstrip("/")
    print(f"Sample sheet: {out}/{files.samples}\nReport: {out}/{files.report}")


def scores(result: "Scores", as_json: bool) -> None:
    _name_skipped(result)
    if as_json:
        print_json(result)
        return
    for mistake in result.mistakes:
        reading = f"{mistake.predicted_name} ({mistake.confidence:.0%})"
        print(f"{mistake.path}: {mistake.name} read as {reading}")
    print(_summary(result))


def predictions(results: "list[Prediction]", as_json: bool) -> None:
    if as_json:
        print_json(results)
        return
    for result in results:
        guesses = ", ".join(f"{guess.name} {guess.confidence:.0%}" for guess in result.top3)
        print(f"{result.path}: {guesses}")


def comparison(rows: "list[Row]", as_json: bool) -> None:
    if as_json:
        print_json(rows)
        return
    if rows[0].test_top1 is not None:
        columns = "validation_top1", "test_top1", "test_precision", "test_recall", "test_f1"
        titles = "model", "restored", "validation", "test", "precision", "recall", "F1"
        table(
            [
                titles,
                *((r.model, r.restored, *(f"{getattr(r, c):.1%}" for c in columns)) for r in rows),
            ]
        )
        print(rows[0].split_note)
        return
    table(
        [("model", "weights", "restored", "parameters", "trained", "minutes", "synthetic", "real")]
        + [
            (
                *(row.model, "pretrained" if row.pretrained else "random", row.restored),
                *(f"{row.parameters:,}", f"{row.trained_parameters:,}", f"{row.minutes:.1f}"),
                f"{row.validation_top1:.1%}",
                "-" if row.real_top1 is None else f"{row.real_top1:.1%}",
            )
            for row in rows
        ]
    )


def binarisation(result: "Binarisation", as_json: bool) -> None:
    for reason in result.skipped:
        left_out(reason)
    if as_json:
        print_json(result)
        return
    rows: list[Sequence[str]] = [
        (f"mean of {result.count}", "F-measure", "pseudo-F", "PSNR", "DRD")
    ]
    for name, each in result.mean.items():
        shares = f"{each.f_measure:.1%}", f"{each.pseudo_f_measure:.1%}"
        rows.append((name, *shares, f"{each.psnr:.2f}", f"{each.drd:.2f}"))
    table(rows)
    figure, page = min((each["model"].f_measure, page) for page, each in result.pages.items())
    print(f"The model's worst page is {page}, at {figure:.1%}.")


def restored(pages: "list[Restored]", out: Path, as_json: bool) -> None:
    if as_json:
        print_json(pages)
        return
    rows: list[Sequence[str]] = [("before -> after", "PSNR", "SSIM", "sharpness", "AMBE")]
    for page in pages:
        if page.quality and page.quality_before:
            pairs = zip(page.quality_before, page.quality, strict=True)
            rows.append((str(page.path), *(f"{a:.2f} -> {b:.2f}" for (_, a), (_, b) in pairs)))
    if rows[1:]:
        table(rows)
    print(f"Restored {len(pages):,} into {out}\nReport: {out / 'report.html'}")


def restorers(rows: "list[RestorerRow]", as_json: bool) -> None:
    if as_json:
        print_json(rows)
        return
    table(
        [("preset", "restorer", "PSNR", "SSIM", "sharpness", "AMBE")]
        + [
            (
                r.preset,
                r.restorer,
                f"{r.psnr:.2f}",
                f"{r.ssim:.3f}",
                f"{r.sharpness:.2f}",
                f"{r.ambe:.1f}",
            )
            for r in rows
        ]
    )


def adaptation(result: "Adaptation", out: Path, as_json: bool) -> None:
    for reason in result.skipped:
        left_out(reason)
    if as_json:
        print_json(result)
        return
    for title, found in (
        ("Synthetic only", result.synthetic_only),
        ("Real only", result.real_only),
        (f"Adapted, in {result.folds} folds by {result.split_by}", result.adapted),
    ):
        if found:
            print(f"{title}: {_summary(found)}")
    if result.split_by == "picture":
        print("If some letters share an inscription, these figures flatter the models that saw")
        print("photographs. Name the inscriptions in a `group` column of manifest.csv.")
    print(f"Adapted run: {out}")


def traced(result: "Traced", as_json: bool) -> None:
    if as_json:
        print_json(result)
        return
    worst = min(result.overlaps, key=result.overlaps.__getitem__)
    names = ", ".join(f"{name} ({forms})" for name, forms in result.classes.items())
    print(f"{len(result.overlaps)} drawings of {len(result.classes)} signs: {names}")
    print(f"The poorest fit is {worst}, with an overlap of {result.overlaps[worst]:.2f}.")
    print("To write another alphabet in this style:")
    print(f"  script: {_as_yaml({'aspect_ratio': result.style.aspect_ratio})}")
    print(f"  hand: {_as_yaml(result.style.hand())}")
    print(f"Alphabet: {result.alphabet}\nRecipe: {result.recipe}")


def gap(result: "Gap", page: Path, as_json: bool) -> None:
    if as_json:
        print_json(result)
        return
    print(f"Distance {result.distance:.2f}, where chance alone gives {result.floor:.2f}.")
    print("Beside the samples, the photographs differ most in:")
    for each in result.properties[:5]:
        print(f"  {each.distance:4.2f}  {each.name}: {each.finding} (see {each.fields})")
    print(f"Page: {page}")


def calibration(result: "Calibration", as_json: bool) -> None:
    if as_json:
        print_json(result)
        return
    print(f"Distance {result.before:.2f} before, and {result.after:.2f} after.")
    for path, value in result.changes.items():
        print(f"  {path}: {_as_yaml(value)}")
    print(f"Recipe: {result.recipe}")


def rates(result: "Rates", as_json: bool) -> None:
    if as_json:
        print_json(result)
        return
    print(f"{result.size} px, in batches of {result.batch_size}")
    for stage, microseconds in result.stage_microseconds.items():
        print(f"  {stage:12}{microseconds:9,.1f} µs an image")
    print(f"Generator: {result.images_per_cpu_second:,.0f} images per CPU-second")
    print(f"Stream, {result.workers} workers: {result.stream_images_per_second:,.0f} images/s")


def timings(parts: "dict[str, list[Timing]]", as_json: bool) -> None:
    if as_json:
        print_json(parts)
        return
    rows = [("part", "case", "figure", "unit")]
    for part, each in ((part, each) for part, own in parts.items() for each in own):
        if each.value is None:
            rows.append((part, each.case, "-", f"skipped: {each.skipped}"))
        else:
            figure = f"{each.value:,.{0 if each.value >= 100 else 2}f}"
            rows.append((part, each.case, figure, each.unit))
    table(rows)


def serving(pool: "PoolStatus") -> None:
    sizes = f"{pool.min_workers} to {pool.max_workers} workers"
    print(f"Serving {sizes}. Attach with --pool {pool.name}", flush=True)


def status(pool: "PoolStatus", as_json: bool) -> None:
    if as_json:
        print_json(pool)
        return
    print(
        f"{pool.name}: {pool.workers} workers ({pool.min_workers} to {pool.max_workers}), "
        f"{pool.starting} starting, {pool.busy:.0%} busy, {pool.samples_per_second:,.0f} samples/s"
    )
    width = max([3, *(len(job.name) for job in pool.jobs)])
    print(
        f"{'job':{width}}  readers  samples/s  queue depth  trainer wait"
        if pool.jobs
        else "No jobs."
    )
    for job in pool.jobs:
        print(
            f"{job.name:{width}}  {job.readers:7}  {job.samples_per_second:9,.0f}  "
            f"{job.queue_depth:11,}  {job.trainer_wait:12.1%}"
        )


def _as_yaml(numbers: object) -> str:
    return json.dumps(numbers).replace('"', "")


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
        left_out(reason)
