import pytest
import timm
import torch
from torch import nn

from glyphstream.generators import Generator
from glyphstream.schemas import InputError, Recipe
from glyphstream.trainers import compare, train
from glyphstream.trainers.deep_aramaic import BACKBONES
from glyphstream.trainers.loggers import read_metrics
from glyphstream.trainers.networks import build_network
from glyphstream.trainers.optimizers import build_optimizer
from glyphstream.trainers.tensors import to_tensors

PAPER = Recipe.load("deep-aramaic", {"augment": [], "image.size": 96})


@pytest.mark.parametrize("name", BACKBONES)
def test_a_training_step_moves_the_right_layers_alone(name, tmp_path):
    """The starting weights are random ones from a file, so that nothing is downloaded."""
    start = (
        timm.create_model(BACKBONES[name].timm_name, zero_init_last=False)
        if "Res" in name
        else timm.create_model(BACKBONES[name].timm_name)
    )
    torch.save(start.state_dict(), tmp_path / "start.pt")
    recipe = PAPER.override({"train.model": name, "train.weights": tmp_path / "start.pt"})
    network = build_network(recipe, 22, pretrained=True).train()
    optimizer, _ = build_optimizer(network, recipe.train, 10)
    batch = to_tensors(Generator(recipe).render(range(4)))
    nn.functional.cross_entropy(network(batch["image"]), batch["label"]).backward()
    optimizer.step()

    paper, before = network.body.model, start.state_dict()
    moved = {
        key.rpartition(".")[0]
        for key, after in paper.base.state_dict().items()
        if not torch.equal(after, before[key])
    }
    convolutions = [
        key for key, layer in paper.base.named_modules() if isinstance(layer, nn.Conv2d)
    ]
    if name == "ResNet152V2":
        assert len(moved) == 9
        assert moved == set(convolutions[-10:]) - {"stages.3.blocks.0.conv1"}
    else:
        assert moved == set(convolutions)
    assert [type(layer) for layer in paper.head] == [*[nn.BatchNorm1d, nn.Dropout] * 2, nn.Linear]
    assert all(each.grad.any() for each in paper.separable.parameters())


def test_adam_penalises_the_last_layer_and_its_rate_halves_every_15_epochs():
    network = nn.Sequential(nn.Linear(8, 8), nn.Linear(8, 2))
    optimizer, schedule = build_optimizer(network, PAPER.train, steps=300)
    penalised, rest = optimizer.param_groups
    assert [each.shape for each in penalised["params"]] == [(2, 8)]
    assert (penalised["weight_decay"], rest["weight_decay"]) == (2e-5, 0)
    assert type(optimizer) is torch.optim.Adam
    assert [schedule.lr_lambdas[0](step) for step in (0, 150, 300)] == pytest.approx([1, 0.5, 0.25])


def test_missing_pretrained_weights_stop_a_comparison_before_it_begins(tmp_path):
    with pytest.raises(InputError, match="no pretrained weights for resnetv2_152"):
        compare(PAPER, tmp_path / "out", ["glyphnet", "ResNet152V2"])
    assert not (tmp_path / "out").exists()


def test_training_stops_when_validation_no_longer_improves(easy, photographs, tmp_path):
    settings = {"samples": 256, "epochs": 40, "patience": 2, "half_life": 15}
    record = train(easy.override({"train": settings}), tmp_path, workers=0)
    curve = [row["val_top1"] for row in read_metrics(tmp_path / "metrics.csv") if "val_top1" in row]
    assert record.epochs == len(curve) == curve.index(max(curve)) + 3
    assert record.validation.top1 == pytest.approx(max(curve))
    last = (tmp_path / "checkpoints/last.ckpt").read_bytes()
    train(easy.override({"train": settings}), tmp_path, workers=0, resume=True, real=photographs)
    assert (tmp_path / "checkpoints/last.ckpt").read_bytes() == last


def test_a_comparison_has_a_row_for_each_model(easy, photographs, tmp_path):
    quick = easy.override({"train.samples": 64})
    rows = compare(quick, tmp_path, ["glyphnet", "test_resnet"], real=photographs, workers=0)
    assert [row.model for row in rows] == ["glyphnet", "test_resnet"]
    assert rows[0].parameters != rows[1].parameters
    first, second = (Recipe.load(tmp_path / row.model / "recipe.yaml") for row in rows)
    assert not first.differences(second)
    assert len((tmp_path / "comparison.csv").read_text().splitlines()) == 3
