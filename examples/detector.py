"""A small Faster R-CNN that finds and names the letters of inscriptions.

python examples/detector.py [SAMPLES]
"""

import sys

import pytorch_lightning as pl
import torch
from torch import nn
from torchvision.models.detection import FasterRCNN
from torchvision.models.detection.anchor_utils import AnchorGenerator
from torchvision.models.detection.faster_rcnn import FastRCNNPredictor, TwoMLPHead
from torchvision.ops import Conv2dNormActivation, MultiScaleRoIAlign, box_iou

from glyphstream.schemas import Recipe
from glyphstream.trainers import StreamDataModule

SIZE, BATCH = 128, 8
LINES = {"image.size": SIZE, "inscription": {"lines": 3, "letters": 4}, "outputs": ["boxes"]}


class Detector(pl.LightningModule):
    def __init__(self, classes, steps):
        super().__init__()
        shapes = [(3, 16, 2), (16, 32, 2), (32, 32, 1), (32, 64, 2), (64, 64, 1)]
        backbone = nn.Sequential(*(Conv2dNormActivation(a, b, stride=s) for a, b, s in shapes))
        backbone.out_channels, self.steps = 64, steps
        self.net = FasterRCNN(
            backbone,
            min_size=SIZE,
            max_size=SIZE,
            rpn_anchor_generator=AnchorGenerator([(18, 30)], [(1.0, 2.5)]),
            rpn_pre_nms_top_n_train=100,
            rpn_post_nms_top_n_train=32,
            rpn_post_nms_top_n_test=100,
            box_roi_pool=MultiScaleRoIAlign(["0"], 4, sampling_ratio=1),
            box_head=TwoMLPHead(64 * 4 * 4, 256),
            box_predictor=FastRCNNPredictor(256, classes + 1),  # class 0 is the background
            box_positive_fraction=0.75,
        )

    def training_step(self, batch):
        return sum(self.net(batch["images"], batch["targets"]).values())

    def validation_step(self, batch):
        for found, truth in zip(self.net(batch["images"]), batch["targets"], strict=True):
            near = (box_iou(truth["boxes"], found["boxes"]) > 0.5) & (found["scores"] > 0.3)
            right = near & (truth["labels"][:, None] == found["labels"])
            self.log("letters_read", right.any(1).float().mean(), batch_size=len(right))

    def configure_optimizers(self):
        optimizer = torch.optim.AdamW(self.parameters())
        schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 0.004, total_steps=self.steps)
        return [optimizer], [{"scheduler": schedule, "interval": "step"}]


if __name__ == "__main__":
    samples = int(sys.argv[1]) if len(sys.argv) > 1 else 12_000
    recipe = Recipe.load("greek-stone", LINES)
    sizes = {"samples": samples, "batch_size": BATCH, "validation_samples": min(samples, 200)}
    trainer = pl.Trainer(max_epochs=1, devices=1, logger=False, enable_checkpointing=False)
    model = Detector(len(recipe.script.letters()), steps=-(-samples // BATCH))
    trainer.fit(model, StreamDataModule(recipe, workers=0, **sizes))
    print(f"Letters found and named rightly: {trainer.callback_metrics['letters_read']:.1%}")
