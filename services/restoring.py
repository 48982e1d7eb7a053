"""`restore`: pages in, restored pages and a report out, by any restorer."""

import os
import zlib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol

import numpy as np
from PIL import PngImagePlugin
from pydantic import BaseModel, Field

from glyphstream.generators.sources.photographs import (
    hash_of,
    middle_of,
    open_page,
    shrunk,
    to_picture,
)
from glyphstream.schemas import InputError
from glyphstream.schemas.errors import none_usable, require_count, unusable

from .files import locked, replacing
from .html import require_own, write_page
from .page_plan import STAMP, PathLike, PlannedPage, plan_pages, stamp_of
from .quality import Quality, quality

_REPORT = "restored.html"
_THUMBNAIL, _DETAIL = 360, 260  # pixels


class PageRestorer(Protocol):
    @property
    def name(self) -> str:
        """Differs whenever the results would."""

    def __call__(self, pixels: np.ndarray) -> np.ndarray:
        """From uint8 (height, width, channels) to the same, or to (height, width) of bool."""


class Restored(BaseModel):
    source: Path
    page: int
    """From 1, in a file of several."""
    path: Path
    quality: Quality | None = None
    """Beside the reference, if there is one."""
    quality_before: Quality | None = None
    views: list[Any] = Field(default=[], exclude=True, repr=False)


def restore_pages(
    restorer: PageRestorer,
    images: Iterable[PathLike] | PathLike,
    out: PathLike,
    *,
    reference: PathLike | None = None,
    workers: int = 0,
    on_progress: Callable[[int, int], Any] = lambda done, total: None,
    on_unusable: Callable[[str], None] | None = None,
) -> list[Restored]:
    """Write each page to `out` as a PNG file, and `report.html` beside them. Pages that the same
    restorer has already made there are kept, so a second call finishes the first's work."""
    require_count("workers", workers, 0, 256)
    out, problems = Path(out), list[str]()
    report, work = require_own(out / "report.html", _REPORT), _Work(restorer)
    pages = plan_pages(images, out, reference, on_unusable or problems.append)
    for page in pages:
        work.is_done(page)
    results = []
    if pages and not problems:
        with locked(out):
            on_progress(0, len(pages))
            for done, result in enumerate(_on_workers(work, pages, workers), 1):
                if isinstance(result, str):
                    (on_unusable or problems.append)(result)
                else:
                    results.append(result)
                on_progress(done, len(pages))
            write_page(
                report,
                __package__,
                _REPORT,
                title="Restored pages",
                pages=results,
                by=restorer.name,
            )
    if problems:
        raise unusable(problems)
    if not results:
        raise none_usable()
    return results


@dataclass(frozen=True)
class _Work:
    restorer: PageRestorer

    def __call__(self, page: PlannedPage) -> Restored | str:
        """A page that cannot be used gives the reason."""
        try:
            return self._restore(page)
        except InputError as error:
            return str(error)

    def is_done(self, page: PlannedPage) -> bool:
        """Refuses a target that is anything but this very page's, which an input never is."""
        if not os.path.lexists(page.target):
            return False
        if stamp_of(page.target) == self._stamp(page):
            return True
        raise InputError(
            f"{page.target} exists, and was not made from {page.source} with these settings. "
            "It is left as it is. Choose another --out."
        )

    def _stamp(self, page: PlannedPage) -> str:
        return f"{self.restorer.name}, page {page.number + 1} of {hash_of(page.source)}"

    def _restore(self, page: PlannedPage) -> Restored:
        result = Restored(source=page.source, page=page.number + 1, path=page.target)
        if (done := self.is_done(page)) and not (page.shown or page.reference):
            return result
        before, info = _pixels(page.source, page.number)
        truth = _pixels(page.reference, page.number)[0] if page.reference else before
        if truth.shape[:2] != before.shape[:2]:
            raise InputError(f"{page.reference} is not of the size of {page.source}.")
        if not done:
            self._save(page, after := self.restorer(before), info)
            after = after[..., None] * np.uint8(255) if after.ndim == 2 else after
        else:
            after = _pixels(page.target, 0)[0]
        if page.reference:
            result.quality, result.quality_before = quality(after, truth), quality(before, truth)
        if page.shown:
            result.views = [
                view(each) for view in (_thumbnail, _detail) for each in (before, after)
            ]
        return result

    def _save(self, page: PlannedPage, pixels: np.ndarray, info: dict[Any, Any]) -> None:
        notes, kept = PngImagePlugin.PngInfo(), {}
        notes.add_text(STAMP, self._stamp(page))
        if min(info.get("dpi", [0])) > 1:  # a TIFF without a resolution reads as 1
            kept["dpi"] = info["dpi"]
        if pixels.ndim == 3 and (pixels.shape[2] == 1) == info["grey"]:
            kept["icc_profile"] = info.get("icc_profile")
        picture = to_picture(np.atleast_3d(pixels))
        with replacing(page.target) as partial:
            picture.save(
                partial, "PNG", pnginfo=notes, compress_level=1, compress_type=zlib.Z_RLE, **kept
            )


def _pixels(file: Path, number: int) -> tuple[np.ndarray, dict[Any, Any]]:
    picture = open_page(file, number)
    return np.atleast_3d(
        np.asarray(picture.convert("L") if picture.info["grey"] else picture)
    ), picture.info


def _thumbnail(pixels: np.ndarray) -> np.ndarray:
    return np.asarray(shrunk(to_picture(pixels), _THUMBNAIL))


def _detail(pixels: np.ndarray) -> np.ndarray:
    return middle_of(pixels, _DETAIL).copy()  # or the report would hold every whole page


def _on_workers(work: _Work, pages: list[PlannedPage], workers: int) -> Iterator[Restored | str]:
    if not workers:
        yield from map(work, pages)
        return
    from .local_workers import map_on_workers  # Ray is slow to import

    yield from map_on_workers(work, pages, workers)
