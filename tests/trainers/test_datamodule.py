import json
import subprocess
import sys
from pathlib import Path

import pytest
import pytorch_lightning as pl
import torch
from pytorch_lightning.callbacks import ModelCheckpoint

from glyphstream.schemas import VALIDATION_START
from glyphstream.trainers import StreamDataModule

pytestmark = pytest.mark.filterwarnings("ignore:::pytorch_lightning")


class Recorder(pl.LightningModule):
    def __init__(self, fail_at=None):
        super().__init__()
        self.weight = torch.nn.Parameter(torch.zeros(1))
        self.seen, self.fail_at = [], fail_at

    def training_step(self, batch):
        if self.global_step == self.fail_at:
            raise RuntimeError("out of memory")
        self.seen.append(batch["index"].tolist())
        return self.weight.sum()

    def configure_optimizers(self):
        return torch.optim.SGD(self.parameters(), lr=0.1)


def fit(model, recipe, saving=None, resume=None, epochs=3, samples=27, batch_size=8):
    trainer = pl.Trainer(
        accelerator="cpu",
        max_epochs=epochs,
        logger=False,
        enable_progress_bar=False,
        enable_model_summary=False,
        enable_checkpointing=bool(saving),
        callbacks=saving,
    )
    data = StreamDataModule(recipe, samples=samples, batch_size=batch_size, workers=0)
    trainer.fit(model, data, ckpt_path=resume)
    return model.seen


def test_batches_are_writable_tensors_keyed_by_column(stone):
    recipe = stone.override({"outputs": ["mask", "boxes", "parameters"]})
    data = StreamDataModule(recipe, samples=10, batch_size=4, workers=0)
    batch = next(iter(data.train_dataloader()))
    shapes = {name: tuple(each.shape) for name, each in batch.items() if torch.is_tensor(each)}
    assert shapes == {
        "index": (4,),
        "image": (4, 32, 32, 3),
        "label": (4,),
        "mask": (4, 32, 32),
        "boxes": (4, 1, 4),
    }
    assert batch["text"] == [chr(0x10900 + label) for label in batch["label"]]
    assert batch["parameters"]["light.elevation"].shape == (4,)
    assert batch["image"].zero_().sum() == 0


def launch(folder, ranks, workers, *checkpoint):
    words = [sys.executable, Path(__file__).with_name("ddp_script.py"), folder, ranks, workers]
    subprocess.run(list(map(str, [*words, *checkpoint])), check=True, timeout=240, cwd=folder)
    return [json.loads((folder / f"{rank}.json").read_text()) for rank in range(ranks)]


def steps_of(ranks):
    """Each training step's indices, over all ranks and epochs."""
    batches = [[batch for epoch in rank["train"] for batch in epoch] for rank in ranks]
    return [flat(step) for step in zip(*batches, strict=True)]


def flat(lists):
    return [item for each in lists for item in each]


@pytest.fixture(scope="module")
def two_ranks(tmp_path_factory):
    folder = tmp_path_factory.mktemp("ddp")
    return folder, launch(folder, ranks=2, workers=1)


def test_a_checkpoint_of_two_ranks_goes_on_with_three(two_ranks, tmp_path):
    folder, ranks = two_ranks
    resumed = launch(tmp_path, 3, 0, folder / "step=5.ckpt")
    assert flat(steps_of(resumed)) == flat(steps_of(ranks)[5:])


@pytest.mark.parametrize("batch_size", [8, 40])
def test_every_checkpoint_of_two_ranks_goes_on_with_one(two_ranks, stone, batch_size):
    folder, ranks = two_ranks
    steps = steps_of(ranks)
    for done in range(1, len(steps) + 1):
        sizes = {"epochs": 2, "samples": 101, "batch_size": batch_size}
        resumed = fit(Recorder(), stone, resume=folder / f"step={done}.ckpt", **sizes)
        assert flat(resumed) == flat(steps[done:]), done


def test_two_real_ranks_see_each_index_once_an_epoch_on_one_ray(two_ranks):
    first, second = two_ranks[1]
    assert first["ray"]
    assert first["ray"] == second["ray"]
    expected = {"train": range(101), "val": range(VALIDATION_START, VALIDATION_START + 53)}
    for phase, indices in expected.items():
        for ours, theirs in zip(first[phase], second[phase], strict=True):
            assert len(ours) == len(theirs)
            assert sorted(index for batch in ours + theirs for index in batch) == list(indices)


@pytest.mark.parametrize("when", [{"every_n_train_steps": 1}, {"every_n_epochs": 1}])
def test_resuming_from_any_checkpoint_goes_on_with_the_next_sample(stone, tmp_path, when):
    whole = fit(Recorder(), stone, ModelCheckpoint(tmp_path, "{step}", save_top_k=-1, **when))
    checkpoints = {int(file.stem.split("=")[1]): file for file in tmp_path.iterdir()}
    assert len(whole) == max(checkpoints) == 12
    for step, file in checkpoints.items():
        assert fit(Recorder(), stone, resume=file) == whole[step:]


def test_a_batch_that_failed_is_given_again(stone, tmp_path):
    with pytest.raises(RuntimeError, match="out of memory"):
        fit(Recorder(fail_at=6), stone, ModelCheckpoint(tmp_path, "last", save_on_exception=True))
    newest = max(tmp_path.iterdir(), key=lambda file: file.stat().st_mtime_ns)
    assert fit(Recorder(), stone, resume=newest) == fit(Recorder(), stone)[6:]
