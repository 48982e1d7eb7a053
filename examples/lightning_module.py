"""Your own LightningModule on the stream:  python examples/lightning_module.py [CHECKPOINT]"""

import sys

import pytorch_lightning as pl
import torch
from torch import nn

from glyphstream.schemas import Recipe
from glyphstream.trainers import StreamDataModule


class Segmenter(pl.LightningModule):
    """Learns to tell the labelled letter from the stone around it."""

    def __init__(self):
        super().__init__()
        layers = [nn.Conv2d(3, 8, 5, padding=2), nn.ReLU(), nn.Conv2d(8, 1, 5, padding=2)]
        self.net = nn.Sequential(*layers)

    def loss(self, batch):
        logits = self.net(batch["image"].permute(0, 3, 1, 2) / 255)[:, 0]
        return nn.functional.binary_cross_entropy_with_logits(logits, batch["mask"].float())

    def training_step(self, batch):
        return self.loss(batch)

    def validation_step(self, batch):
        self.log("val_loss", self.loss(batch), batch_size=len(batch["mask"]), prog_bar=True)

    def configure_optimizers(self):
        return torch.optim.AdamW(self.parameters())


if __name__ == "__main__":
    data = StreamDataModule(Recipe.load("aramaic-stone"), samples=1000, batch_size=50, workers=1)
    checkpoint = sys.argv[1] if len(sys.argv) > 1 else None
    pl.Trainer(max_epochs=2, devices=1).fit(Segmenter(), data, ckpt_path=checkpoint)
