"""A trained restorer, ready for pages of any size."""

import copy
import os
from itertools import product

import numpy as np
import torch

from glyphstream.schemas import InputError

from .checkpoint import Saved, load_model, require_task
from .networks import as_planes, weights_digest
from .pagenet import COARSENESS, REACH, STRIDE, PageNet, Survey, survey

TILE = 1024
_SURE = 3  # a logit, of 95%
RECIPE = "manuscript-restore"
"""The default restorer's."""


class Restorer:
    """Call it with uint8 (height, width, channels). It gives the same, clean; or with `binarize`,
    (height, width) that is False on ink. Tiles overlap by all that the network sees, so they meet
    without seams."""

    def __init__(self, run: str | os.PathLike[str] | Saved, binarize: bool = False) -> None:
        saved, name = (run, "This run") if isinstance(run, Saved) else (load_model(run), run)
        require_task(name, saved.recipe, "restore")
        if binarize and saved.recipe.kind == "scan":
            raise InputError(
                f"{name} learnt from scans, which have no ink mask, so cannot binarize."
            )
        assert isinstance(saved.network.body, PageNet)
        self._network = copy.deepcopy(saved.network.body).cpu()  # fusing changes it
        self._network.fuse()
        self._channels = saved.recipe.image.channels
        self.name = f"model {weights_digest(self._network)}{', binarized' * binarize}"
        self._binarize = binarize

    @torch.inference_mode()
    def __call__(self, pixels: np.ndarray, tile: int = TILE) -> np.ndarray:
        device = "cuda" if torch.cuda.is_available() else "cpu"
        network, (height, width, channels) = self._network.to(device), pixels.shape
        if channels > self._channels:
            pixels = pixels.mean(2, np.float32, keepdims=True).round().astype(np.uint8)
        padded = np.pad(pixels, [(0, -height % STRIDE), (0, -width % STRIDE), (0, 0)], "symmetric")
        page = torch.from_numpy(padded).expand(-1, -1, self._channels)[None].to(device)
        ground, peaks, contrast = survey(as_planes(page[:, ::2, ::2]))
        result = np.empty((*padded.shape[:2], 1 if self._binarize else pixels.shape[2]), np.uint8)
        for (rows, down), (columns, across) in product(
            *(_tiles(n, tile) for n in padded.shape[:2])
        ):
            high, wide = (
                slice(s.start // COARSENESS, s.stop // COARSENESS) for s in (rows, columns)
            )
            known = Survey(ground[..., high, wide], peaks[..., high, wide], contrast)
            found = network(as_planes(page[:, rows, columns]), known)[0, :, down, across]
            if self._binarize:
                found = (found[-1:] > 0).byte() + (found[-1:] > _SURE)
            else:
                clean = found[:-1] if channels > 1 else found[:-1].mean(0, keepdim=True)
                found = clean.mul(255).round().clamp(0, 255)
            result[rows, columns][down, across] = found.permute(1, 2, 0).byte().cpu().numpy()
        result = result[:height, :width]
        return _without_doubtful_marks(result[..., 0]) if self._binarize else result


def _without_doubtful_marks(votes: np.ndarray) -> np.ndarray:
    """False on each mark of which some pixel is surely ink. `votes` is 1 for likely, 2 for sure."""
    from scipy import ndimage  # slow to import, and only an ink mask needs it

    marks, count = ndimage.label(votes, np.ones((3, 3)))
    bare = np.ones(count + 1, bool)
    bare[marks[votes == 2]] = False
    return bare[marks]


def _tiles(length: int, most: int) -> list[tuple[slice, slice]]:
    """Along one side: what each tile reads, and the part of that which it gives."""
    count = -(-length // most)
    step = -(-length // count // STRIDE) * STRIDE
    starts = [(start, max(start - REACH, 0)) for start in range(0, length, step)]
    return [
        (slice(first, start + step + REACH), slice(start - first, start - first + step))
        for start, first in starts
    ]
