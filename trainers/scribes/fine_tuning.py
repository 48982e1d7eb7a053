"""One run of the paper's method: a model fine-tuned on one dataset, and what it then says."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from pydantic import BaseModel
from torch.nn import functional

from glyphstream.schemas import Recipe
from glyphstream.schemas.study import Method

from ..checkpoint import Saved
from ..experiments.folder import Config
from ..experiments.trials import trial_device
from ..networks import Network, build_network, is_our_own, with_new_head
from ..predictor import apply
from .activation import activation_maps
from .patches import Patches, cut, side_of, split, windows, without_overlaps
from .pieces import Material, Piece

BACKBONE = "scribes"
"""The model that starts from the backbone."""

_SEED = 1  # the paper's, for every run
_CONVERGED = 0.8  # of the loss of guessing by the classes' sizes
_SHOWN = 10
_USUAL_SIZE = 224


class Setting(BaseModel):
    model: str
    halves: bool
    stride: int
    zoom: bool
    seed: int

    def __str__(self) -> str:
        zoom, halves = "zoom" if self.zoom else "no zoom", ", halves" * self.halves
        return f"{self.model}, split {self.seed}, stride {self.stride}, {zoom}{halves}"


class Outcome(BaseModel):
    losses: list[float | None]
    """For each epoch. None is not finite."""
    converged: bool
    patches: int
    counts: list[list[int]]
    """For each known piece, how many of its patches went to each class. 0 if it was trained on."""
    scores: list[list[list[list[float]]]]
    """For each question, piece and patch, each class's probability."""
    shown: list[int]
    """The pieces from whose middles `maps` are."""
    maps: dict[str, list[list[list[float]]]]


@dataclass(frozen=True)
class FineTuning:
    material: Material
    method: Method
    backbone: Saved | None

    def recipe_for(self, model: str) -> Recipe:
        if model == BACKBONE and self.backbone:
            return self.backbone.recipe
        size = _own_size(model) * (self.method.size or _USUAL_SIZE) // _USUAL_SIZE
        settings = {"model": model, "pretrained": not is_our_own(model)}
        return Recipe().override({"image.size": size, "train": settings})

    def network(self, model: str, classes: int) -> Network:
        if model == BACKBONE and self.backbone:
            return with_new_head(self.backbone.network, classes)
        return build_network(self.recipe_for(model), classes, pretrained=True)

    def side(self, zoom: bool) -> int:
        return side_of([*self.material.known, *self._asked], zoom)

    def corners(self, piece: Piece, setting: Setting) -> np.ndarray:
        side = self.side(setting.zoom)
        return windows(piece.pixels.shape, side, setting.stride, self.method.scored_patches)

    def middles(self, numbers: list[int], setting: Setting, size: int) -> np.ndarray:
        side, pieces = self.side(setting.zoom), [self.material.known[n].pixels for n in numbers]
        corners = [(np.array([each.shape[:2]]) - side) // 2 for each in pieces]
        return np.concatenate(
            [cut(*each, side, size) for each in zip(pieces, corners, strict=True)]
        )

    def __call__(self, config: Config) -> dict[str, Any]:
        setting, material = Setting(**config), self.material
        labels = material.halved_labels() if setting.halves else material.labels
        classes, held_out = (
            len(material.classes) * (1 + setting.halves),
            split(labels, setting.seed),
        )
        unseen = [*(material.known[n] for n in np.flatnonzero(held_out)), *self._asked]
        seen = [without_overlaps(material.known[n], unseen) for n in np.flatnonzero(~held_out)]
        size, side = self.recipe_for(setting.model).image.size, self.side(setting.zoom)
        patches = Patches(seen, side, setting.stride, setting.zoom, size)

        torch.manual_seed(_SEED)
        network = self.network(setting.model, classes).to(device := trial_device())
        losses = self._fit(network, patches, labels[~held_out], device)
        shares = np.bincount(labels[~held_out], patches.sizes()) / len(patches)
        guessing = -sum(share * math.log(share) for share in shares if share)

        def scores(piece: Piece) -> np.ndarray:
            found = apply(network, cut(piece.pixels, self.corners(piece, setting), side, size))
            return found.softmax(1).nan_to_num().double().numpy()

        counts = np.zeros((len(labels), classes), int)
        for number in np.flatnonzero(held_out):
            counts[number] = np.bincount(scores(material.known[number]).argmax(1), None, classes)
        shown = np.flatnonzero(held_out)
        shown = shown[np.unique(np.linspace(0, len(shown) - 1, _SHOWN).round().astype(int))]
        converged = losses[-1] < _CONVERGED * guessing
        images = torch.tensor(self.middles(shown.tolist(), setting, size), device=device)
        truth = torch.tensor(labels[shown], device=device)
        maps = activation_maps(network, images, truth) if converged else {}
        return Outcome(
            losses=[loss if math.isfinite(loss) else None for loss in losses],
            converged=converged,
            patches=len(patches),
            counts=counts.tolist(),
            scores=[
                [scores(piece).round(3).tolist() for piece in own] for own in material.questions
            ],
            shown=shown.tolist(),
            maps={name: each.double().round(decimals=2).tolist() for name, each in maps.items()},
        ).model_dump()

    @property
    def _asked(self) -> list[Piece]:
        return [piece for own in self.material.questions for piece in own]

    def _fit(
        self, network: Network, patches: Patches, labels: np.ndarray, device: torch.device
    ) -> list[float]:
        method, random, losses = self.method, np.random.default_rng(_SEED), []
        optimizer = torch.optim.Adam(network.parameters(), method.learning_rate, fused=True)
        count = method.epoch_patches or len(patches)
        network.train()
        for _ in range(method.epochs):
            order, total = random.choice(len(patches), count, replace=count > len(patches)), 0.0
            for batch in np.array_split(order, max(count // method.batch_size, 1)):
                images, pieces = zip(*(patches[index] for index in batch), strict=True)
                logits = network(torch.tensor(np.stack(images), device=device))
                loss = functional.cross_entropy(
                    logits, torch.tensor(labels[[*pieces]], device=device)
                )
                optimizer.zero_grad()
                loss.backward()
                optimizer.step()
                total += loss.item() * len(batch)
            losses.append(total / count)
        network.eval()
        return losses


def _own_size(model: str) -> int:
    if is_our_own(model):
        return _USUAL_SIZE
    import timm  # takes seconds

    known = timm.is_model(model) and timm.models.get_pretrained_cfg(model)
    return known.input_size[-1] if known else _USUAL_SIZE
