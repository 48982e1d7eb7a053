"""The Lightning modules: a picture's class, where its letter is, what it was, and whose hand."""

from typing import Any

import pytorch_lightning as pl
import torch
from torch.nn import functional

from glyphstream.generators.inputs import classes_of
from glyphstream.schemas import Recipe
from glyphstream.schemas.habits import habits_of

from .checkpoint import describe_model
from .confidence import TEMPERATURES, losses_by_temperature
from .networks import Perception, as_planes, build_network
from .optimizers import build_optimizer
from .pagenet import Survey, survey
from .tensors import Batch

_PAGE_WEIGHT = 6  # of the clean page's RMS error, beside the mask's


class Task(pl.LightningModule):
    measure: str
    """What is logged beside the loss."""
    outputs: tuple[str, ...] = ()
    """The optional columns that it learns from."""

    def __init__(self, recipe: Recipe, steps: int, *, download: bool = True) -> None:
        """`download=False` where a checkpoint or rank 0 will bring the pretrained weights."""
        super().__init__()
        self.recipe, self.steps = recipe, steps
        self.network = build_network(recipe, len(classes_of(recipe)), pretrained=download)
        self.temperature = 1.0
        """Divides the logits, so that confidences match how often the model is right."""

    def forward(self, images: torch.Tensor) -> torch.Tensor:
        return self.network(images)

    def training_step(self, batch: Batch) -> torch.Tensor:
        return self._step("train", batch)

    def validation_step(self, batch: Batch) -> None:
        self._step("val", batch)

    def configure_optimizers(self) -> Any:
        optimizer, schedule = build_optimizer(self.network, self.recipe.train, self.steps)
        return {"optimizer": optimizer, "lr_scheduler": {"scheduler": schedule, "interval": "step"}}

    def on_save_checkpoint(self, checkpoint: dict[str, Any]) -> None:
        checkpoint |= describe_model(self.recipe, self.temperature)

    def _step(self, phase: str, batch: Batch) -> torch.Tensor:
        raise NotImplementedError

    def _log(self, phase: str, loss: torch.Tensor, measures: torch.Tensor) -> torch.Tensor:
        figures = {f"{phase}_loss": loss, f"{phase}_{self.measure}": measures.float().mean()}
        self.log_dict(figures, batch_size=len(measures), sync_dist=phase == "val")
        return loss


class Classifier(Task):
    measure = "top1"

    def on_validation_epoch_start(self) -> None:
        self._losses = torch.zeros(len(TEMPERATURES), device=self.device)

    def on_validation_epoch_end(self) -> None:
        losses = self.trainer.strategy.reduce(self._losses, reduce_op="sum")
        if losses.any():  # Lightning closes a resumed validation that has no batches left
            self.temperature = TEMPERATURES[int(losses.argmin())]

    def _step(self, phase: str, batch: Batch) -> torch.Tensor:
        logits, labels = self.network(batch["image"]), batch["label"]
        if phase == "val":
            self._losses += losses_by_temperature(logits, labels)
        smoothing = self.recipe.train.label_smoothing
        loss = functional.cross_entropy(logits, labels, label_smoothing=smoothing)
        return self._log(phase, loss, logits.argmax(1) == labels)


class Segmenter(Task):
    measure = "iou"
    outputs = ("mask",)

    def _step(self, phase: str, batch: Batch) -> torch.Tensor:
        logits, truth = self.network(batch["image"]).float(), batch["mask"] > 0
        loss = functional.binary_cross_entropy_with_logits(logits, truth.float())
        loss += 1 - overlap(logits.sigmoid(), truth).mean()
        return self._log(phase, loss, overlap(logits > 0, truth))


class Habits(Task):
    measure = "explained"
    outputs = ("parameters",)

    def _step(self, phase: str, batch: Batch) -> torch.Tensor:
        drawn = batch["parameters"]
        truth = [(drawn[path] - mean) / spread for path, mean, spread in habits_of(self.recipe)]
        squares = (self.network(batch["image"]).float() - torch.stack(truth, 1)).square()
        # The logarithm gives most weight to the habits that can be seen best.
        return self._log(phase, (squares.mean(0) + 0.02).log().mean(), 1 - squares.mean(1))


class Restoration(Task):
    measure = "psnr"
    outputs = ("mask", "clean")

    def __init__(self, recipe: Recipe, steps: int, *, download: bool = True) -> None:
        super().__init__(recipe, steps, download=download)
        settings = recipe.train.perceptual
        # In a list, so that it stays out of checkpoints.
        self._perception = [Perception(settings)] if settings.weight else []

    def _step(self, phase: str, batch: Batch) -> torch.Tensor:
        """Scans have no mask, and teach the clean page alone."""
        images, clean, mask = (
            as_planes(batch["image"]),
            as_planes(batch["clean"]),
            batch.get("mask"),
        )
        mask = None if mask is None else mask > 0
        found = self.network.body(images, self._survey(images, mask)).float()
        page, logits = found[:, :-1], found[:, -1]
        error = page - clean
        # How bright the whole page once was can only be guessed, so that counts for less.
        squares = (error - 0.85 * error.mean((2, 3), keepdim=True)).square().mean((1, 2, 3))
        loss = _PAGE_WEIGHT * (squares + 1e-5).sqrt().mean()
        for perception in self._perception:
            loss += self.recipe.train.perceptual.weight * perception.to(self.device)(page, clean)
        if mask is not None:
            loss += 2 * functional.binary_cross_entropy_with_logits(logits, mask.float())
            loss += 1 - overlap(logits.sigmoid().flatten(1)[None], mask.flatten(1)[None])[0]
        return self._log(phase, loss, -10 * error.detach().square().mean((1, 2, 3)).log10())

    def _survey(self, images: torch.Tensor, mask: torch.Tensor | None) -> Survey:
        """A page's darkest ink may lie outside a patch, and does if the patch is bare."""
        known = survey(images[..., ::2, ::2])
        if not self.training or mask is None:
            return known
        bare = mask.float().mean((1, 2)).view_as(known.contrast) < 0.004
        unusual, chance = torch.rand_like(known.contrast) < 0.12, torch.rand_like(known.contrast)
        inked = 1 - torch.where(unusual, 0.45 * chance, 0.2 * chance**2)
        share = torch.where(bare & ~unusual, 0.25 + 0.55 * chance, inked)
        return known._replace(
            contrast=(known.contrast / share).minimum(known.contrast.clamp(min=0.9))
        )


TASKS: dict[str, type[Task]] = {
    "classify": Classifier,
    "segment": Segmenter,
    "restore": Restoration,
    "habits": Habits,
}


def overlap(found: torch.Tensor, truth: torch.Tensor) -> torch.Tensor:
    """Each picture's intersection over union. `found` may hold probabilities."""
    shared = (found * truth).sum((1, 2))
    return shared / (found.sum((1, 2)) + truth.sum((1, 2)) - shared).clamp(min=1)
