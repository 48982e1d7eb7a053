"""Commands that restore pages."""

import sys
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from .. import console, output
from ..options import Json, SkipUnusable


def restore(
    images: list[str],
    /,
    *,
    out: Path,
    run: str | None = None,
    binarize: Annotated[bool, Parameter(alias="--binarise")] = False,
    method: str | None = None,
    blur: float | None = None,
    noise: float | None = None,
    reference: Path | None = None,
    workers: int = 0,
    yes: bool = False,
    skip_unusable: SkipUnusable = False,
    json: Json = False,
) -> None:
    """Clean pages, or find their ink. Run it again to finish after an interruption.

    Parameters
    ----------
    images
        Pages, or folders of them.
    out
        The folder for the results and for `report.html`.
    run
        A run of `train manuscript-restore`. By default, the restorer that is kept for you.
    binarize
        Write the ink mask, black on white.
    method
        A classical filter in the model's place: `wiener`, `cls` or `combined`.
    blur
        The filter's k, as in a recipe's `degradation`. By default it is estimated.
    noise
        The noise's variance, where white is 1. By default it is estimated.
    reference
        The undamaged page, or a folder of them, for PSNR, SSIM, sharpness and AMBE.
    workers
        Pages to restore at a time. 0 takes one at a time, on all cores.
    yes
        Train the default restorer without asking, if there is none yet.
    """
    from glyphstream import services
    from glyphstream.schemas import InputError
    from glyphstream.services.restoring import PageRestorer

    if method and (run or binarize):
        raise InputError("--method is a filter, with no run and no ink mask. Leave one out.")
    if binarize and reference:
        raise InputError("--reference scores a clean page. Score ink masks with `evaluate`.")
    if not method and (blur, noise) != (None, None):
        raise InputError("--blur and --noise are for a filter. Add --method combined.")
    for missing in (image for image in images if not Path(image).exists()):
        raise InputError(f"{missing} doesn't exist. Check the path.")
    with console.results_only():
        if method:
            restorer: PageRestorer = services.Filter(method.lower(), blur, noise)
        else:
            from glyphstream.trainers import Restorer

            restorer = Restorer(run or _default_run(yes), binarize)
        with console.progress(0, "pages") as show:
            pages = services.restore_pages(
                restorer,
                images,
                out,
                reference=reference,
                workers=workers,
                on_progress=show,
                on_unusable=console.left_out if skip_unusable else None,
            )
    output.restored(pages, out, json)


def compare_restorers(
    pages: Path,
    /,
    *,
    run: list[str] | None = None,
    crops: int = 96,
    out: Path | None = None,
    json: Json = False,
) -> None:
    """Degrade crops of your pages by the five presets, and score each way of restoring them.

    Parameters
    ----------
    pages
        A folder of pages.
    run
        A learned restorer to add. Can be repeated. By default the kept one, if it is trained.
    crops
        How many, of 256 px, for each preset.
    out
        Save the table in this .csv file.
    """
    from glyphstream import services
    from glyphstream.trainers import Restorer
    from glyphstream.trainers.kept import kept_run
    from glyphstream.trainers.restorer import RECIPE

    runs = run or [str(each) for each in [kept_run(RECIPE)] if each]
    learned = {each if len(runs) > 1 else "learned": Restorer(each) for each in runs}
    if not learned:
        console.news("No learned restorer is scored. Name one with --run.")
    rows = services.compare_restorers(
        pages, learned, crops=crops, out=out, on_progress=console.news
    )
    output.restorers(rows, json)


def _default_run(agreed: bool) -> Path:
    from rich.console import Console
    from rich.prompt import Confirm

    from glyphstream.schemas import InputError
    from glyphstream.trainers.kept import kept_folder, kept_run, train_kept
    from glyphstream.trainers.restorer import RECIPE

    if run := kept_run(RECIPE):
        return run
    offer = (
        "Training the default restorer takes about 20 minutes on two cores. "
        f"It is kept in {kept_folder(RECIPE)}."
    )
    if not agreed and sys.stdin.isatty():
        console.news(offer)
        agreed = Confirm.ask("Train it now?", console=Console(stderr=True), default=True)
    if not agreed:
        raise InputError(
            f"There is no restorer yet. {offer}\nPass --yes, or give a --run or a --method."
        )
    console.first_use_notice()
    return train_kept(RECIPE)
