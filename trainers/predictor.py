"""A trained model, ready to read pictures."""

import os

import numpy as np
import torch

from .checkpoint import load_model

_BATCH_PIXELS = 2**19


class Predictor:
    """Loads a run's best checkpoint, or the `.ckpt` that is named."""

    def __init__(self, run: str | os.PathLike[str]) -> None:
        self.network, self.recipe, self.classes = load_model(run)
        self._device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
        self.network.to(self._device)

    @torch.inference_mode()
    def probabilities(self, images: np.ndarray) -> np.ndarray:
        """From uint8 (N, size, size, channels) to (N, classes)."""
        step = max(1, _BATCH_PIXELS // self.recipe.image.size**2)
        parts = (torch.tensor(images[at : at + step]) for at in range(0, len(images), step))
        logits = [self.network(part.to(self._device)).cpu() for part in parts]
        return torch.cat(logits).softmax(1).numpy()
