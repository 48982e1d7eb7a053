"""A trained model, ready to read pictures."""

import os
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from torch import nn

from glyphstream.generators.sources.scans import sample_crops

from .checkpoint import load_model, require_task
from .views import as_read

_BATCH_PIXELS = 2**19


class Predictor:
    """Loads a run's best checkpoint, or the `.ckpt` that is named."""

    def __init__(self, run: str | os.PathLike[str]) -> None:
        self._run, self.saved = run, load_model(run)
        self.network, self.recipe, self.classes, temperature, _ = self.saved
        self.model = _Probabilities(as_read(self.network, self.recipe), temperature).eval()
        self.model.to("cuda" if torch.cuda.is_available() else "cpu")

    def probabilities(self, images: np.ndarray) -> np.ndarray:
        """From uint8 (N, size, size, channels) to (N, classes), or for a model that segments to
        (N, size, size)."""
        return apply(self.model, images).numpy()

    def require_task(self, task: str) -> None:
        require_task(self._run, self.recipe, task)

    def read(self, paths: Sequence[str], images: np.ndarray) -> np.ndarray:
        """`probabilities` of files, given as squares. A model of scans has seen only crops, so it
        reads crops of each page, and their probabilities are averaged."""
        if self.recipe.kind != "scan":
            return self.probabilities(images)
        crops = (sample_crops(Path(path), self.recipe) for path in paths)
        return np.array([self.probabilities(each).mean(0) for each in crops])


@torch.inference_mode()
def apply(model: nn.Module, images: np.ndarray) -> torch.Tensor:
    step, device = max(1, _BATCH_PIXELS // images.shape[1] ** 2), next(model.parameters()).device
    parts = (torch.tensor(images[at : at + step]) for at in range(0, len(images), step))
    return torch.cat([model(part.to(device)).cpu() for part in parts])


class _Probabilities(nn.Module):
    def __init__(self, network: nn.Module, temperature: float) -> None:
        super().__init__()
        self.network, self.temperature = network, temperature

    def forward(self, image: torch.Tensor) -> torch.Tensor:
        logits = self.network(image.float()) / self.temperature
        return logits.softmax(1) if logits.ndim == 2 else logits.sigmoid()
