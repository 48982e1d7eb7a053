"""How near a restored picture is to a reference. All take uint8 (height, width, channels)."""

import cv2
import numpy as np
from pydantic import BaseModel
from skimage.metrics import structural_similarity

from glyphstream.schemas.run import MOST_PSNR

_WINDOW = 7


class Quality(BaseModel):
    psnr: float
    """In dB."""
    ssim: float
    """Of the brightness."""
    sharpness: float
    """The variance of the Laplacian, as a share of the reference's. Noise raises it too."""
    ambe: float
    """The absolute error of the mean brightness, in levels of 255."""


def quality(picture: np.ndarray, reference: np.ndarray) -> Quality:
    ours, theirs = (each.mean(2, np.float32) for each in (picture, reference))
    own, full = (cv2.Laplacian(each, cv2.CV_32F).var(dtype=float) for each in (ours, theirs))
    lack = [(0, max(_WINDOW - side, 0)) for side in ours.shape]
    padded = (np.pad(each, lack, "symmetric") for each in (ours, theirs))
    return Quality(
        psnr=psnr(*np.broadcast_arrays(picture, reference)),
        ssim=structural_similarity(*padded, data_range=255, win_size=_WINDOW),
        sharpness=own / max(full, 1e-9),
        ambe=abs(ours.mean(dtype=float) - theirs.mean(dtype=float)),
    )


def psnr(picture: np.ndarray, reference: np.ndarray) -> float:
    return min(cv2.PSNR(np.ascontiguousarray(picture), np.ascontiguousarray(reference)), MOST_PSNR)
