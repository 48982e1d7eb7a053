"""A user's own script, which records what each rank was given.

python ddp_script.py FOLDER RANKS WORKERS [CHECKPOINT]
"""

import json
import os
import sys
from pathlib import Path

import pytorch_lightning as pl
import ray
import torch
from pytorch_lightning.callbacks import ModelCheckpoint

from glyphstream.schemas import Recipe
from glyphstream.trainers import StreamDataModule


class Recorder(pl.LightningModule):
    def __init__(self):
        super().__init__()
        self.weight = torch.nn.Parameter(torch.zeros(1))
        self.seen = {"train": [[], []], "val": [[], []]}

    def training_step(self, batch):
        self.seen["train"][self.current_epoch].append(batch["index"].tolist())
        return self.weight * batch["image"].float().mean()

    def validation_step(self, batch):
        if not self.trainer.sanity_checking:
            self.seen["val"][self.current_epoch].append(batch["index"].tolist())

    def on_train_end(self):
        self.seen["ray"] = ray.is_initialized() and ray.get_runtime_context().gcs_address
        Path(sys.argv[1], f"{self.global_rank}.json").write_text(json.dumps(self.seen))

    def configure_optimizers(self):
        return torch.optim.SGD(self.parameters(), lr=0.1)


if __name__ == "__main__":
    os.environ["GLOO_SOCKET_IFNAME"] = "lo"
    folder, ranks, workers, checkpoint = (*sys.argv[1:], None)[:4]
    recipe = Recipe.load("aramaic-stone", {"image.size": 32})
    data = StreamDataModule(
        recipe, samples=101, batch_size=8, workers=int(workers), validation_samples=53
    )
    trainer = pl.Trainer(
        accelerator="cpu",
        devices=int(ranks),
        strategy="ddp",
        max_epochs=2,
        callbacks=ModelCheckpoint(folder, "{step}", save_top_k=-1, every_n_train_steps=1),
        logger=False,
        enable_progress_bar=False,
    )
    trainer.fit(Recorder(), data, ckpt_path=checkpoint)
