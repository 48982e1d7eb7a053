"""Scoring ink masks as the binarisation contests (DIBCO) do."""

import os
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from statistics import fmean

import doxapy
import numpy as np
from PIL import Image
from skimage.filters import threshold_otsu, threshold_sauvola
from skimage.morphology import skeletonize

from glyphstream.generators.sources.photographs import open_page, pictures_at
from glyphstream.schemas import InputError
from glyphstream.schemas.errors import unusable
from glyphstream.schemas.run import MOST_PSNR, Binarisation, ContestScores

_SAUVOLA_WINDOW = 75


def pages_with_truth(folder: str | os.PathLike[str]) -> tuple[list[tuple[Path, Path]], list[str]]:
    """Pair each page in `images/` with the file of its name in `truth/`. Also lists the others."""
    inside = {each.name.lower(): each for each in Path(folder).glob("*") if each.is_dir()}
    if not {"images", "truth"} <= inside.keys():
        raise InputError(
            "A restorer is scored on a folder that holds images/ and truth/, with the ink black. "
            f"{folder} doesn't."
        )
    found: dict[str, dict[str, list[Path]]] = defaultdict(lambda: defaultdict(list))
    for part in ("images", "truth"):
        for file in pictures_at(inside[part]):
            name = str(file.relative_to(inside[part]).with_suffix("")).casefold()
            found[name.removesuffix("_gt")][part].append(file)
    pairs, problems = [], []
    for each in found.values():
        if len(each["images"]) == len(each["truth"]) == 1:
            pairs.append((each["images"][0], each["truth"][0]))
        else:
            files = ", ".join(map(str, each["images"] + each["truth"]))
            problems.append(f"{files}: a page needs one truth of the same name, and the reverse.")
    return pairs, problems


def score_pages(
    binarize: Callable[[np.ndarray], np.ndarray],
    folder: str | os.PathLike[str],
    skip_unusable: bool = False,
) -> Binarisation:
    (pairs, problems), pages = pages_with_truth(folder), {}
    for image, truth in pairs if skip_unusable or not problems else ():
        try:
            pages[str(image)] = _score_page(binarize, open_page(image, 0), truth)
        except InputError as error:
            problems.append(str(error))
    if not pages or (problems and not skip_unusable):
        raise unusable(problems)
    mean = {
        method: ContestScores(
            **{
                name: fmean(getattr(page[method], name) for page in pages.values())
                for name in ContestScores.model_fields
            }
        )
        for method in ("model", "otsu", "sauvola")
    }
    return Binarisation(count=len(pages), mean=mean, pages=pages, skipped=problems)


def contest_scores(ink: np.ndarray, truth: np.ndarray, skeleton: np.ndarray) -> ContestScores:
    """Pseudo-F is that of H-DIBCO 2010 and 2012: its recall counts the truth's skeleton alone."""
    found = doxapy.calculate_performance(*(np.uint8(255) * ~each for each in (truth, ink)))
    precision, recall = (ink & truth).sum() / max(ink.sum(), 1), ink[skeleton].mean()
    return ContestScores(
        f_measure=np.nan_to_num(found["fm"]) / 100,
        pseudo_f_measure=2 * precision * recall / max(precision + recall, 1e-9),
        psnr=min(found["psnr"], MOST_PSNR),
        drd=found["drdm"],
    )


def _score_page(
    binarize: Callable[[np.ndarray], np.ndarray], page: Image.Image, file: Path
) -> dict[str, ContestScores]:
    truth, grey = np.asarray(open_page(file, 0).convert("L")) < 128, np.asarray(page.convert("L"))
    if truth.shape != grey.shape:
        raise InputError(f"{file} is not of its page's size, {page.width} × {page.height}.")
    if not 0 < truth.mean() < 0.5:
        raise InputError(f"{file} is {truth.mean():.0%} black. Truth has black ink on white.")
    inks = {
        "model": ~binarize(np.asarray(page)),
        "otsu": grey <= threshold_otsu(grey),
        "sauvola": grey <= threshold_sauvola(grey, _SAUVOLA_WINDOW),
    }
    skeleton = skeletonize(truth)
    return {method: contest_scores(ink, truth, skeleton) for method, ink in inks.items()}
