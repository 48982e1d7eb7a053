import csv

import pytest
import torch

from glyphstream.schemas import InputError, Recipe
from glyphstream.schemas.run import RunFolder
from glyphstream.trainers import Predictor, train
from glyphstream.trainers.muon import orthogonalise


def weights(run):
    return torch.load(run / "checkpoints/last.ckpt", weights_only=True)["state_dict"]


def test_a_run_learns_and_records_itself(run, easy):
    record = RunFolder(run).load()
    assert (record.status, record.versions["torch"]) == (
        "finished",
        torch.__version__.split("+")[0],
    )
    assert record.validation.top1 > 0.95
    assert record.real.top1 == 1
    assert Recipe.load(run / "recipe.yaml").differences(easy) == []
    assert {file.name for file in (run / "checkpoints").iterdir()} == {"best.ckpt", "last.ckpt"}
    assert list((run / "tensorboard").glob("events.*"))


def test_the_last_step_is_validated_and_saved(run):
    with (run / "metrics.csv").open() as file:
        rows = list(csv.DictReader(file))
    validated = {int(row["step"]) + 1: float(row["val_loss"]) for row in rows if row["val_loss"]}
    best, last = (torch.load(run / f"checkpoints/{name}.ckpt") for name in ("best", "last"))
    assert max(validated) == last["global_step"] == 47
    assert last["StreamDataModule"]["position"] == 1501
    assert best["global_step"] == min(validated, key=validated.get)
    assert all(0 < float(row["data_wait"]) < 1 for row in rows if row["data_wait"])


def test_real_photographs_have_no_part_in_the_weights(run, easy, tmp_path):
    train(easy, tmp_path / "without", workers=0)
    torch.testing.assert_close(weights(tmp_path / "without"), weights(run), rtol=0, atol=0)


def test_an_earlier_run_is_never_overwritten(run, easy):
    before = (run / "run.json").read_bytes()
    with pytest.raises(InputError, match="never overwrites"):
        train(easy, run, workers=0)
    assert (run / "run.json").read_bytes() == before


@pytest.mark.parametrize(
    "settings",
    [
        {"model": "resnet10t", "optimizer": "adamw", "epochs": 2},
        {"model": "test_vit", "precision": "bf16-mixed"},
    ],
)
def test_timm_models_train_and_load(easy, tmp_path, settings):
    recipe = easy.override(
        {"train": settings | {"samples": 16, "batch_size": 8}, "image.channels": 1}
    )
    record = train(recipe, tmp_path, workers=0)
    assert record.validation.count == 3
    assert Predictor(tmp_path).recipe == recipe
    assert torch.load(tmp_path / "checkpoints/last.ckpt")["global_step"] == 2 * recipe.train.epochs


@pytest.mark.parametrize(
    ("settings", "options", "message"),
    [
        ({"model": "resnet-18"}, {}, "Did you mean 'resnet18'"),
        ({"pretrained": True}, {}, "glyphnet has no pretrained weights"),
        ({"batch_size": 33}, {"devices": 2}, "devices"),
        ({}, {"workers": -1}, "workers is -1"),
        ({}, {"address": "127.0.0.1:1"}, "Cannot join"),
        ({}, {"pool": "no-such-pool"}, "o pool named"),
        ({}, {"nodes": 2}, "Give its --address"),
        ({}, {"real": "nowhere"}, "nowhere doesn't exist"),
    ],
)
def test_wrong_settings_are_refused_before_the_folder_is_made(
    easy, tmp_path, settings, options, message
):
    with pytest.raises(InputError, match=message):
        train(easy.override({"train": settings}), tmp_path / "run", **options)
    assert not (tmp_path / "run").exists()


@pytest.mark.parametrize("shape", [(16, 100), (100, 16)])
def test_orthogonalise_evens_out_the_singular_values(shape):
    left, _, right = torch.linalg.svd(torch.randn(shape, generator=torch.manual_seed(0)), False)
    result = orthogonalise(left @ torch.linspace(0.1, 2, 16).diag() @ right)
    along = (left.T @ result @ right.T).diag()
    assert 0.6 < along.min() <= along.max() < 1.25
