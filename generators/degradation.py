"""The manuscript paper's damage to a finished picture: blur, gain, noise and cutouts."""

from typing import Any

import numpy as np

from .deconvolution import as_bytes, blurred, filtered


def degrade(image: np.ndarray, drawn: Any, restored: str) -> None:
    """Change uint8 (height, width, channels) in place, by a sample's record of `degradation`."""
    random, (height, width, _) = np.random.default_rng(drawn["key"]), image.shape
    for plane in image.transpose(2, 0, 1):
        values = (blurred(plane / np.float32(255), drawn["blur"]) * drawn["gain"]).clip(0, 1)
        values += drawn["noise"] ** 0.5 * random.standard_normal(plane.shape, np.float32)
        plane[...] = as_bytes(values)
    side = min(round(float(drawn["cutout"])), height, width)
    top, left = random.integers((height - side + 1, width - side + 1))
    image[top : top + side, left : left + side] = 0
    if restored != "no":
        image[...] = filtered(image, restored, float(drawn["blur"]), float(drawn["noise"]))
