"""The Lightning module that learns which letter a picture shows."""

from typing import Any

import pytorch_lightning as pl
import torch
from torch import nn
from torch.nn import functional

from glyphstream.schemas import Recipe

from .checkpoint import describe_model
from .muon import Muon
from .networks import build_network
from .tensors import Batch

_LABEL_SMOOTHING = 0.1
_WARM_UP, _COOL_DOWN = 0.03, 0.7  # shares of the steps over which the rate rises, and falls to 0


class Classifier(pl.LightningModule):
    def __init__(self, recipe: Recipe, steps: int, *, download: bool = True) -> None:
        """`download=False` where a checkpoint or rank 0 will bring the pretrained weights."""
        super().__init__()
        self.recipe, self.steps = recipe, steps
        self.classes = len(recipe.script.letters())
        pretrained = recipe.train.pretrained and download
        self.network = build_network(recipe, self.classes, pretrained=pretrained)

    def training_step(self, batch: Batch) -> torch.Tensor:
        return self._step(batch, "train")

    def validation_step(self, batch: Batch) -> None:
        self._step(batch, "val")

    def configure_optimizers(self) -> Any:
        settings, steps = self.recipe.train, self.steps
        rate, decay = settings.peak_learning_rate, settings.weight_decay
        hidden = {layer.weight for layer in self.modules() if self._is_hidden(layer)}
        groups: list[dict[str, Any]] = [
            {"params": [each for each in self.parameters() if each in hidden]},
            {
                "params": [each for each in self.parameters() if each not in hidden],
                "weight_decay": 0,
            },
        ]
        kind = Muon if settings.optimizer == "muon" else torch.optim.AdamW
        optimizer = kind(groups, lr=rate, weight_decay=decay)
        schedule = torch.optim.lr_scheduler.LambdaLR(
            optimizer,
            lambda step: min(
                (step + 1) / (_WARM_UP * steps), 1, max(1 - step / steps, 0) / _COOL_DOWN
            ),
        )
        return {"optimizer": optimizer, "lr_scheduler": {"scheduler": schedule, "interval": "step"}}

    def on_save_checkpoint(self, checkpoint: dict[str, Any]) -> None:
        checkpoint |= describe_model(self.recipe)

    def _step(self, batch: Batch, phase: str) -> torch.Tensor:
        logits, labels = self.network(batch["image"]), batch["label"]
        loss = functional.cross_entropy(logits, labels, label_smoothing=_LABEL_SMOOTHING)
        top1 = (logits.argmax(1) == labels).float().mean()
        figures = {f"{phase}_loss": loss, f"{phase}_top1": top1}
        self.log_dict(figures, batch_size=len(labels), sync_dist=phase == "val")
        return loss

    def _is_hidden(self, layer: nn.Module) -> bool:
        """Dense layers other than the first and the last."""
        if isinstance(layer, nn.Linear):
            return layer.out_features != self.classes
        return isinstance(layer, nn.Conv2d) and layer.weight.shape[1] > 4
