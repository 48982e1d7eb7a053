import json

import numpy as np
import pytest
import torch
from PIL import Image

from glyphstream.generators import Generator
from glyphstream.schemas import InputError, Recipe, to_numpy
from glyphstream.services.quality import psnr
from glyphstream.trainers import Restorer, compare, evaluate, predict, train
from glyphstream.trainers.tasks import Restoration
from glyphstream.trainers.tensors import to_tensors


@pytest.fixture(scope="module")
def noisy():
    return Recipe().override(
        {
            "kind": "patch",
            "image.size": 32,
            "outputs": ["mask", "clean"],
            "page.pitch": 30,
            "hand.bold": 0.03,
            "surface.relief": "flat",
            "ink.chance": 1,
            "camera.grain": {"chance": 1, "amount": 0.06},
            "train": {
                "task": "restore",
                "samples": 1200,
                "batch_size": 12,
                "validation_samples": 12,
            },
        }
    )


@pytest.fixture(scope="module")
def page(noisy):
    batch = Generator(noisy.override({"image": {"size": 333, "width": 450}, "seed": 5})).render([0])
    return {name: to_numpy(batch[name])[0] for name in ("image", "clean", "mask")}


@pytest.fixture(scope="module")
def contest(page, tmp_path_factory):
    folder = tmp_path_factory.mktemp("contest")
    for name, pixels in (("images", page["image"]), ("truth", page["mask"] == 0)):
        (folder / name).mkdir()
        Image.fromarray(pixels).save(folder / name / "page.png")
    return folder


@pytest.fixture(scope="module")
def restorer_run(noisy, contest, tmp_path_factory):
    out = tmp_path_factory.mktemp("data") / "glyphstream/manuscript-restore"
    return out, train(noisy, out, workers=0, real=contest)


def test_one_network_learns_the_clean_page_and_the_ink(restorer_run, page, contest):
    run, record = restorer_run
    assert (
        psnr(Restorer(run)(page["image"]), page["clean"]) > psnr(page["image"], page["clean"]) + 2
    )
    assert evaluate(run, contest) == record.binarised
    assert record.binarised.mean["model"].f_measure > 0.85


def test_tiles_meet_without_seams(restorer_run, page):
    restorer = Restorer(restorer_run[0])
    difference = restorer(page["image"], tile=112) / 1.0 - restorer(page["image"])
    assert np.abs(difference).max() <= 1
    assert restorer(page["image"][:5, :3, :1]).shape == (5, 3, 1)


def test_the_command_uses_the_kept_restorer_or_says_how_to_get_one(
    restorer_run, contest, page, cli, monkeypatch, tmp_path
):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    assert "--yes" in cli("restore", contest / "images", "--out", "out", status=1).stderr
    monkeypatch.setenv("XDG_DATA_HOME", str(restorer_run[0].parents[1]))
    (made,) = json.loads(
        cli("restore", contest / "images", "--out", "out", "--binarize", "--json").stdout
    )
    assert (np.asarray(Image.open(tmp_path / made["path"])) == (page["mask"] == 0)).mean() > 0.95


def test_a_run_of_another_task_is_refused(restorer_run, contest):
    with pytest.raises(InputError, match="glyphstream restore"):
        predict(restorer_run[0], contest / "images")


@pytest.mark.filterwarnings("ignore:You are trying to `self.log")
def test_the_perceptual_loss_adds_to_the_loss_and_not_to_the_checkpoint(noisy, tmp_path):
    import timm

    torch.save(timm.create_model("resnet10t").state_dict(), tmp_path / "net.pth")
    settings = {"weight": 1, "model": "resnet10t", "weights": tmp_path / "net.pth"}
    plain, perceiving = (
        Restoration(each, 1).eval()
        for each in (noisy, noisy.override({"train.perceptual": settings}))
    )
    perceiving.load_state_dict(plain.state_dict())
    batch = to_tensors(Generator(noisy).render(range(2)))
    assert perceiving.training_step(batch) > plain.training_step(batch) + 1e-3


def test_manuscripts_are_told_apart_with_and_without_restoration(noisy, tmp_path):
    for name, pitch in (("large", 36), ("small", 9)):
        whole = noisy.override({"page": {"pitch": pitch, "lines": 60}, "image.size": 320})
        (tmp_path / "pages" / name).mkdir(parents=True)
        for number, pixels in enumerate(to_numpy(Generator(whole).render(range(2))["clean"])):
            Image.fromarray(pixels).save(tmp_path / "pages" / name / f"{number}.png")
    changes = {"scans.folder": tmp_path / "pages", "image.size": 32, "degradation.cutout": 4}
    recipe = Recipe.load(
        "manuscript-scans", changes | {"train": {"samples": 960, "batch_size": 16}}
    )
    rows = compare(recipe, tmp_path / "out", ["glyphnet"], "wiener", workers=0)
    assert [row.restored for row in rows] == ["no", "wiener"]
    assert min(row.test_f1 for row in rows) > 0.8
    assert "too few pages" in rows[0].split_note
    assert evaluate(tmp_path / "out/glyphnet", tmp_path / "pages").top1 == 1


def test_a_page_s_batch_becomes_tensors_and_lists():
    recipe = Recipe.load("latin-manuscript", {"image": {"size": 256, "width": 192}})
    batch = to_tensors(Generator(recipe).render(range(2)))
    assert batch["image"].shape == (2, 256, 192, 3)
    assert [len(boxes) for boxes in batch["boxes"]] == [len(text.split()) for text in batch["text"]]
    assert batch["lines"][0][0]["text"] == batch["text"][0].split("\n")[0]
