"""Scoring ink masks as the binarisation contests (DIBCO) do."""

import os
from collections.abc import Callable
from pathlib import Path
from statistics import fmean

import doxapy
import numpy as np
from skimage.filters import threshold_otsu, threshold_sauvola
from skimage.morphology import skeletonize

from glyphstream.generators.sources.photographs import open_page
from glyphstream.schemas import InputError
from glyphstream.schemas.errors import none_usable, unusable
from glyphstream.schemas.run import MOST_PSNR, Binarisation, ContestScores

from .pairing import by_stem

_SAUVOLA_WINDOW = 75


def check_pages(
    folder: str | os.PathLike[str], skip_unusable: bool = False
) -> tuple[list[tuple[Path, Path]], list[str]]:
    """Read each page in `images/` and the file of its name in `truth/`. Returns the pairs that can
    be scored, and what is wrong with the rest, which is an error unless `skip_unusable` is set."""
    inside = {each.name.lower(): each for each in Path(folder).glob("*") if each.is_dir()}
    if not {"images", "truth"} <= inside.keys():
        raise InputError(
            "A restorer is scored on a folder that holds images/ and truth/, with the ink black. "
            f"{folder} doesn't."
        )
    images, truths = (by_stem(inside[part], ending="_gt") for part in ("images", "truth"))
    pairs, problems = [], []
    for stem in images | truths:
        try:
            pairs.append(_checked_pair(images.get(stem, []), truths.get(stem, [])))
        except InputError as error:
            problems.append(str(error))
    if problems and not skip_unusable:
        raise unusable(problems)
    if not pairs:
        raise none_usable()
    return pairs, problems


def score_pages(
    binarize: Callable[[np.ndarray], np.ndarray],
    folder: str | os.PathLike[str],
    skip_unusable: bool = False,
) -> Binarisation:
    pairs, problems = check_pages(folder, skip_unusable)
    pages = {str(image): _score_page(binarize, image, truth) for image, truth in pairs}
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


def _checked_pair(images: list[Path], truths: list[Path]) -> tuple[Path, Path]:
    if not len(images) == len(truths) == 1:
        files = ", ".join(map(str, images + truths))
        raise InputError(f"{files}: a page needs one truth of the same name, and the reverse.")
    (image,), (file,) = images, truths
    page, truth = open_page(image, 0), _ink_in(file)
    if truth.shape[::-1] != page.size:
        raise InputError(f"{file} is not of its page's size, {page.width} × {page.height}.")
    if not 0 < truth.mean() < 0.5:
        raise InputError(f"{file} is {truth.mean():.0%} black. Truth has black ink on white.")
    return image, file


def _ink_in(truth: Path) -> np.ndarray:
    return np.asarray(open_page(truth, 0).convert("L")) < 128


def _score_page(
    binarize: Callable[[np.ndarray], np.ndarray], image: Path, file: Path
) -> dict[str, ContestScores]:
    page, truth = open_page(image, 0), _ink_in(file)
    grey = np.asarray(page.convert("L"))
    inks = {
        "model": ~binarize(np.asarray(page)),
        "otsu": grey <= threshold_otsu(grey),
        "sauvola": grey <= threshold_sauvola(grey, _SAUVOLA_WINDOW),
    }
    skeleton = skeletonize(truth)
    return {method: contest_scores(ink, truth, skeleton) for method, ink in inks.items()}
