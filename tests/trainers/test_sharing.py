import csv
import json
import shutil

import numpy as np
import onnxruntime
import pytest
import torch
from PIL import Image

from glyphstream.generators import Generator
from glyphstream.schemas import InputError, to_numpy
from glyphstream.trainers import Predictor, evaluate, export_onnx, predict, segment, train
from glyphstream.trainers.confidence import TEMPERATURES, losses_by_temperature
from glyphstream.trainers.predictor import apply
from glyphstream.trainers.views import as_read


def test_onnx_runtime_gives_the_checkpoints_predictions(run, stone, tmp_path):
    file = export_onnx(run, tmp_path / "model.onnx")
    session = onnxruntime.InferenceSession(file)
    images = to_numpy(Generator(stone).render(range(9))["image"])
    for count in (1, 9):
        (found,) = session.run(["probabilities"], {"image": images[:count]})
        assert found == pytest.approx(Predictor(run).probabilities(images[:count]), abs=1e-4)
    about = session.get_modelmeta().custom_metadata_map
    assert json.loads(about["classes"]) == ["alef", "ayin", "shin"]
    assert b"glyphnet.py" not in file.read_bytes()


def test_several_views_keep_the_answers_and_soften_the_effect_of_a_turn(run, easy):
    network = Predictor(run).network
    in_views = as_read(network, easy.override({"train.several_views": True}))
    assert as_read(network, easy) is network
    turned = [
        to_numpy(Generator(easy.override({"camera.view.roll": roll})).render(range(60))["image"])
        for roll in (0, 6)
    ]
    (plain, plain_turned), (mean, mean_turned) = (
        [apply(model, images) for images in turned] for model in (network, in_views)
    )
    assert torch.equal(mean.argmax(1), plain.argmax(1))
    assert (mean - mean_turned).abs().mean() < 0.9 * (plain - plain_turned).abs().mean()


def test_the_fitted_temperature_undoes_overconfidence():
    random = torch.Generator().manual_seed(0)
    honest = 2 * torch.randn(5000, 6, generator=random)
    labels = torch.multinomial(honest.softmax(1), 1, generator=random)[:, 0]
    assert TEMPERATURES[losses_by_temperature(2 * honest, labels).argmin()] == pytest.approx(
        2, rel=0.07
    )


def test_a_model_that_is_always_right_is_sure_despite_label_smoothing(run, photographs):
    assert np.mean([each.confidence for each in predict(run, photographs)]) > 0.97
    assert evaluate(run, photographs).calibration_error < 0.03


def test_predictions_are_saved_as_csv_or_json_and_names_stay_text(
    run, photographs, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    shutil.copy(photographs / "Ayin/1.png", "=1+1.png")
    found = predict(run, ["=1+1.png", photographs], out="all.csv")
    rows = list(csv.DictReader((tmp_path / "all.csv").read_text("utf-8-sig").splitlines()))
    assert (len(rows), rows[0]["path"], rows[0]["label"]) == (13, "'=1+1.png", "𐤏")
    assert float(rows[0]["confidence"]) == found[0].confidence
    predict(run, "=1+1.png", out="one.json")
    assert json.loads((tmp_path / "one.json").read_text())[0]["name"] == "ayin"
    with pytest.raises(InputError, match="already exists"):
        predict(run, "=1+1.png", out="all.csv")


def test_a_segmenter_finds_the_letter_in_a_photograph_of_another_shape(easy, run, tmp_path):
    recipe = easy.override({"train.task": "segment", "image.padding": 1, "hand.width": 0.2})
    assert train(recipe, tmp_path / "run", workers=0).validation_iou > 0.7
    batch = Generator(recipe.override({"image.size": 90, "seed": 4})).render([1])
    Image.fromarray(to_numpy(batch["image"])[0, :, 6:-6]).save(tmp_path / "ring.jpg")
    (file,) = segment(tmp_path / "run", tmp_path / "ring.jpg", tmp_path / "masks")
    found, truth = np.asarray(Image.open(file)), to_numpy(batch["mask"])[0, :, 6:-6] > 0
    assert (found & truth).sum() / (found | truth).sum() > 0.7
    with pytest.raises(InputError, match="glyphstream segment"):
        predict(tmp_path / "run", tmp_path / "ring.jpg")
    with pytest.raises(InputError, match="glyphstream predict"):
        segment(run, tmp_path / "ring.jpg", tmp_path / "more")
